import type { Field } from "./fields";
import type { Key } from "./labels";
import type { Dialect } from "./monster";

/** Tells the game that a block was written for, by its labels and the shape of its figures. */
export function guessDialect(fields: readonly Field[]): Dialect {
  const labelled = (pattern: RegExp): boolean => fields.some(({ label }) => pattern.test(label));
  const value = (key: Key): string => fields.find((field) => field.key === key)?.value ?? "";
  const [ac, speed, saves, thac0] = [value("ac"), value("speed"), value("saves"), value("thac0")];
  const bothAcs = /^-?\d+ ?\[/.test(ac);
  const [, perTurn, perRound] = /^(\d+) ?(?:'|ft\.?)? ?\((\d+)/.exec(speed) ?? [];
  const bothRates = Math.round(Number(perTurn) / 3) === Number(perRound);
  const inInches = /^\d{1,2}(?!\d| ?(?:'|ft|feet))/.test(speed) && !bothRates && !/^0$/.test(speed);

  if (labelled(/^(?:hoard|hc$|dg$)/i)) return "labyrinth-lord";
  if (labelled(/^(?:cl ?\/|hde|challenge)/i) || (/^\d+$/.test(saves) && !thac0)) return "swords-wizardry";
  if (labelled(/^(?:lair prob|melee|level ?\/ ?xp$)/i)) return "osric";
  if (labelled(/^(?:frequency|rarity|climate|% ?in|damage ?\/|magic res)/i)) {
    return /ft/i.test(speed) ? "osric" : "adnd";
  }
  if (/\[/.test(thac0) || /^D ?\d+,? ?W/i.test(saves) || (bothAcs && bothRates) || (thac0 && bothRates && !saves)) {
    return labelled(/^armou?r/i) ? "ose-long" : "ose-inline";
  }
  if (labelled(/^no\.? ?enc\.?$/i)) return "labyrinth-lord";
  const ascends = !bothAcs && Number.parseInt(ac) > 10;
  const worded = labelled(/^no\.? of/i) || (labelled(/^dam$/i) && labelled(/^sv$/i));
  const descends = Number.parseInt(ac) < 10;
  if (ascends ? !inInches && (!bothRates || worded) : worded && saves && !descends && !bothRates)
    return "basic-fantasy";
  if (bothAcs && inInches && !thac0) return "swords-wizardry";
  if (inInches || (!bothRates && !saves && (thac0 || labelled(/^(?:sa|sd|sz|mr)$/i)))) return "adnd";
  return /ft/i.test(speed) && !bothRates && !saves ? "osric" : "bx";
}
