import { DELETE, expandObject, isSource, REPLACE, type Source } from "../../../common/objects";

/** v14's marker for deleting a key in an update. */
export class ForcedDeletion {
  readonly value = undefined;
}

/** v14's marker for replacing a value without merging. */
export class ForcedReplacement {
  constructor(readonly value: unknown) {}

  static create(value: unknown): ForcedReplacement {
    return new ForcedReplacement(value);
  }
}

function spellOut(changes: Source): Source {
  return Object.fromEntries(
    Object.entries(changes).map(([key, value]) => {
      if (value instanceof ForcedDeletion) return [DELETE + key, null];
      if (value instanceof ForcedReplacement) return [REPLACE + key, value.value];
      if (Array.isArray(value)) return [key, value.map((inner) => (isSource(inner) ? spellOut(inner) : inner))];
      return [key, isSource(value) ? spellOut(value) : value];
    }),
  );
}

/** Expands an update's dotted keys, and writes v14's operators as the key prefixes that both versions know. */
export function expandChanges(changes: object): Source {
  return spellOut(expandObject(changes));
}
