import { t } from "../play/words";
import { whileBusy } from "./busy";

interface DirectoryButton {
  readonly className: string;
  /** A Font Awesome name, such as "bed". */
  readonly icon: string;
  /** A language key. */
  readonly label: string;
  /** Whether this user gets the button. Otherwise everyone does. */
  readonly shown?: () => boolean;
  readonly press: () => Promise<unknown>;
}

/** Puts a button at the foot of the Actors directory. */
export function addDirectoryButton({ className, icon, label, shown, press }: DirectoryButton): void {
  Hooks.on("renderActorDirectory", (_app, directory) => {
    // Foundry redraws a directory's parts and leaves the rest of it, so the button may be there already.
    if (shown?.() === false || directory.querySelector(`.${className}`)) return;
    const innerHTML = `<i class="fa-solid fa-${icon}" inert></i> `;
    const button = Object.assign(document.createElement("button"), { type: "button", className, innerHTML });
    button.append(t(label));
    button.addEventListener("click", () => void whileBusy(button, press));
    directory.append(button);
  });
}
