import { DATA_FORMAT, rulesFor } from "../data/settings";
import { lifeOf } from "../data/statuses";
import { MOST } from "../rules/actions/action";
import { isBehindTime } from "../rules/core/settle";
import type { Rules } from "../rules/ruleset/parts";
import { objectionTo } from "../rules/table/refusal";
import { MOST_FATIGUE } from "../rules/warbands/fatigue";
import { act } from "./act";
import { holdsChair, inChair, watchChair } from "./chair";
import { finishLastCommit, mustKnowFormat } from "./commit";
import { combatFor, look } from "./draft";
import { idOf, type KnownActor } from "./figures";
import { inTurn } from "./referee";
import { DISPOSITION_SIDES } from "./turn-order";
import { takeUp } from "./waiting";
import { warn } from "./words";
import { store } from "./writes";

// What the GM's chair does unasked, when something happens outside the rules.

async function queued(job: () => Promise<void>): Promise<void> {
  const objection = await inTurn(job);
  if (objection) warn(objection);
}

function known(actors: readonly (Actor.Implementation | null)[]): KnownActor[] {
  return actors.flatMap((actor) => (actor?.is("character", "npc") && actor.system.profile ? actor : []));
}

async function settle(actors: readonly KnownActor[], after: "fight" | "time" | "raise"): Promise<void> {
  const who = [...new Set(actors.map(idOf))].slice(0, MOST);
  if (who.length > 0) await act({ kind: "settle", who, after });
}

/** Whether something is so under the rules that an actor plays by. Nothing is, if they do not fit together. */
function underRulesOf(actor: KnownActor, test: (rules: Rules) => boolean): boolean {
  let found = false;
  objectionTo(() => (found = test(rulesFor(combatFor({ creatures: [idOf(actor)] })))));
  return found;
}

/** Unlinked tokens of NPCs are looked at only where an NPC can be left dying, as each has to be built to look. */
async function wakeSleepers(): Promise<void> {
  // A command that is being written may be about to give someone a waking time, or wake them itself.
  await queued(() => Promise.resolve());
  let npcsToo = false;
  objectionTo(() => (npcsToo = rulesFor().dying.knocksOut ?? false));
  const actors = game.actors.filter((actor) => npcsToo || actor.is("character"));
  const unlinked = actors.flatMap((actor) => actor.getDependentTokens()).filter((token) => !token.actorLink);
  const due = known([...actors, ...unlinked.map((token) => token.actor)]).filter((actor) => {
    const vitals = { ...actor.system.vitals, life: lifeOf(actor) };
    if (vitals.life === "up" || vitals.life === "dead") return false;
    return underRulesOf(actor, (rules) => isBehindTime(rules, vitals, game.time.worldTime));
  });
  await settle(due, "time");
}

/** Those who leave a fight take with them any held blows, waiting hits, death saves still owed and count of breath. */
function seeOff(combatants: readonly Combatant.Implementation[]): Promise<void> {
  const unsettled = known(combatants.map(({ actor }) => actor)).filter((actor) => {
    const { vitals, breath, incoming, hp } = actor.system;
    const fallen = lifeOf(actor) === "dying" || (lifeOf(actor) === "unconscious" && hp.value === 0);
    return vitals.held !== null || breath !== null || incoming.length > 0 || fallen;
  });
  return settle(unsettled, "fight");
}

/** Hit points typed for someone who was knocked out get them up, as they do for the dying. */
function raiseKnockedOut(actor: Actor.Implementation, changed: object): void {
  const { hasProperty } = foundry.utils;
  if (hasProperty(changed, "system.revision") || !hasProperty(changed, "system.percentile.hp.value")) return;
  const raised = known([actor]).filter(
    (one) =>
      lifeOf(one) === "unconscious" &&
      one.system.hp.value > 0 &&
      one.system.fatigue < MOST_FATIGUE &&
      underRulesOf(one, ({ dying }) => dying.knocksOut ?? false),
  );
  if (raised.length > 0) void inChair(() => settle(raised, "raise"));
}

/** Brings Foundry's turn and initiative fields, and the list of the slain, into line. Mostly there is nothing to write. */
const tidy = foundry.utils.debounce(() => {
  void inChair(() =>
    queued(async () => {
      mustKnowFormat();
      for (const combat of game.combats.filter(({ system }) => system.revision > 0)) await store(look(combat), [], []);
    }),
  );
}, 50);

async function takeOver(): Promise<void> {
  await queued(async () => {
    mustKnowFormat();
    if (game.settings.get("affray", "dataFormat") < DATA_FORMAT)
      await game.settings.set("affray", "dataFormat", DATA_FORMAT);
    await finishLastCommit();
  });
  for (const message of game.messages.filter((one) => one.is("request"))) await takeUp(message);
  await wakeSleepers();
}

/** Sides are pinned once a fight begins, so that a change of heart goes through the rules and costs nobody a turn. */
async function followDisposition(token: TokenDocument.Implementation): Promise<void> {
  const side = DISPOSITION_SIDES[token.disposition];
  for (const combat of game.combats.filter(({ started }) => started)) {
    const members = combat.combatants
      .filter((one) => one.token === token && one.actor !== null)
      .map(({ id }) => id ?? "");
    if (members.length > 0) await act({ kind: "editMembers", combat: combat.id, members, side });
  }
}

function resort(): void {
  for (const combat of game.combats) combat.setupTurns();
  tidy();
}

export function startUpkeep(): void {
  watchChair(() => void takeOver());
  void holdsChair();
  // Tokens may not have been ready when the combats were first sorted.
  for (const combat of game.combats) combat.setupTurns();

  Hooks.on("userConnected", (user) => {
    if (user.isGM) void inChair(takeOver);
  });
  for (const hook of ["createChatMessage", "updateChatMessage"] as const) {
    Hooks.on(hook, (message: ChatMessage.Implementation) => {
      if (message.is("request")) void inChair(() => takeUp(message));
    });
  }
  Hooks.on("updateWorldTime", () => void inChair(wakeSleepers));
  for (const hook of ["createActiveEffect", "deleteActiveEffect"] as const) {
    Hooks.on(hook, ({ statuses }: ActiveEffect.Implementation) => {
      if (statuses.has("stable") || statuses.has("dying")) void inChair(wakeSleepers);
    });
  }
  Hooks.on("updateActor", raiseKnockedOut);
  Hooks.on("deleteCombat", (combat) => {
    if (combat.started) void inChair(() => seeOff(combat.combatants.contents));
  });
  Hooks.on("deleteCombatant", (combatant) => {
    tidy();
    if (combatant.parent?.started) void inChair(() => seeOff([combatant]));
  });
  Hooks.on("updateToken", (token, changed) => {
    if ("disposition" in changed || "name" in changed) resort();
    if ("disposition" in changed) void inChair(() => followDisposition(token));
  });
  for (const hook of ["createCombatant", "updateCombatant", "createActiveEffect", "deleteActiveEffect"] as const) {
    Hooks.on(hook, tidy);
  }
}
