import { warn } from "../../play/words";
import { addDirectoryButton } from "../directory-button";
import { registerHotbar } from "./hotbar";
import { openCreator } from "./open";
import { purposeFor, type Purpose } from "./purpose";
import { serveReplacements } from "./replacement-relay";

/** Someone who may not create actors fills in a blank character of theirs, or else replaces a dead one. */
function purposeOfUser(): Purpose | undefined {
  if (game.user.can("ACTOR_CREATE")) return { kind: "new" };
  const purposes = game.actors.contents.flatMap((actor) => purposeFor(actor) ?? []);
  return purposes.find(({ kind }) => kind === "fill") ?? purposes[0];
}

async function begin(): Promise<void> {
  const purpose = purposeOfUser();
  if (purpose) await openCreator(purpose);
  else warn({ say: "creation.askForBlank" });
}

export function registerCreation(): void {
  registerHotbar();
  serveReplacements();
  addDirectoryButton({ className: "affray-new-character", icon: "user-plus", label: "Creation.new", press: begin });
}
