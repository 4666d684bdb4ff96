import { act } from "../../../play/act";
import { refOf } from "../../../play/figures";
import { lookAt } from "../../../play/look-at";
import { objectionFor } from "../../../play/run";
import { t, wordsFor } from "../../../play/words";
import { readCommand, type Command } from "../../../rules/actions";
import type { Note } from "../../../rules/table/note";
import { downedQuestion } from "../../../rules/warbands/downed";
import { questionOf, waitingHits } from "../../../rules/warbands/reaction";
import type { Panel } from "./panel";

function viewOf(note: Note): object {
  const open = (note.offers ?? []).filter(({ command }) => !objectionFor(readCommand(command), game.user));
  return {
    text: wordsFor(note),
    aside: note.aside && wordsFor(note.aside),
    offers: open.map(({ say, command }) => ({ label: t(`Offer.${say}`), command: JSON.stringify(command) })),
  };
}

/** The same questions as the cards put, for when those have scrolled away or been cleared. */
export const questions: Panel = {
  id: "questions",
  place: "banner",
  describe(actor) {
    if (!actor.isOwner || (actor.system.incoming.length === 0 && actor.system.hp.value > 0)) return null;
    const draft = lookAt(refOf(actor));
    const creature = draft.creature(refOf(actor));
    const notes = [...waitingHits(creature).map((hit) => questionOf(creature, hit)), downedQuestion(draft, creature)];
    const views = notes.flatMap((note) => (note ? viewOf(note) : []));
    return views.length > 0 ? { questions: views } : null;
  },
  actions: { answer: (_actor, _event, { dataset }) => act(JSON.parse(dataset.command ?? "{}") as Command) },
};
