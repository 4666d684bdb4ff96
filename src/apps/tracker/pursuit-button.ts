import { rulesFor } from "../../data/settings";
import { t } from "../../play/words";
import { pursuit } from "../../rules/labyrinth/pursuit";
import { objectionTo } from "../../rules/table/refusal";
import { whileBusy } from "../busy";
import { startPursuit } from "../dialogs/pursuit-dialog";

export function addPursuitButton(
  tracker: { readonly viewed: Combat.Implementation | null },
  element: HTMLElement,
): void {
  element.querySelector(".affray-pursue")?.remove();
  objectionTo(() => {
    if (!game.user.isGM || !rulesFor(tracker.viewed).has(pursuit.id)) return;
    const button = element.ownerDocument.createElement("button");
    Object.assign(button, { type: "button", className: "affray-pursue", textContent: t("Contests.startPursuit") });
    button.addEventListener("click", () => void whileBusy(button, () => startPursuit(tracker.viewed)));
    element.querySelector(".affray-next-step")?.append(button);
  });
}
