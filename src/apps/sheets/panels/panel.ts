import type { KnownActor } from "../../../play/figures";
import type { Rules } from "../../../rules/ruleset/parts";

/** Where on an actor's sheet a panel goes: under the name, or on one of the pages. */
export type Place = "banner" | "powers" | "deeds" | "followers" | "figures";

export type PanelAction = (actor: KnownActor, event: MouseEvent, target: HTMLElement) => Promise<unknown>;

/** A piece of an actor's sheet that is there only under some rules, or for some actors. */
export interface Panel {
  /** Also the name of its template, under templates/sheets/panels. */
  readonly id: string;
  readonly place: Place;
  /** What its template reads, or null to leave it out. */
  describe(actor: KnownActor, rules: Rules): object | null;
  readonly actions?: Readonly<Record<string, PanelAction>>;
}
