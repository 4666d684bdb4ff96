import type { Source } from "../../common/objects";
import { request } from "./connection";
import { Hooks } from "./hooks";

export class GameTime {
  #worldTime: number;

  constructor(worldTime: number) {
    this.#worldTime = worldTime;
  }

  get worldTime(): number {
    return this.#worldTime;
  }

  async advance(delta: number, options: Source = {}): Promise<number> {
    await request({ kind: "time", delta, options });
    return this.#worldTime;
  }

  onUpdateWorldTime(worldTime: number, options: Source, userId: string): void {
    const delta = worldTime - this.#worldTime;
    this.#worldTime = worldTime;
    Hooks.callAll("updateWorldTime", worldTime, delta, options, userId);
  }
}
