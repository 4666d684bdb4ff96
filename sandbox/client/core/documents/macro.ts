import { DOCUMENT_OWNERSHIP_LEVELS } from "../../../common/constants";
import { StringField, type DataSchema } from "../data";
import { game } from "../game";
import { ForeignDocumentField, imageField, listedFields, ownershipField } from "./document-fields";
import { Document } from "./document";
import type { User } from "./user";

type Script = (this: Macro) => Promise<unknown>;
const AsyncFunction = (async (): Promise<void> => {}).constructor as new (body: string) => Script;

export class Macro extends Document {
  static override readonly documentName = "Macro";

  declare type: "script" | "chat";
  declare img: string | null;
  declare command: string;
  declare readonly author: User | null;

  static override defineSchema(): DataSchema {
    return {
      ...listedFields(),
      type: new StringField({ required: true, choices: ["script", "chat"], initial: "chat" }),
      author: new ForeignDocumentField("User", () => game.userId),
      img: imageField("icons/svg/d20.svg"),
      command: new StringField({ required: true, blank: true, initial: "" }),
      ownership: ownershipField(),
    };
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  override getUserLevel(user: User = game.user): number {
    return user === this.author ? DOCUMENT_OWNERSHIP_LEVELS.OWNER : super.getUserLevel(user);
  }

  get canExecute(): boolean {
    return this.testUserPermission(game.user, "LIMITED") && (this.type === "chat" || game.user.can("MACRO_SCRIPT"));
  }

  /** Foundry also gives a script `speaker`, `actor`, `token`, `character` and `scope`, which the sandbox does not. */
  execute(): Promise<unknown> {
    if (this.type === "chat") throw new Error("The sandbox does not implement chat macros.");
    if (!this.canExecute) throw new Error(`${game.user.name} may not run the macro ${this.name}.`);
    return new AsyncFunction(this.command).call(this);
  }
}
