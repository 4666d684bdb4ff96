import type { KnownActor } from "../../../play/figures";
import type { Profile } from "../../../rules/creature";
import type { Entry } from "../entries";
import type { PanelAction } from "../panels/panel";

/** What sheets show of one chassis. Templates are named from templates/sheets, and no two share a file name. */
export interface Layout {
  /** The parts above the tabs, and the last page, for each type of actor. */
  readonly character: { readonly top: readonly string[]; readonly figures: string };
  readonly npc: { readonly top: readonly string[]; readonly figures: string };
  describe(actor: KnownActor, profile: Profile): Record<string, unknown>;
  readonly actions?: Readonly<Record<string, PanelAction>>;
  /** Stores an input that needs more than saving its field. Resolves to whether it was one of those. */
  store?(actor: KnownActor, input: HTMLInputElement): Promise<boolean>;
  /** The inputs for an item's block. */
  itemEntries(item: Item.Implementation): Entry[];
  /** A few words on a weapon or a piece of armour, for its row. */
  itemDetail(item: Item.OfType<"weapon" | "armour">): string | undefined;
  /** The classes that can be picked, by id. */
  classes(): Record<string, { readonly label: string; readonly name: string; readonly system: object }>;
  /** The keys that the quick bonus dialog offers, with their labels. */
  bonuses(): Record<string, string>;
}
