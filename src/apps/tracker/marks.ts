import type { LiveDraft } from "../../play/draft";
import { t } from "../../play/words";
import type { Fight, Member } from "../../rules/fight/fight";
import { control, type Control } from "./control";

const AMBUSH_ICONS = { starts: "bolt", hides: "user-ninja" } as const;

function ambushAsked({ rules }: LiveDraft): keyof typeof AMBUSH_ICONS | undefined {
  return rules.surprise.asks.find((ask) => ask === "starts" || ask === "hides");
}

/** Whether surprise goes by who is marked, and not by each side's stance. */
export function hasAmbushers(draft: LiveDraft): boolean {
  return ambushAsked(draft) !== undefined;
}

/** What the GM can say about one member, or a whole side, before the fight. */
export function marksFor(draft: LiveDraft, fight: Fight, marked: readonly Member[], name: string): Control[] {
  const { asks } = draft.rules.surprise;
  const about = { combat: fight.id, members: marked.map(({ id }) => id) };
  const toggle = (field: "alert" | "ambusher", label: string, icon: string): Control => {
    const pressed = marked.every(({ state }) => state[field]);
    return control(t(label, { name }), { kind: "editMembers", ...about, [field]: !pressed }, { icon, pressed });
  };
  const ambush = ambushAsked(draft);
  const controls = ambush ? [toggle("ambusher", `Order.${ambush}`, AMBUSH_ICONS[ambush])] : [];
  if (asks.includes("alert")) controls.push(toggle("alert", ambush ? "Order.alert" : "Tracker.alertToggle", "bell"));
  if (asks.includes("alertSave")) {
    controls.push(control(t("Order.alertSave", { name }), { kind: "alertSave", ...about }, { icon: "dice-d20" }));
  }
  return controls;
}
