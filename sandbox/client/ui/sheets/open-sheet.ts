import type { Document } from "../world";

export function openSheet(subject: Document | null | undefined): void {
  subject?.sheet?.render({ force: true });
}
