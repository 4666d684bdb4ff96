import { acShownAs, signed, t } from "../../play/words";
import type { KnownActor } from "../../play/figures";
import { flip, writeAc } from "../../rules/d20/armour-class";
import { SAVES } from "../../rules/d20/saves";
import { ABILITIES } from "../../rules/d20/scores";
import type { D20Stats } from "../../rules/d20/stats";
import { entry, figureEntry, type Entry } from "./entries";

/** The blocks that hold the figures of a chassis that rolls a d20. */
type Block = "d20" | "classDie";

function scoreRows(actor: KnownActor, block: Block, { scores, modifiers }: D20Stats): object[] {
  return ABILITIES.map((id) => {
    const term = t(`Term.${id}`);
    return {
      id,
      short: t(`Sheet.short.${id}`),
      roll: t("Sheet.rollCheck", { term }),
      entry: { ...figureEntry(entry(actor, `${block}.scores.${id}`), scores[id]), label: term },
      modifier: modifiers[id] === 0 ? "" : signed(modifiers[id]),
    };
  });
}

function saveRows(actor: KnownActor, block: Block, { saves }: D20Stats): object[] {
  return SAVES.map((id) => ({
    id,
    short: t(`Sheet.short.${id}`),
    roll: t("Sheet.rollSave", { term: t(`Term.${id}`) }),
    entry: figureEntry(entry(actor, `${block}.printed.saves.${id}`), saves[id]),
    figure: saves[id],
  }));
}

/** The figures that may be written in by hand. AC and attack are typed on the scale that the table reads them in. */
function printedEntries(actor: KnownActor, block: Block, stats: D20Stats, flipped: boolean): Record<string, Entry> {
  const attack = entry(actor, `${block}.printed.attack`, flipped ? "thac0" : "attack");
  return {
    ac: figureEntry(entry(actor, `${block}.printed.ac`), stats.ac, { flipped }),
    attack: figureEntry(attack, stats.attack, { flipped, bonus: true }),
    speed: figureEntry(entry(actor, `${block}.printed.speed`), stats.speed),
  };
}

/** The numbers of a chassis that rolls a d20, worded for the templates. */
export function d20Figures(actor: KnownActor, stats: D20Stats, block: Block = "d20"): object {
  const display = acShownAs();
  const descending = display !== "ascending";
  const { value, max } = actor.system.hp;
  return {
    scores: scoreRows(actor, block, stats),
    saves: saveRows(actor, block, stats),
    printed: printedEntries(actor, block, stats, descending),
    hp: {
      // A blank stored value means unhurt, so this is the one input that shows a prepared figure.
      value: { ...entry(actor, `${block}.hp.value`, "hp"), value },
      max: figureEntry(entry(actor, `${block}.hp.max`, "maxHp"), max),
      percent: Math.round((100 * value) / max),
    },
    ac: stats.ac === null ? t("Sheet.none") : writeAc(stats.ac, display),
    ascendingAc: display === "both" ? stats.ac : null,
    attack: signed(stats.attack),
    thac0: descending ? String(flip(stats.attack)) : null,
    speed: stats.speed,
    level: entry(actor, `${block}.level`),
    xp: entry(actor, `${block}.xp`),
  };
}
