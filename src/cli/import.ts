import { createReadStream } from "node:fs";
import { get } from "es-toolkit/compat";
import strings from "../../lang/en/cli.json";
import words from "../../lang/en/import.json";
import { actorData } from "../import/actor-data";
import { MOST_BYTES, readMonsters } from "../import/read";
import type { AcDirection, Dialect } from "../import/monster";
import type { Say } from "../import/report";
import { errorCode } from "./files";
import { format, Refusal } from "./messages";
import { monsterTable } from "./monster-table";

export interface ImportOptions {
  json?: boolean;
  actors?: boolean;
  dialect?: Dialect;
  ac?: AcDirection;
}

const UNREADABLE = { ENOENT: "noFile", ENOTDIR: "noFile", EISDIR: "notFile", EACCES: "notReadable" } as const;

const say: Say = (key, values = {}) => format(get(words.AFFRAY.Import, key) as string, values);

/** Stops at the limit, so that an endless pipe is refused as promptly as a large file. */
async function readText(path: string, file: string): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of (path === "-" ? process.stdin : createReadStream(path)) as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > MOST_BYTES) throw new Refusal("tooLong", { file });
      chunks.push(chunk);
    }
    return new TextDecoder("utf-8", { fatal: true }).decode(Buffer.concat(chunks));
  } catch (error) {
    const code = errorCode(error);
    if (code === "ERR_ENCODING_INVALID_ENCODED_DATA") throw new Refusal("notText", { file });
    throw code in UNREADABLE ? new Refusal(UNREADABLE[code as keyof typeof UNREADABLE], { file }) : error;
  }
}

/** What `affray import` prints for a file, or for standard input if the path is "-". */
export async function importFile(path: string, { json, actors, dialect, ac }: ImportOptions): Promise<string> {
  const file = path === "-" ? strings.standardInput : path;
  const monsters = readMonsters(await readText(path, file), { dialect, acDirection: ac });
  if (monsters.length === 0) throw new Refusal("noBlock", { file });
  if (!json && !actors) return monsterTable(monsters, say);
  return JSON.stringify(actors ? monsters.map((monster) => actorData(monster, say)) : { monsters }, null, 2);
}
