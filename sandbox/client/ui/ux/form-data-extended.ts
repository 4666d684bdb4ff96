import type { ProseMirrorElement } from "./prose-mirror";

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement | ProseMirrorElement;
const FIELDS = ":is(input, select, textarea, prose-mirror)[name]:not([name=''], [type=submit], [type=button])";

function cast(text: string, dataType: string | undefined): unknown {
  if (dataType === "Number") return text === "" ? null : Number(text);
  if (dataType === "Boolean") return text === "true";
  return dataType === "JSON" ? JSON.parse(text) : text;
}

function read(field: Field): unknown {
  const { dtype } = field.dataset;
  if (field instanceof HTMLSelectElement && field.multiple) {
    return [...field.selectedOptions].map(({ value }) => cast(value, dtype));
  }
  if (!(field instanceof HTMLInputElement)) return cast(field.value, dtype);
  if (field.type === "checkbox") {
    if (!field.hasAttribute("value")) return field.checked;
    return field.checked ? cast(field.value, dtype) : null;
  }
  if (field.type === "radio" && !field.checked) return null;
  return cast(field.value, dtype ?? (["number", "range"].includes(field.type) ? "Number" : undefined));
}

/** A form's values by field name, cast to their types and not yet expanded. */
export class FormDataExtended extends FormData {
  readonly object: Record<string, unknown> = {};

  constructor(form: HTMLFormElement, { disabled = false, readonly = true } = {}) {
    super();
    const fields = [...form.querySelectorAll<Field>(FIELDS)].filter(
      (field) => (disabled || !field.matches(":disabled")) && (readonly || !field.hasAttribute("readonly")),
    );
    for (const name of new Set(fields.map((field) => field.name))) {
      const namesakes = fields.filter((field) => field.name === name);
      const values = namesakes.map(read);
      const single = values.length === 1 || namesakes.every((field) => field.matches("[type=radio]"));
      this.object[name] = single ? (values.find((value) => value !== null) ?? null) : values;
      this.set(name, String(this.object[name]));
    }
    for (const image of form.querySelectorAll<HTMLElement>("img[data-edit]")) {
      this.object[image.dataset.edit ?? ""] = image.getAttribute("src");
    }
  }
}
