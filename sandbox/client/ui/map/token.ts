import { make, type Point } from "../dom";
import { game, Hooks, type Actor, type TokenDocument } from "../world";
import { canvas } from "./canvas";
import { drawToken } from "./token-art";

/** A token as it stands on this user's map. */
export class Token {
  readonly element: HTMLElement;
  controlled = false;
  hover = false;
  /** Whichever flag is set, the whole token is drawn again. */
  readonly renderFlags = { set: (): void => drawToken(this) };

  constructor(readonly document: TokenDocument) {
    this.element = make("div", { class: "map-token", role: "button", tabindex: 0, "data-token-id": document.id });
  }

  get id(): string {
    return this.document.id;
  }

  get name(): string {
    return this.document.name;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }

  get isOwner(): boolean {
    return this.document.isOwner;
  }

  get visible(): boolean {
    return game.user.isGM || !this.document.hidden;
  }

  get isTargeted(): boolean {
    return game.user.targets.has(this);
  }

  get center(): Point {
    return this.document.getCenterPoint();
  }

  control({ releaseOthers = true } = {}): boolean {
    if (releaseOthers) for (const other of canvas.tokens.controlled) if (other !== this) other.release();
    if (this.isOwner && this.visible) this.#setControlled(true);
    return this.controlled;
  }

  release(): boolean {
    this.#setControlled(false);
    return true;
  }

  #setControlled(controlled: boolean): void {
    if (controlled === this.controlled) return;
    this.controlled = controlled;
    drawToken(this);
    Hooks.callAll("controlToken", this, controlled);
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    const others = releaseOthers ? canvas.tokens.placeables.filter((token) => token !== this) : [];
    for (const other of others) other.setTarget(false, { releaseOthers: false });
    if (targeted === this.isTargeted) return;
    game.user.targets[targeted ? "add" : "delete"](this);
    drawToken(this);
    Hooks.callAll("targetToken", game.user, this, targeted);
  }

  highlight(hover: boolean): void {
    if (hover === this.hover) return;
    this.hover = hover;
    drawToken(this);
    Hooks.callAll("hoverToken", this, hover);
  }

  /** Only this user sees the ping. */
  ping(): void {
    const ring = this.element.appendChild(make("div", { class: "ping" }));
    ring.animate({ scale: [1, 3], opacity: [1, 0] }, { duration: 600, iterations: 2 }).onfinish = () => ring.remove();
  }
}
