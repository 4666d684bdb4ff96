import { AffrayActorSheet } from "./actor-sheet";

export class CharacterSheet extends AffrayActorSheet {
  static override DEFAULT_OPTIONS = { classes: ["character"], position: { width: 640, height: 790 } };
}
