import { guard } from "../core/guard";
import type { ChatLog } from "./sidebar/chat-log";
import type { CombatTracker } from "./sidebar/combat-tracker";
import { sidebar, TABS, type TabName } from "./sidebar/sidebar";
import type { AbstractSidebarTab } from "./sidebar/sidebar-tab";
import { notifications } from "./ux/notifications";

/** The tabs are undefined until the interface starts, after the `setup` hook. */
interface UI extends Record<TabName, AbstractSidebarTab> {
  notifications: typeof notifications;
  sidebar: typeof sidebar;
  chat: ChatLog;
  combat: CombatTracker;
}

export const ui = guard("ui", { notifications, sidebar } as UI, Object.keys(TABS));
