import { t } from "../../play/words";
import type { Command } from "../../rules/actions";

interface Looks {
  /** A Font Awesome name. A control with an icon keeps its label for the tooltip and for screen readers. */
  readonly icon?: string;
  readonly primary?: boolean;
  readonly pressed?: boolean;
}

export interface Control extends Omit<Looks, "pressed"> {
  readonly label: string;
  /** One of the tracker's actions. */
  readonly action: string;
  /** JSON, for the actions that send a command. */
  readonly command?: string;
  readonly pressed: string | null;
}

/** A button that sends a command, or that calls the named action of the tracker. */
export function control(label: string, does: Command | string, { pressed, ...looks }: Looks = {}): Control {
  const action = typeof does === "string" ? { action: does } : { action: "command", command: JSON.stringify(does) };
  return { label, ...action, ...looks, pressed: pressed === undefined ? null : String(pressed) };
}

export function mobControl(name: string): Control {
  return control(t("Mob.by", { name }), "mob", { icon: "hand-fist" });
}
