import { guard } from "../core/guard";
import { ApplicationV2, instances } from "./api/application";
import { DialogV2 } from "./api/dialog";
import { DocumentSheetV2 } from "./api/document-sheet";
import { HandlebarsApplicationMixin } from "./api/handlebars-application";
import { ActorSheetV2 } from "./sheets/actor-sheet";
import { RegionBehaviorConfig } from "./sheets/behavior-config";
import { ActiveEffectConfig } from "./sheets/effect-config";
import { ItemSheetV2 } from "./sheets/item-sheet";
import { DocumentSheetConfig } from "./sheets/registry";
import { SceneConfig } from "./sheets/scene-config";
import { ChatLog } from "./sidebar/chat-log";
import { CombatTracker } from "./sidebar/combat-tracker";
import { AbstractSidebarTab } from "./sidebar/sidebar-tab";
import { getTemplate, loadTemplates, renderTemplate } from "./templates/loader";
import { ContextMenu } from "./ux/context-menu";
import { DragDrop } from "./ux/drag-drop";
import { FormDataExtended } from "./ux/form-data-extended";
import { TextEditor } from "./ux/text-editor";

function namespace<Members extends object>(name: string, members: Members): Members {
  return guard(`foundry.applications.${name}`, members);
}

export const applications = guard("foundry.applications", {
  api: namespace("api", { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin }),
  apps: namespace("apps", { DocumentSheetConfig }),
  handlebars: namespace("handlebars", { getTemplate, loadTemplates, renderTemplate }),
  instances,
  sheets: namespace("sheets", { ActiveEffectConfig, ActorSheetV2, ItemSheetV2, RegionBehaviorConfig, SceneConfig }),
  sidebar: namespace("sidebar", { AbstractSidebarTab, tabs: namespace("sidebar.tabs", { ChatLog, CombatTracker }) }),
  ux: namespace("ux", { ContextMenu, DragDrop, FormDataExtended, TextEditor }),
});
