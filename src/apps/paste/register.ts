import { t } from "../../play/words";
import { whileBusy } from "../busy";
import { followView } from "./view";

async function openWindow(): Promise<void> {
  const { openPaste } = await import("./paste-window");
  await openPaste();
}

function addPasteButton(directory: HTMLElement): void {
  if (!game.user.can("ACTOR_CREATE") || directory.querySelector(".affray-paste-monsters")) return;
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className: "affray-paste-monsters",
    innerHTML: `<i class="fa-solid fa-paste" inert></i> `,
  });
  button.append(t("Paste.title"));
  button.addEventListener("click", () => void whileBusy(button, openWindow));
  directory.append(button);
}

export function registerPaste(): void {
  Hooks.on("renderActorDirectory", (_app, element) => {
    addPasteButton(element);
  });
  followView();
}
