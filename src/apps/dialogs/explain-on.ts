import { runOnce } from "../../play/run";
import { explain } from "../../play/words";
import { readCommand, type Command } from "../../rules/actions";
import { objectionTo } from "../../rules/table/refusal";

/**
 * Shows in a form's `output` why the rules would refuse what it now says, and keeps the dialog open until that is put
 * right, so that nothing typed is lost. Whatever needs only the GM's leave is asked about afterwards.
 */
export function explainOn(form: HTMLFormElement, read: () => { command: Command; summary: string }): void {
  const output = form.querySelector("output");
  if (!output) return;
  const objection = objectionTo(() => {
    const { command, summary } = read();
    runOnce(
      { id: "", command: readCommand(command), tape: [], mode: "public", insisted: [], allowed: true },
      game.user,
    );
    output.textContent = summary;
  });
  const problem = objection ? explain(objection) : "";
  if (problem) output.textContent = problem;
  output.classList.toggle("problem", problem !== "");
  form.querySelector<HTMLButtonElement>("[data-action=ok]")?.setCustomValidity(problem);
}
