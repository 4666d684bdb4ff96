import { inChair } from "../../play/chair";
import { postSpoils } from "../../play/spoils";
import { t } from "../../play/words";
import type { FullCommand } from "../../rules/actions";
import { whileBusy } from "../busy";

const asking = new Set<string | undefined>();

/** A double click opens one dialog. */
async function openShares(card?: string): Promise<void> {
  if (asking.has(card)) return;
  asking.add(card);
  try {
    await (await import("./share-dialog")).askShares(card);
  } finally {
    asking.delete(card);
  }
}

function addAwardButton(directory: HTMLElement): void {
  if (!game.user.isGM || directory.querySelector(".affray-award")) return;
  const button = Object.assign(document.createElement("button"), { type: "button", className: "affray-award" });
  button.innerHTML = `<i class="fa-solid fa-coins" inert></i> `;
  button.append(t("Spoils.award"));
  button.addEventListener("click", () => void whileBusy(button, openShares));
  directory.append(button);
}

export function registerSpoils(): void {
  const on = Hooks.on.bind(Hooks) as (hook: string, listener: (...args: never[]) => void) => number;
  Hooks.on("deleteCombat", (combat) => {
    if (combat.started) void inChair(() => postSpoils(combat));
  });
  on("affray.adjustSpoils", ({ command }: { command: FullCommand<"adjustSpoils"> }) => void openShares(command.card));
  Hooks.on("renderActorDirectory", (_app, element) => {
    addAwardButton(element);
  });
}
