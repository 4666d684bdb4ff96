import type { DieClassId } from "../asu/classes";
import type { ClassTableId } from "../d20/class-tables";

// What the item compendia hold. The tables under packs/ have exactly these keys.

export type ClassSlug = ClassTableId | "normalHuman" | `asu-${DieClassId}`;

export type WeaponSlug =
  | "battle-axe"
  | "club"
  | "crossbow"
  | "dagger"
  | "ego-sword"
  | "hand-axe"
  | "javelin"
  | "lance"
  | "long-bow"
  | "mace"
  | "pole-arm"
  | "rapier"
  | "short-bow"
  | "short-spear"
  | "short-sword"
  | "silver-dagger"
  | "sling"
  | "spear"
  | "staff"
  | "sword"
  | "two-handed-sword"
  | "war-hammer";

export type ArmourSlug = "cloth-armour" | "leather-armour" | "chain-mail" | "plate-mail" | "shield";

export type GearSlug =
  | "arrows"
  | "bolts"
  | "sling-stones"
  | "backpack"
  | "crowbar"
  | "holy-symbol"
  | "holy-water"
  | "iron-spikes"
  | "lantern"
  | "oil"
  | "rations"
  | "rope"
  | "spell-book"
  | "thieves-tools"
  | "tinder-box"
  | "torches"
  | "waterskin";

export type EquipmentSlug = WeaponSlug | ArmourSlug | GearSlug;

export type SpellSlug =
  | "magic-missile"
  | "sleep"
  | "light"
  | "web"
  | "invisibility"
  | "fire-ball"
  | "lightning-bolt"
  | "fly"
  | "cure-light-wounds"
  | "cause-light-wounds"
  | "cause-fear"
  | "hold-person"
  | "cure-serious-wounds"
  | "fire-bolt"
  | "healing-touch"
  | "knife-in-the-dark"
  | "potion-of-healing"
  | "potion-of-greater-healing"
  | "potion-of-invisibility"
  | "potion-of-flying"
  | "sleeping-draught"
  | "wand-of-cold";
