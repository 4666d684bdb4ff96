import { Semaphore } from "es-toolkit";
import { canAct, isFighting } from "../rules/core/condition";
import { PARTIES, type Chase, type Party } from "../rules/labyrinth/pursuit";
import { objectionTo } from "../rules/table/refusal";
import { act } from "./act";
import { lastWriter, type CardMessage } from "./card-record";
import { inChair } from "./chair";
import { mustKnowFormat } from "./commit";
import { look } from "./draft";
import { figureOf, figureOfCombatant, type Figure } from "./figures";
import { inTurn } from "./referee";
import { DISPOSITION_SIDES } from "./turn-order";
import { warn } from "./words";

// Contact starts a fight, and undoing the contact takes it away. The fight has the id of the card that told of the
// contact, so whichever GM comes to the job, and however often, there is only ever one.

/** A fight as it stood before the runners left it. */
type FormerFight = Combat.Source & { readonly _id: string };

/** What the chair keeps on a chase's thread, beside the rules' own state. */
interface Followed extends Chase {
  /** The fight that its contact has started. */
  readonly fight?: string | null;
  readonly left?: readonly { readonly combat: FormerFight; readonly leavers: readonly string[] }[];
}

function chaseOn(message: CardMessage): Followed {
  return message.system.thread as unknown as Followed;
}

function fightDue({ ended, last }: Chase): string | null {
  return ended === "contact" ? last : null;
}

function isOutOfStep(message: ChatMessage.Implementation): message is CardMessage {
  if (!message.is("card") || message.system.kind !== "startPursuit" || !lastWriter(message)?.isGM) return false;
  const chase = chaseOn(message);
  return fightDue(chase) !== (chase.fight ?? null);
}

async function remember(message: CardMessage, thread: Pick<Followed, "fight" | "left">): Promise<void> {
  await message.update({ system: { thread } } as never);
}

function runnersOf(ids: readonly string[]): Figure[] {
  const draft = look(null);
  return ids
    .flatMap((id) => figureOf(id) ?? [])
    .filter(({ id, actor }) => actor.system.profile && canAct(draft, draft.creature(id)));
}

function usualSide([first]: readonly Figure[]): string | undefined {
  return first && DISPOSITION_SIDES[(first.token ?? first.actor.prototypeToken).disposition];
}

/** The usual sides are kept where they differ, so that reinforcements join their friends. */
function combatantsFor(runners: Record<Party, Figure[]>): object[] {
  const opposed = usualSide(runners.quarry) !== usualSide(runners.pursuers);
  return PARTIES.flatMap((party) =>
    runners[party].map(({ actor, token, hidden }) => ({
      actorId: token?.actorId ?? actor.id,
      tokenId: token?.id ?? null,
      sceneId: token?.parent?.id ?? null,
      hidden,
      system: { side: opposed ? usualSide(runners[party]) : party },
    })),
  );
}

function fightsLeftBy(runners: readonly Figure[]): NonNullable<Followed["left"]> {
  const ids = new Set(runners.map(({ id }) => id));
  return game.combats.contents.flatMap((combat) => {
    const leavers = combat.combatants
      .filter((one) => ids.has(figureOfCombatant(one)?.id ?? ""))
      .map(({ id }) => id ?? "");
    return leavers.length > 0 ? { combat: combat.toObject() as FormerFight, leavers } : [];
  });
}

/** A fight goes on without the runners only if two sides are left to fight it. */
async function leave(combat: Combat.Stored, leavers: readonly string[]): Promise<void> {
  const draft = look(combat);
  const staying =
    draft.fight?.members.filter(({ id, creature }) => !leavers.includes(id) && isFighting(draft, creature)) ?? [];
  if (new Set(staying.map(({ state }) => state.side)).size < 2) await combat.delete();
  else
    await combat.deleteEmbeddedDocuments(
      "Combatant",
      leavers.filter((id) => combat.combatants.has(id)),
    );
}

async function muster(message: CardMessage, id: string): Promise<void> {
  if (!game.combats.has(id)) {
    const { quarry, pursuers } = chaseOn(message);
    const runners = { quarry: runnersOf(quarry), pursuers: runnersOf(pursuers) };
    await remember(message, { left: fightsLeftBy([...runners.quarry, ...runners.pursuers]) });
    // With no scene of its own it shows on every map, as the runners may be on several, or on none.
    const data = { _id: id, scene: null, combatants: combatantsFor(runners) };
    await Combat.implementation.create(data as Combat.CreateData, { keepId: true });
  }
  for (const { combat, leavers } of chaseOn(message).left ?? []) {
    const former = game.combats.get(combat._id);
    if (former) await leave(former, leavers);
  }
  await game.combats.get(id)?.activate();
}

async function disband(message: CardMessage, id: string): Promise<void> {
  await game.combats.get(id)?.delete();
  for (const { combat, leavers } of chaseOn(message).left ?? []) {
    const former = game.combats.get(combat._id);
    const missing = combat.combatants.filter(({ _id }) => _id && leavers.includes(_id) && !former?.combatants.has(_id));
    if (!former) await Combat.implementation.create(combat as Combat.CreateData, { keepId: true });
    else if (missing.length > 0) await former.createEmbeddedDocuments("Combatant", missing, { keepId: true });
    if (combat.active) await game.combats.get(combat._id)?.activate();
  }
  await remember(message, { fight: null, left: [] });
}

async function bringIntoStep(message: CardMessage): Promise<void> {
  const { fight } = chaseOn(message);
  const due = fightDue(chaseOn(message));
  const objection = await inTurn(async () => {
    if (fight) await disband(message, fight);
    if (due) await muster(message, due);
  });
  if (objection) warn(objection);
  if (objection || !due) return;
  await act({ kind: "begin", combat: due });
  await remember(message, { fight: due });
}

const oneAtATime = new Semaphore(1);

async function followChases(): Promise<void> {
  await oneAtATime.acquire();
  try {
    if (objectionTo(mustKnowFormat)) return;
    for (const message of game.messages.contents) if (isOutOfStep(message)) await bringIntoStep(message);
  } finally {
    oneAtATime.release();
  }
}

export function watchChases(): void {
  const catchUp = (): void => {
    if (game.messages.some(isOutOfStep)) void inChair(followChases);
  };
  catchUp();
  Hooks.on("userConnected", catchUp);
  Hooks.on("updateChatMessage", (message) => {
    if (isOutOfStep(message)) void inChair(followChases);
  });
}
