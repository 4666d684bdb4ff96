import { t } from "../../play/words";

export const DIALOGS = "systems/affray/templates/dialogs";

export interface Question {
  readonly title: string;
  /** The words on the button that answers it. */
  readonly confirm: string;
  /** A template of form fields, with no form or buttons of its own. */
  readonly template: string;
  readonly partials?: readonly string[];
  readonly context: Record<string, unknown>;
  /** Runs when the dialog opens and whenever a field changes, to keep what it shows up to date. */
  readonly onInput?: (form: HTMLFormElement, changed: HTMLElement | null) => void;
}

function watch(dialog: HTMLElement, { onInput }: Question): void {
  const form = dialog.querySelector("form");
  if (!form) return;
  // Foundry takes the click before the browser has checked the fields, so a bad entry would close the dialog.
  form.querySelector("[data-action=ok]")?.addEventListener("click", (event) => {
    if (form.reportValidity()) return;
    event.preventDefault();
    event.stopPropagation();
  });
  form.addEventListener("input", (event) => onInput?.(form, event.target as HTMLElement));
  onInput?.(form, null);
}

/** Shows a form in a dialog. Resolves to its fields once they are valid, or to null if it is dismissed. */
export async function ask(question: Question): Promise<FormData | null> {
  const { title, confirm, template, partials = [], context } = question;
  const { loadTemplates, renderTemplate } = foundry.applications.handlebars;
  await loadTemplates([...partials]);
  const content = document.createElement("div");
  content.innerHTML = await renderTemplate(template, context);
  const answer: unknown = await foundry.applications.api.DialogV2.prompt({
    classes: ["affray", "affray-dialog"],
    window: { title },
    position: { width: 360 },
    content,
    ok: { label: confirm, callback: (_event: Event, { form }: HTMLButtonElement) => form && new FormData(form) },
    render: (_event: Event, dialog: { element: HTMLElement }) => watch(dialog.element, question),
  });
  return answer instanceof FormData ? answer : null;
}

/** Asks the `question` under AFFRAY.Confirm.<key>, with the `title` beside it. */
export async function confirm(key: string, values: Record<string, string>): Promise<boolean> {
  const answer: unknown = await foundry.applications.api.DialogV2.confirm({
    window: { title: t(`Confirm.${key}.title`) },
    content: `<p>${foundry.utils.escapeHTML(t(`Confirm.${key}.question`, values))}</p>`,
  });
  return answer === true;
}
