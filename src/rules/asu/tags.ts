import { uniqBy } from "es-toolkit";

/** What is left of a tag without its case, spacing and accents. */
function plain(tag: string): string {
  return tag
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]|[\s\p{Cf}]/gu, "");
}

/** Reads tags with commas between them, and keeps each as it was first typed. */
export function readTags(text: string): string[] {
  const tags = text.split(/[,，、]/).map((tag) => tag.trim());
  return uniqBy(tags.filter(plain), plain);
}

export function sharedTag(tags: readonly string[], others: readonly string[]): string | undefined {
  return tags.find((tag) => plain(tag) !== "" && others.some((other) => plain(other) === plain(tag)));
}
