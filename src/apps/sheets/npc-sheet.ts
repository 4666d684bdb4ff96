import { chassisOf, inForce } from "../../data/actor/in-force";
import { hiring } from "../../rules/agrimoor/hiring";
import { morale } from "../../rules/agrimoor/morale-triggers";
import { noMorale } from "../../rules/core/no-morale";
import { employerOf } from "../../rules/core/service";
import { NPC_ROLES } from "../../rules/creature";
import { AffrayActorSheet } from "./actor-sheet";
import { choiceEntry, entry, figureEntry } from "./entries";
import { serviceLines, troopLines } from "./npc-service";
import type { Context } from "./sheet-mixin";

export class NpcSheet extends AffrayActorSheet {
  static override DEFAULT_OPTIONS = { classes: ["npc"], position: { width: 500, height: 640 } };

  override tabGroups = { page: "powers" };

  protected override describe(): Context {
    const { actor } = this;
    if (!actor.is("npc")) return {};
    return {
      ...super.describe(),
      role: choiceEntry(actor, "role", NPC_ROLES),
      // Another role would end its service, and take it from the player.
      roleFixed: !game.user.isGM && employerOf(actor.system) !== null,
      hasMorale: !inForce(actor, noMorale),
      morale: entry(actor, "morale"),
      mayCheckMorale:
        game.user.isGM && inForce(actor, morale) && (actor.system.profile ?? actor.system).morale !== null,
      mayHire: game.user.isGM && !actor.pack && !employerOf(actor.system) && inForce(actor, hiring),
      service: serviceLines(actor),
      troop: troopLines(actor),
      block: chassisOf(actor) === "d20" &&
        actor.system.d20 && {
          hitDice: entry(actor, "d20.hitDice"),
          saveAs: entry(actor, "d20.saveAs"),
          alwaysHit: entry(actor, "d20.alwaysHit"),
          award: figureEntry(entry(actor, "d20.award"), actor.system.award),
        },
    };
  }
}
