import { rulesFor } from "../data/settings";
import { act } from "../play/act";
import { look } from "../play/draft";
import { compareTurns, placeOf } from "../play/turn-order";
import { momentOf } from "../rules/fight/fight";
import { entrantsIn, openRolls, unrolled } from "../rules/fight/initiative";
import { yetToAct } from "../rules/fight/order";

type Move = "step" | "round" | "back" | "backRound";

/** Foundry's own ways to move a combat along, each turned into a command, so that a player's goes through the GM. */
export class AffrayCombat<out SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  /** Foundry may call this unbound. */
  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    return compareTurns(placeOf(a), placeOf(b));
  }

  protected override _onUpdate(
    changed: Combat.UpdateData,
    options: Combat.Database.OnUpdateOperation,
    userId: string,
  ): void {
    // The order lives in `system`, which Foundry does not re-sort for.
    if ("system" in changed) {
      // Sorting also overwrites `current`, which Foundry is about to compare with the new turn to fire its events.
      const { current } = this;
      this.setupTurns();
      this.current = current;
    }
    super._onUpdate(changed, options, userId);
  }

  /** The turn index moves about while a side acts, so histories are cleared once a round instead: see play/map. */
  protected override _clearMovementHistoryOnStartTurn(): Promise<void> {
    return Promise.resolve();
  }

  override async startCombat(): Promise<this> {
    await act({ kind: "begin", combat: this.id ?? "" });
    return this;
  }

  /** Ends the turn of the first in this step whom the user runs, or moves on if there is none. */
  override async nextTurn(): Promise<this> {
    const draft = look(this);
    const mine = draft.fight ? yetToAct(draft, draft.fight).filter(({ creature }) => draft.owns(creature)) : [];
    const member = this.turns.find((combatant) => mine.some(({ id }) => id === combatant.id))?.id;
    if (!member) return this.move("step");
    await act({ kind: "endTurn", combat: this.id ?? "", member, from: momentOf(this.system.fight) });
    return this;
  }

  override previousTurn(): Promise<this> {
    return this.move("back");
  }

  override nextRound(): Promise<this> {
    return this.move("round");
  }

  override previousRound(): Promise<this> {
    return this.move("backRound");
  }

  async move(by: Move): Promise<this> {
    await act({ kind: "advance", combat: this.id ?? "", by, from: momentOf(this.system.fight) });
    return this;
  }

  /** Rolls once for each group that one of these combatants is in. */
  override async rollInitiative(ids: string | string[]): Promise<this> {
    const wanted = [ids].flat();
    const draft = look(this);
    if (!draft.fight) return this;
    const waiting = unrolled(draft, draft.fight, openRolls(draft, draft.fight) ?? []).map(({ group }) => group);
    const entrants = entrantsIn(draft, draft.fight).filter(({ members }) =>
      members.some(({ id }) => wanted.includes(id)),
    );
    if (draft.rules.initiative.individual) {
      const among = entrants.map(({ group }) => group);
      const again = game.user.isGM && !among.some((group) => waiting.includes(group));
      if (among.length > 0) await act({ kind: "rollInitiative", combat: this.id ?? "", among, again });
      return this;
    }
    for (const { group, members } of entrants) {
      const named = members.filter(({ id }) => wanted.includes(id));
      const [first] = named;
      const roller = named.length === 1 && first?.creature.profile.role === "character" ? first.id : undefined;
      const again = game.user.isGM && !waiting.includes(group);
      await act({ kind: "rollInitiative", combat: this.id ?? "", group, roller, again });
    }
    return this;
  }

  override async setInitiative(id: string, total: number): Promise<void> {
    const member = look(this).fight?.members.find((its) => its.id === id);
    if (!member) return;
    await act({
      kind: "setInitiative",
      combat: this.id ?? "",
      group: rulesFor(this).initiative.groupOf(member),
      total,
    });
  }
}
