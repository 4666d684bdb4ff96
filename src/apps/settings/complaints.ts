import { mapValues } from "es-toolkit";
import { t, wordsFor } from "../../play/words";
import type { Problem } from "../../rules/ruleset/problems";
import { fullName, optionName } from "./names";

/** The values of a problem's saying that are ids of parts. */
const NAMED = new Set(["part", "rival", "fix"]);

/** In the builder, parts go by the names that it shows. */
export function complaintOf({ saying, fixes }: Problem): object {
  const values = mapValues(saying.values ?? {}, (value, key) => (NAMED.has(key) ? fullName(String(value)) : value));
  return {
    text: wordsFor({ ...saying, values }),
    fixes: fixes.map(({ how, subject }) =>
      t(`Builder.fix.${how}`, { name: how === "reset" ? optionName(subject) : fullName(subject) }),
    ),
  };
}

/** More than this, and the file is not a rule set with a few slips in it. */
const FAULTS_SHOWN = 8;

/** About a file, they go by the ids that are written in it. */
export function rejectionOf(file: string, problems: readonly Problem[]): object {
  return {
    file,
    faults: problems.slice(0, FAULTS_SHOWN).map(({ field, saying }) => ({ field, text: wordsFor(saying) })),
    more: Math.max(0, problems.length - FAULTS_SHOWN),
  };
}
