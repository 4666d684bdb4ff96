import type { dataModels } from "./data";
import type { AffrayActiveEffect } from "./documents/active-effect";
import type { AffrayActor } from "./documents/actor";
import type { AffrayChatMessage } from "./documents/chat-message";
import type { AffrayCombat } from "./documents/combat";
import type { AffrayCombatant } from "./documents/combatant";
import type { AffrayItem } from "./documents/item";
import type { AffrayToken } from "./documents/token";

type Models = typeof dataModels;

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface DataModelConfig {
    Actor: Models["Actor"];
    Item: Models["Item"];
    Combat: Models["Combat"];
    Combatant: Models["Combatant"];
    ChatMessage: Models["ChatMessage"];
    RegionBehavior: Models["RegionBehavior"];
  }

  interface FlagConfig {
    Scene: { affray: { terrain?: string } };
  }

  interface SystemConfig {
    Combat: { moduleSubtype: "ignore" };
    Combatant: { moduleSubtype: "ignore" };
  }

  interface DocumentClassConfig {
    ActiveEffect: typeof AffrayActiveEffect;
    Actor: typeof AffrayActor<Actor.SubType>;
    ChatMessage: typeof AffrayChatMessage<ChatMessage.SubType>;
    Combat: typeof AffrayCombat<Combat.SubType>;
    Combatant: typeof AffrayCombatant<Combatant.SubType>;
    Item: typeof AffrayItem<Item.SubType>;
    Token: typeof AffrayToken;
  }

  interface ConfiguredActor<SubType extends Actor.SubType> {
    document: AffrayActor<SubType>;
  }

  interface ConfiguredItem<SubType extends Item.SubType> {
    document: AffrayItem<SubType>;
  }

  interface ConfiguredChatMessage<SubType extends ChatMessage.SubType> {
    document: AffrayChatMessage<SubType>;
  }

  interface ConfiguredCombat<SubType extends Combat.SubType> {
    document: AffrayCombat<SubType>;
  }

  interface ConfiguredCombatant<SubType extends Combatant.SubType> {
    document: AffrayCombatant<SubType>;
  }

  namespace Hooks {
    interface HookConfig {
      "affray.rulesChanged": () => void;
      moveToken: (token: TokenDocument.Implementation, movement: TokenDocument.MovementOperation) => void;
      "affray.submerged": (token: TokenDocument.Implementation) => void;
    }
  }

  interface SettingConfig {
    "affray.preset": string;
    "affray.customRuleset": foundry.data.fields.ObjectField;
    "affray.confirmDamage": boolean;
    "affray.dataFormat": number;
    /** v14's name for `core.rollMode`. */
    "core.messageMode": string;
  }
}

declare global {
  /** Present when the Dice So Nice module is active. */
  interface Dice3D {
    showForRoll(
      roll: Roll<Record<string, unknown>>,
      user: User,
      synchronize: boolean,
      whisper: string[],
      blind: boolean,
    ): Promise<boolean>;
  }

  interface ReadyGame {
    dice3d?: Dice3D;
  }
}
