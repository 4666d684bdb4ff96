import { addDirectoryButton } from "../directory-button";
import { followView } from "./view";

async function openWindow(): Promise<void> {
  const { openPaste } = await import("./paste-window");
  await openPaste();
}

export function registerPaste(): void {
  addDirectoryButton({
    className: "affray-paste-monsters",
    icon: "paste",
    label: "Paste.title",
    shown: () => game.user.can("ACTOR_CREATE"),
    press: openWindow,
  });
  followView();
}
