import type { Document } from "./documents/document";
import type { TokenDocument } from "./documents/token";
import { guard } from "./guard";

/** A window that shows a document, and is listed in its `apps` while open. */
export interface DocumentWindow {
  readonly rendered: boolean;
  render(options?: object | boolean, legacyOptions?: object): unknown;
  close(options?: object): unknown;
}

/** A token as drawn on the canvas. */
export interface Placeable {
  readonly document: TokenDocument;
}

/** All that documents need from the interface. Boot fills it in, so that they also load without a page. */
export interface Shell {
  sheetFor(document: Document): DocumentWindow | null;
  notifyError(message: string): void;
  confirm(title: string, question: string): Promise<boolean>;
  placeableFor(token: TokenDocument): Placeable | null;
  showViewedScene(): void;
  controlledTokens(): Placeable[];
}

export const shell = guard("shell", {} as Shell);
