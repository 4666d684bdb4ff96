import type { DocumentSheetV2 } from "../api/document-sheet";
import type { Document } from "../world";

type SheetClass = typeof DocumentSheetV2<Document>;
type DocumentClass = { documentName: string };

interface Registration {
  key: string;
  documentName: string;
  sheetClass: SheetClass;
  types?: string[];
  makeDefault?: boolean;
}

let registered: Registration[] = [];

function keyOf({ documentName }: DocumentClass, scope: string, sheetClass: SheetClass): string {
  return [documentName, scope, sheetClass.name].join(".");
}

export const DocumentSheetConfig = {
  registerSheet(
    documentClass: DocumentClass,
    scope: string,
    sheetClass: SheetClass,
    options: Pick<Registration, "types" | "makeDefault"> = {},
  ): void {
    const { documentName } = documentClass;
    registered.push({ ...options, key: keyOf(documentClass, scope, sheetClass), documentName, sheetClass });
  },

  unregisterSheet(documentClass: DocumentClass, scope: string, sheetClass: SheetClass): void {
    registered = registered.filter(({ key }) => key !== keyOf(documentClass, scope, sheetClass));
  },

  sheetClassFor({ documentName, _source: source }: Document): SheetClass | null {
    const fitting = registered.filter(
      (entry) => entry.documentName === documentName && (entry.types?.includes(String(source.type)) ?? true),
    );
    return (fitting.findLast(({ makeDefault }) => makeDefault) ?? fitting.at(-1))?.sheetClass ?? null;
  },
};
