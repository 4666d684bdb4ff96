import { fightWith } from "../../data/actor/in-force";
import { lifeOf } from "../../data/statuses";
import { act } from "../../play/act";
import { figureOf, type KnownActor } from "../../play/figures";
import { retainersOf } from "../../play/followers/retinue";
import { t } from "../../play/words";
import { evidentOccupation } from "../../rules/labyrinth/stable";
import { whileBusy } from "../busy";
import { onTableChange } from "../table-change";
import { callingOf, nearnessToCap } from "./levels";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** The actor whose row this is in. */
export function actorAt(target: HTMLElement): KnownActor | undefined {
  return figureOf(target.closest<HTMLElement>("[data-uuid]")?.dataset.uuid ?? "")?.actor;
}

export async function openSheetAt(target: HTMLElement): Promise<void> {
  const sheet = actorAt(target)?.sheet;
  if (sheet instanceof ApplicationV2) await sheet.render({ force: true });
}

function rowOf(actor: KnownActor, employer?: KnownActor): object {
  const evident = evidentOccupation(lifeOf(actor), fightWith(actor) !== undefined);
  const occupation = evident ?? (actor.system.resting ? "resting" : "adventuring");
  return {
    uuid: actor.uuid,
    name: actor.name,
    img: actor.img,
    calling: callingOf(actor),
    employer: employer?.name,
    hp: actor.system.hp,
    cap: nearnessToCap(actor),
    occupation,
    occupationName: t(`Stable.${occupation}`),
    resting: actor.system.resting,
    mayRest: actor.isOwner && !evident,
    mayPromote: actor.isOwner && actor.is("npc") && occupation !== "dead",
  };
}

/** Each character with its retainers under it, and then any retainer who serves none of them. */
function rowsOf(actors: readonly KnownActor[]): object[] {
  const characters = actors.filter((actor) => actor.is("character"));
  const placed = new Set<KnownActor>(characters.flatMap((one) => [one, ...retainersOf(one)]));
  return [
    ...characters.flatMap((one) => [rowOf(one), ...retainersOf(one).map((retainer) => rowOf(retainer, one))]),
    ...actors.filter((actor) => !placed.has(actor)).map((actor) => rowOf(actor)),
  ];
}

function stables(): object[] {
  const kept = game.actors.contents
    .flatMap((one): KnownActor[] =>
      one.is("character") || (one.is("npc") && one.system.role === "retainer") ? [one] : [],
    )
    .sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang));
  const players = game.users.filter((user) => !user.isGM && (game.user.isGM || user.isSelf));
  const unclaimed = game.user.isGM ? kept.filter((actor) => !actor.hasPlayerOwner && actor.is("character")) : [];
  return [
    ...players.map((user) => ({
      keeper: user.name,
      rows: rowsOf(kept.filter((actor) => actor.testUserPermission(user, "OWNER"))),
    })),
    { keeper: t("Stable.unclaimed"), rows: rowsOf(unclaimed) },
  ].filter(({ rows }) => rows.length > 0);
}

/** A player's characters and their retainers. The GM sees every player's. */
class Stable extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "affray-stable",
    classes: ["affray", "affray-sheet", "affray-stable"],
    window: { title: "AFFRAY.Stable.title", resizable: true },
    position: { width: 680, height: 480 },
    actions: {
      open: (_event: Event, target: HTMLElement): Promise<void> => openSheetAt(target),
      async rest(_event: Event, target: HTMLElement): Promise<void> {
        const actor = actorAt(target);
        await actor?.update({ system: { resting: !actor.system.resting } });
      },
      async promote(_event: Event, target: HTMLElement): Promise<void> {
        const who = actorAt(target)?.uuid;
        if (who) await whileBusy(target, () => act({ kind: "promote", who }));
      },
    },
  };

  static override PARTS = { stable: { template: "systems/affray/templates/stable/stable.hbs", scrollable: [""] } };

  protected override async _prepareContext(): Promise<foundry.applications.api.ApplicationV2.RenderContext> {
    const context = { stables: stables() };
    return { ...context, tabs: {} };
  }
}

let view: Stable | undefined;

function redraw(): void {
  if (view?.rendered) void view.render();
}

export async function openStable(): Promise<void> {
  if (!view) {
    view = new Stable();
    onTableChange(redraw);
    for (const hook of ["createActor", "createItem", "deleteItem"] as const) Hooks.on(hook, redraw);
  }
  await view.render({ force: true });
}
