import { bearsOn } from "../../play/map/survey";
import type { Circumstance } from "../../rules/ruleset/parts";

/** The attack dialog's circumstances: each shows what was detected, until a person switches it. */
export class Switchboard {
  /** What has been set by hand. */
  switches: Record<string, boolean> = {};

  constructor(readonly circumstances: readonly Circumstance[]) {}

  /** Switching one on switches off the others of its group. */
  set(id: string, on: boolean): void {
    const group = this.circumstances.find((one) => one.id === id)?.group;
    for (const rival of this.circumstances) {
      if (group !== undefined && rival.group === group) this.switches[rival.id] = false;
    }
    this.switches[id] = on;
  }

  draw(form: HTMLFormElement, detected: readonly string[], missile: boolean): void {
    for (const circumstance of this.circumstances) {
      const { id } = circumstance;
      const box = form.querySelector<HTMLInputElement>(`[name=circumstance][value="${CSS.escape(id)}"]`);
      const label = box?.parentElement;
      if (!label) continue;
      box.checked = this.switches[id] ?? detected.includes(id);
      label.hidden = !bearsOn(circumstance, missile);
      label.querySelector(".detected")?.toggleAttribute("hidden", !detected.includes(id));
    }
  }
}
