import { CHAT_MESSAGE_STYLES, DOCUMENT_OWNERSHIP_LEVELS } from "../../../common/constants";
import type { Source } from "../../../common/objects";
import {
  ArrayField,
  BooleanField,
  DataField,
  DocumentIdField,
  HTMLField,
  NumberField,
  SchemaField,
  StringField,
  type DataSchema,
} from "../data";
import { Roll } from "../dice/roll";
import { game } from "../game";
import { Hooks, logErrors } from "../hooks";
import { shell, type Placeable } from "../shell";
import type { Actor } from "./actor";
import { commonFields, ForeignDocumentField, typeFields, wholeNumberField } from "./document-fields";
import { Document } from "./document";
import { messageFrame } from "./message-frame";
import type { Scene } from "./scene";
import type { TokenDocument } from "./token";
import type { User } from "./user";

export interface Speaker {
  scene: string | null;
  actor: string | null;
  token: string | null;
  alias?: string;
}

interface SpeakerOptions {
  scene?: Scene | null;
  actor?: Actor | null;
  token?: TokenDocument | Placeable | null;
  alias?: string;
}

class RollField extends DataField {
  protected override _cast(roll: unknown): string {
    return typeof roll === "string" ? roll : JSON.stringify(roll);
  }

  protected override _validateType(json: unknown): void {
    if (!(JSON.parse(String(json)) as Source).evaluated) throw new Error("must be an evaluated Roll");
  }
}

export class ChatMessage extends Document {
  static override readonly documentName = "ChatMessage";

  declare type: string;
  declare style: number;
  declare readonly author: User | null;
  declare timestamp: number;
  declare flavor: string;
  declare content: string;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];

  static override defineSchema(): DataSchema {
    return {
      ...commonFields(),
      ...typeFields("ChatMessage", "base"),
      style: wholeNumberField(CHAT_MESSAGE_STYLES.OTHER, { choices: Object.values(CHAT_MESSAGE_STYLES) }),
      author: new ForeignDocumentField("User", () => game.userId),
      timestamp: new NumberField({ required: true, nullable: false, initial: Date.now }),
      flavor: new HTMLField(),
      content: new HTMLField(),
      speaker: new SchemaField({
        scene: new DocumentIdField(),
        actor: new DocumentIdField(),
        token: new DocumentIdField(),
        alias: new StringField(),
      }),
      whisper: new ArrayField(new DocumentIdField()),
      blind: new BooleanField(),
      rolls: new ArrayField(new RollField()),
      sound: new StringField({ nullable: true, initial: null }),
    };
  }

  /** With no actor or token named, speaks as this client's controlled token, then as the user's character. */
  static getSpeaker({ scene, actor, token, alias }: SpeakerOptions = {}): Speaker {
    const chosen = token ?? (actor ? actor.getActiveTokens(false, true)[0] : shell.controlledTokens()[0]);
    const speaking = chosen && "document" in chosen ? chosen.document : chosen;
    const character = actor ?? speaking?.actor ?? game.user.character;
    return {
      scene: (speaking?.parent ?? scene ?? game.scenes.viewed)?.id ?? null,
      token: speaking?.id ?? null,
      actor: character?.id ?? null,
      alias: alias ?? speaking?.name ?? character?.name ?? game.user.name,
    };
  }

  static getSpeakerActor(speaker: Speaker): Actor | null {
    return game.scenes.get(speaker.scene)?.tokens.get(speaker.token)?.actor ?? game.actors.get(speaker.actor) ?? null;
  }

  static getWhisperRecipients(name: string): User[] {
    const wanted = name.toLowerCase();
    if (wanted === "gm" || wanted === "dm") return game.users.filter((user) => user.isGM);
    if (wanted === "players") return game.users.players;
    return game.users.filter((user) => [user.name, user.character?.name].some((own) => own?.toLowerCase() === wanted));
  }

  get alias(): string {
    return this.speaker.alias ?? this.speakerActor?.name ?? this.author?.name ?? "";
  }

  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** A whisper with rolls shows to everyone, as a placeholder. GMs see no more than anyone else. */
  override get visible(): boolean {
    return this.whisper.length === 0 || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  get isContentVisible(): boolean {
    return this.whisper.length === 0 || this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  override getUserLevel(user: User = game.user): number {
    return DOCUMENT_OWNERSHIP_LEVELS[user === this.author ? "OWNER" : "NONE"];
  }

  override prepareDerivedData(): void {
    this.rolls = (this._source.rolls as string[]).flatMap(
      (json) => logErrors(`a roll of ${this.uuid}`, () => Roll.fromJSON(json)) ?? [],
    );
  }

  override async _preCreate(data: Source, options: Source, user: User): Promise<unknown> {
    if ("rollMode" in options || "messageMode" in options) {
      throw new Error("The sandbox does not implement roll modes as options. Set whisper and blind on the message.");
    }
    return super._preCreate(data, options, user);
  }

  /** A model with a `renderHTML` of its own takes over the whole message, frame and privacy included. */
  async renderHTML(options: Source = {}): Promise<HTMLElement> {
    const model = this.system as { renderHTML?: (options: Source) => Promise<HTMLElement> };
    const html = (await model.renderHTML?.(options)) ?? messageFrame(this);
    Hooks.callAll("renderChatMessageHTML", this, html);
    return html;
  }
}
