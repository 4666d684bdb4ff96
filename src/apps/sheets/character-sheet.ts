import { AffrayActorSheet, PAGES } from "./actor-sheet";
import { partsFrom } from "./parts";

export class CharacterSheet extends AffrayActorSheet {
  static override DEFAULT_OPTIONS = { classes: ["character"], position: { width: 640, height: 790 } };

  static override PARTS = partsFrom(
    ...["header", "state", "banner", "scores", "vitals", "saves", "attacks"].map((name) => `actor/${name}`),
    ...PAGES,
    "actor/overrides",
  );
}
