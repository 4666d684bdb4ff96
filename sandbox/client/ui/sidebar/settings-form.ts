import { DataField } from "../../core/data/fields";
import type { SettingOptions } from "../../core/settings";
import { askFor, confirm } from "../api/ask";
import { make } from "../dom";
import { fieldInput } from "../templates/field-inputs";
import { createNumberInput, createSelect, labelled } from "../templates/inputs";
import { notifyFailure } from "../ux/notifications";
import { game, localize } from "../world";

function settingInput(name: string, { type, choices, range }: SettingOptions, value: unknown): HTMLElement {
  if (type instanceof DataField) return fieldInput(type, { name, value, localize: true });
  if (type === Boolean) return make("input", { type: "checkbox", name, checked: value === true });
  if (choices)
    return createSelect(
      choices,
      { selected: value, localize: true },
      { name, "data-dtype": type === Number && "Number" },
    );
  return type === Number ? createNumberInput({ name, value, ...range }) : make("input", { name, value: String(value) });
}

export async function configureSettings(): Promise<void> {
  const offered = [...game.settings.settings].filter(
    ([, { config, scope }]) => config && (game.user.isGM || scope !== "world"),
  );
  const rows = offered.map(([id, setting]) =>
    labelled(
      localize(setting.name ?? id),
      settingInput(id, setting, game.settings.get(setting.namespace, setting.key)),
      localize(setting.hint ?? ""),
    ),
  );
  const answers = await askFor(
    "Game Settings",
    "Save Changes",
    rows.length > 0 ? rows : [make("p", {}, "You have no settings to change.")],
  );
  if (!answers) return;
  const changed = offered.filter(([id, { namespace, key }]) => answers[id] !== game.settings.get(namespace, key));
  for (const [id, { namespace, key }] of changed)
    await game.settings.set(namespace, key, answers[id]).catch(notifyFailure);
  const stale = changed.some(([, { requiresReload }]) => requiresReload);
  if (stale && (await confirm("Reload", "Some changes take effect after a reload. Reload now?"))) location.reload();
}
