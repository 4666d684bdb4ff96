import { inChair } from "../../play/chair";
import { postSpoils } from "../../play/spoils";
import type { FullCommand } from "../../rules/actions";
import { addDirectoryButton } from "../directory-button";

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

export function registerSpoils(): void {
  const on = Hooks.on.bind(Hooks) as (hook: string, listener: (...args: never[]) => void) => number;
  Hooks.on("deleteCombat", (combat) => {
    if (combat.started) void inChair(() => postSpoils(combat));
  });
  on("affray.adjustSpoils", ({ command }: { command: FullCommand<"adjustSpoils"> }) => void openShares(command.card));
  addDirectoryButton({
    className: "affray-award",
    icon: "coins",
    label: "Spoils.award",
    shown: () => game.user.isGM,
    press: () => openShares(),
  });
}
