import type { FullCommand } from "../rules/actions";
import { hiring } from "../rules/agrimoor/hiring";
import { DISMISSED, employerOf, OWN_MASTER } from "../rules/core/service";
import { act } from "./act";
import { inChair } from "./chair";
import { mustKnowFormat } from "./commit";
import { figureOf, idOf } from "./figures";
import { changesOfSide, recordOf, restore, serve, type SideFor } from "./followers/allegiance";
import { leaveCrowd, rejoinCrowd } from "./followers/crowd";
import { makeCharacter, makeRetainerAgain } from "./followers/promotion";
import { combatantsFor, crowdOf, retainersOf, type Npc } from "./followers/retinue";
import { inTurn } from "./referee";
import { notify, t, warn } from "./words";

// The rules change only whom an NPC serves. The chair brings its type, owners, tokens and side into line with that,
// so a command, its undo and an entry on the sheet all have the same results.

/** The employer or mark that its documents should reflect. */
function standingOf({ system }: Npc): string {
  const ended = system.role === "retainer" && [DISMISSED, OWN_MASTER].includes(system.employer);
  return employerOf(system) ?? (ended ? system.employer : "");
}

function isOutOfLine(actor: Actor.Implementation): boolean {
  if (actor.is("character")) return actor.system.formerly !== null && actor.system.employer !== OWN_MASTER;
  return actor.is("npc") && standingOf(actor) !== (actor.system.service?.employer ?? "");
}

async function alignNpc(npc: Npc, byCommand: boolean): Promise<SideFor | null> {
  const standing = standingOf(npc);
  const actor = npc.token ? await leaveCrowd(npc, npc.token, npc.system.service ?? recordOf(npc)) : npc;
  const record = actor.system.service ?? recordOf(actor);
  if (standing === OWN_MASTER) return makeCharacter(actor).then(() => null);
  if (standing) return serve(actor, record, employerOf(actor.system));
  const sideFor = await restore(actor, record);
  if (byCommand && record.crowd && !(await rejoinCrowd(actor, record.crowd)))
    notify("info", t("Followers.keepsActor", { name: actor.name }));
  return sideFor;
}

async function align(id: string, byCommand: boolean): Promise<void> {
  const moved: { combatants: Combatant.Implementation[]; to: SideFor | null } = { combatants: [], to: null };
  const objection = await inTurn(async () => {
    const actor = figureOf(id)?.actor;
    if (!actor || !isOutOfLine(actor)) return;
    mustKnowFormat();
    moved.combatants = combatantsFor(actor);
    if (actor.is("npc")) moved.to = await alignNpc(actor, byCommand);
    else if (actor.is("character")) await makeRetainerAgain(actor);
  });
  if (objection) warn(objection);
  if (!moved.to) return;
  // A token's new disposition moves it to that side, and this has to come after.
  await inTurn(() => Promise.resolve());
  for (const command of changesOfSide(moved.combatants, moved.to)) await act(command);
}

/** Finishes what happened with no GM at the table, or was cut short. */
async function alignAll(): Promise<void> {
  const tokens = game.scenes.contents.flatMap(({ tokens }) =>
    tokens.filter(
      (token) => !token.actorLink && Boolean(foundry.utils.getProperty(token._source, "delta.system.employer")),
    ),
  );
  const actors = [...game.actors.contents, ...tokens.flatMap(({ actor }) => actor ?? [])];
  for (const actor of actors.filter(isOutOfLine)) await align(idOf(actor), false);
}

/** Adds to an offer what the rules cannot see: who serves the hirer already, and which of a crowd is meant. */
function completeOffer(command: FullCommand<"hire">): boolean {
  const employer = figureOf(command.who)?.actor;
  const candidate = figureOf(command.candidate);
  if (!employer || !candidate) return true;
  const [only, ...others] = crowdOf(candidate.actor);
  if (others.length > 0) return warn({ rule: hiring.id, say: "hiring.crowd", values: { name: candidate.actor.name } });
  command.candidate = only?.uuid ?? command.candidate;
  command.retinue = retainersOf(employer)
    .filter(({ system }) => system.profile)
    .map(idOf);
  return true;
}

/** An employer's sheet lists its retainers. */
function redrawEmployers(changed: unknown): void {
  if (!(changed instanceof Actor.implementation) || changed.isToken || !changed.is("character", "npc")) return;
  const { employer, service } = changed.system;
  for (const id of new Set([employer, service?.employer ?? ""])) figureOf(id)?.actor.render();
}

export function watchFollowers(): void {
  (Hooks.on.bind(Hooks) as (hook: string, listener: typeof completeOffer) => number)("affray.preHire", completeOffer);
  Hooks.on("updateActor", (actor, changed) => {
    redrawEmployers(actor);
    const byCommand = foundry.utils.hasProperty(changed, "system.revision");
    if (!actor.pack && isOutOfLine(actor)) void inChair(() => align(idOf(actor), byCommand));
  });
  for (const hook of ["createActor", "deleteActor"] as const) Hooks.on(hook, redrawEmployers);
  for (const hook of ["createActiveEffect", "deleteActiveEffect"] as const)
    Hooks.on(hook, ({ parent }: ActiveEffect.Implementation) => redrawEmployers(parent));
  void inChair(alignAll);
}
