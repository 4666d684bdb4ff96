import { t, warn } from "../../play/words";
import { whileBusy } from "../busy";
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

function addButton(directory: HTMLElement): void {
  if (directory.querySelector(".affray-new-character")) return;
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className: "affray-new-character",
    innerHTML: `<i class="fa-solid fa-user-plus" inert></i> `,
    onclick: (): Promise<void> => whileBusy(button, begin),
  }) as HTMLButtonElement;
  button.append(t("Creation.new"));
  directory.append(button);
}

export function registerCreation(): void {
  registerHotbar();
  serveReplacements();
  Hooks.on("renderActorDirectory", (_app, element) => {
    addButton(element);
  });
}
