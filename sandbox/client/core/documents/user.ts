import { DOCUMENT_OWNERSHIP_LEVELS, USER_ROLES } from "../../../common/constants";
import { isGamemaster } from "../../../common/ownership";
import { ObjectField, StringField, type DataSchema } from "../data";
import { game } from "../game";
import type { Placeable } from "../shell";
import type { Actor } from "./actor";
import { ForeignDocumentField, imageField, listedFields, wholeNumberField } from "./document-fields";
import { Document } from "./document";
import type { Macro } from "./macro";

/** The least role that holds each permission in a new world. */
const PERMISSIONS: Record<string, number> = {
  ACTOR_CREATE: USER_ROLES.ASSISTANT,
  FILES_BROWSE: USER_ROLES.TRUSTED,
  ITEM_CREATE: USER_ROLES.ASSISTANT,
  MACRO_SCRIPT: USER_ROLES.PLAYER,
  MESSAGE_WHISPER: USER_ROLES.PLAYER,
  SETTINGS_MODIFY: USER_ROLES.ASSISTANT,
  TOKEN_CREATE: USER_ROLES.ASSISTANT,
  TOKEN_DELETE: USER_ROLES.ASSISTANT,
};

export class User extends Document {
  static override readonly documentName = "User";

  declare role: number;
  declare color: string;
  declare avatar: string | null;
  declare readonly character: Actor | null;
  declare hotbar: Record<number, string>;
  active = false;
  readonly targets = new Set<Placeable>();

  static override defineSchema(): DataSchema {
    return {
      ...listedFields(),
      role: wholeNumberField(USER_ROLES.PLAYER, { choices: Object.values(USER_ROLES) }),
      color: new StringField({ required: true, blank: false, initial: "#7a6a53" }),
      avatar: imageField(),
      character: new ForeignDocumentField("Actor"),
      hotbar: new ObjectField(),
    };
  }

  get isGM(): boolean {
    return isGamemaster(this._source);
  }

  get isSelf(): boolean {
    return this.id === game.userId;
  }

  get isActiveGM(): boolean {
    return this === game.users.activeGM;
  }

  override getUserLevel(user: User = game.user): number {
    return DOCUMENT_OWNERSHIP_LEVELS[user === this ? "OWNER" : "NONE"];
  }

  async assignHotbarMacro(macro: Macro | null, slot: number | string): Promise<this | undefined> {
    if (!macro) throw new Error("The sandbox does not implement clearing a hotbar slot.");
    if (!(Number(slot) >= 1 && Number(slot) <= 50)) throw new Error(`There is no hotbar slot ${slot}.`);
    return this.update({ hotbar: { [slot]: macro.id } });
  }

  hasRole(role: keyof typeof USER_ROLES | number): boolean {
    return this.role >= (typeof role === "string" ? USER_ROLES[role] : role);
  }

  hasPermission(permission: string): boolean {
    const role = PERMISSIONS[permission];
    if (role === undefined) throw new Error(`The sandbox does not implement the ${permission} permission.`);
    return this.hasRole(role);
  }

  can(action: string): boolean {
    return action in USER_ROLES ? this.hasRole(action as keyof typeof USER_ROLES) : this.hasPermission(action);
  }
}
