/** Foundry's ids are 16 letters and digits, which a 64-bit FNV-1a hash fills exactly. Worlds keep links to these. */
export function manualId(name: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const letter of name) hash = BigInt.asUintN(64, (hash ^ BigInt(letter.charCodeAt(0))) * 0x100000001b3n);
  return hash.toString(16).padStart(16, "0");
}

/** Where the manual's compendium keeps a rule, such as `d20/attack`, or the opening page of a chapter, such as `d20`. */
export function manualUuid(topic: string): string {
  const [chapter = topic] = topic.split("/");
  return `Compendium.affray.rules.JournalEntry.${manualId(chapter)}.JournalEntryPage.${manualId(topic)}`;
}
