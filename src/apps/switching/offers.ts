import { uniq } from "es-toolkit";
import { chassisOf } from "../../data/actor/in-force";
import { sourcesOf } from "../../data/chassis/conversion";
import { act } from "../../play/act";
import { figureOfCombatant } from "../../play/figures";
import { t } from "../../play/words";
import type { Command } from "../../rules/actions";
import { CHASSIS_IDS, type ChassisId } from "../../rules/chassis";
import { whileBusy } from "../busy";
import { askForStart, chassisName, type Proposal } from "./dialog";
import { convert, familyOf, stepForItem, wantsStats, type Subject } from "./plan";

type Begin = Extract<Command, { kind: "begin" }>;

function chassisFor(subject: Subject): ChassisId {
  return chassisOf(subject instanceof Item ? subject.actor : subject);
}

function listed(names: readonly string[]): string {
  return game.i18n.getListFormatter().format(names);
}

/** Resolves to whether the user went ahead. */
async function offer(proposal: Proposal): Promise<boolean> {
  const subjects = proposal.subjects.filter((subject) => wantsStats(subject, proposal.to));
  const start = await askForStart({ ...proposal, subjects });
  if (start && start !== "without") await convert(subjects, start, proposal.to);
  return start !== null;
}

/** Those in a fight under other rules are left until it is over, so that they bring its wounds with them. */
async function offerToWorld(prefer?: ChassisId): Promise<void> {
  const to = chassisOf(null);
  const families = game.actors.contents.flatMap((actor) => (actor.is("character", "npc") ? [familyOf(actor)] : []));
  const free = families.filter((family) => family.every((actor) => chassisOf(actor) === to));
  const subjects = [...free.flat(), ...game.items.contents].filter((subject) => wantsStats(subject, to));
  if (subjects.length === 0) return;
  const lead = [t("Convert.lead.world"), free.length < families.length ? t("Convert.lead.fighting") : ""];
  await offer({ subjects, to, prefer, lead: lead.join(" ") });
}

/** What a sheet says of missing stats, if any are missing. */
export function noticeFor(subject: Subject): object | null {
  const to = chassisFor(subject);
  if (!wantsStats(subject, to)) return null;
  const chassis = chassisName(to);
  const carried = subject instanceof Actor && subject.system[to] ? subject.items.contents : null;
  const items = listed(carried?.filter((item) => item.lacksStats(to)).map(({ name }) => name) ?? []);
  const kept = sourcesOf(subject).map(chassisName);
  return {
    // An actor's sheet has a line of its own for having no stats at all.
    text:
      (carried !== null || subject instanceof Item) &&
      t(`Convert.notice.${carried ? "items" : "none"}`, { chassis, items }),
    kept: !carried && kept.length > 0 && t("Convert.notice.kept", { chassis: listed(kept) }),
    everything: game.user.isGM && !subject.pack && to === chassisOf(null),
  };
}

type SheetAction = (this: { document: object }, event: MouseEvent, target: HTMLElement) => Promise<void>;

export const CONVERSION_ACTIONS: Record<string, SheetAction> = {
  async convert(_event, target) {
    const subject = this.document as Subject;
    const subjects = subject instanceof Item ? [subject] : familyOf(subject);
    await whileBusy(target, () => offer({ subjects, to: chassisFor(subject), lead: t("Convert.lead.one") }));
  },

  async convertEverything(_event, target) {
    await whileBusy(target, () => offerToWorld());
  },
};

/** An item that is being given to an actor, as a copy with stats if it needs them. Null if the user thinks again. */
export async function fittedFor(
  actor: Actor.Implementation,
  item: Item.Implementation,
): Promise<Item.Implementation | null> {
  const to = chassisOf(actor);
  if (!item.lacksStats(to)) return item;
  const lead = t("Convert.lead.drop", { item: item.name, who: actor.name });
  const start = await askForStart({ subjects: [item], to, lead });
  if (!start || start === "without") return null;
  return item.clone({ system: { [to]: stepForItem(item, start, to).block } }, { keepId: true });
}

/** True while a command that the GM has already been asked about passes the hook again. */
let answered = false;
const asking = new Set<string>();

function mayBegin(command: Begin): boolean {
  const combat = game.combats.get(command.combat);
  if (answered || !combat || combat.system.fight.round || !game.user.isGM) return true;
  const figures = combat.combatants.contents.flatMap((combatant) => figureOfCombatant(combatant) ?? []);
  const lacking = figures.filter(({ actor }) => wantsStats(actor, chassisOf(actor)));
  const [first] = lacking;
  if (!first) return true;
  if (asking.has(command.combat)) return false;
  asking.add(command.combat);
  const lead = t("Convert.lead.fight", { names: listed(lacking.map(({ name }) => name)) });
  const subjects = uniq(lacking.flatMap(({ actor }) => familyOf(actor)));
  void offer({ subjects, to: chassisOf(first.actor), lead, optional: true })
    .finally(() => asking.delete(command.combat))
    .then((goOn) => {
      if (!goOn) return;
      answered = true;
      void act(command);
      answered = false;
    });
  return false;
}

export function registerConversionOffers(): void {
  let known: ChassisId | undefined;
  const afterLeaving = (left: string | undefined): void => {
    const prefer = CHASSIS_IDS.find((id) => id === left);
    if (prefer && prefer !== chassisOf(null) && game.user.isActiveGM) void offerToWorld(prefer);
  };
  Hooks.once("ready", () => {
    known = chassisOf(null);
  });
  Hooks.on("affray.rulesChanged", () => {
    afterLeaving(known);
    known = chassisOf(null);
  });
  Hooks.on("deleteCombat", (combat) => afterLeaving(combat.system.ruleset?.chassis));
  Hooks.on("affray.preBegin" as never, mayBegin as never);
}
