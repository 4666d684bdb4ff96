import { getProperty, mergeObject, sourceOf, type Source } from "../../common/objects";
import type { DataField, DataModel } from "./data";
import { game } from "./game";

function label(field: DataField, words: Source): void {
  if (typeof words.label === "string") field.label = game.i18n.localize(words.label);
  if (typeof words.hint === "string") field.hint = game.i18n.localize(words.hint);
  for (const [name, child] of Object.entries(field.children)) label(child, sourceOf(words[name]));
}

export class Localization {
  readonly lang = "en";
  /** Empty until `i18nInit`. */
  readonly translations: Source = {};

  static localizeDataModel(model: typeof DataModel, { prefixes = model.LOCALIZATION_PREFIXES } = {}): void {
    const words: Source = {};
    for (const prefix of prefixes)
      mergeObject(words, sourceOf(getProperty(game.i18n.translations, `${prefix}.FIELDS`)));
    label(model.schema, words);
  }

  has(key: string): boolean {
    return typeof getProperty(this.translations, key) === "string";
  }

  localize(key: string): string {
    const text = getProperty(this.translations, String(key));
    return typeof text === "string" ? text : key;
  }

  /** A placeholder with no value comes out as "undefined", where a test can see it. */
  format(key: string, data: Source = {}): string {
    return this.localize(key).replace(/{([^}]+)}/g, (_, name: string) => String(data[name]));
  }

  getListFormatter(options: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, options);
  }
}
