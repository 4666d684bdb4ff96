import * as v from "valibot";
import { t, warn } from "../../play/words";
import type { Shortcut } from "./shortcut";

const ATTACK = "affray.attack";

const dropSchema = v.object({
  type: v.picklist([ATTACK, "Item"]),
  /** An owned item, or for bare hands the actor. */
  uuid: v.pipe(v.string(), v.regex(/^(Actor|Scene)\./)),
  thrown: v.optional(v.boolean(), false),
});

/** Foundry's own drag data names only an item, and a row may be a throw or a fist. */
function makeAttacksDraggable(actor: Actor.Implementation, sheet: HTMLElement): void {
  for (const row of sheet.querySelectorAll<HTMLElement>("[data-attack-row]")) {
    row.ondragstart = ({ dataTransfer }): void => {
      const { uuid } = actor.items.get(row.dataset.itemId ?? "") ?? actor;
      const thrown = row.querySelector("[data-thrown]") !== null;
      dataTransfer?.setData("text/plain", JSON.stringify({ type: ATTACK, uuid, thrown }));
    };
  }
}

async function putOnHotbar(
  actor: Actor.Implementation,
  item: Item.Implementation | null,
  thrown: boolean,
  slot: number,
): Promise<unknown> {
  if (!actor.isOwner) return warn({ say: "notYours", who: actor.uuid });
  if (!game.user.can("MACRO_SCRIPT")) return warn({ say: "shortcut.noScripts" });
  const name = item?.name ?? t("Sheet.unarmed");
  const selected = actor.isToken || !actor.prototypeToken.actorLink;
  const shortcut: Shortcut = { actor: actor.id ?? "", selected, item: item?.id ?? null, thrown, name };
  // As JSON, a name is only ever a string.
  const command = `await game.system.api.useShortcut(${JSON.stringify(shortcut)});`;
  const owner = (game.actors.get(shortcut.actor) ?? actor).name;
  const macro =
    game.macros.find((one) => one.isAuthor && one.command === command) ??
    (await Macro.implementation.create({
      type: "script",
      name: t("Creation.macro", { owner, name: thrown ? t("Sheet.thrown", { name }) : name }),
      img: item?.img ?? "icons/svg/combat.svg",
      command,
    }));
  return macro && game.user.assignHotbarMacro(macro, slot);
}

/** Returns false for a drop that it has taken, and leaves the rest to Foundry. */
function onDrop(data: unknown, slot: number): boolean {
  const drop = v.safeParse(dropSchema, data);
  if (!drop.success) return true;
  const found: unknown = foundry.utils.fromUuidSync(drop.output.uuid as never, { strict: false });
  const item = found instanceof Item.implementation ? found : null;
  const actor = item?.actor ?? (found instanceof Actor.implementation ? found : null);
  if (!actor || (item && !item.is("weapon", "spell", "ability", "gear"))) return true;
  void putOnHotbar(actor, item, drop.output.thrown, slot);
  return false;
}

export function registerHotbar(): void {
  Hooks.on("hotbarDrop", (_hotbar, data, slot) => onDrop(data, slot));
  Hooks.on("renderActorSheetV2", (sheet, element) => {
    makeAttacksDraggable(sheet.actor, element);
  });
}
