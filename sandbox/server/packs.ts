import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import type { Source } from "../common/objects";
import type { PackDeclaration } from "../common/packs";
import { embeddedIn, WORLD_COLLECTIONS, type Manifest } from "../common/world";

interface Pack {
  documents: Source[];
  folders: Source[];
}

/** By the pack's name. */
export type Packs = Record<string, Pack>;

/** LevelDB locks and rewrites whatever it opens, and other sandboxes may be using the same system. */
async function readRecords(folder: string): Promise<Map<string, Source>> {
  const copy = await mkdtemp(join(tmpdir(), "sandbox-pack-"));
  try {
    await cp(folder, copy, { recursive: true });
    const database = new ClassicLevel<string, Source>(copy, { valueEncoding: "json", createIfMissing: false });
    return new Map(
      await database
        .iterator()
        .all()
        .finally(() => database.close()),
    );
  } finally {
    await rm(copy, { recursive: true });
  }
}

/** A record lists the ids of its embedded documents, which have keys such as `!actors.items!<actor>.<item>`. */
function assemble(records: Map<string, Source>, documentName: string, level: string, ids: string): Source {
  const source = records.get(`!${level}!${ids}`);
  if (!source) throw new Error(`A pack lacks the record !${level}!${ids}.`);
  for (const [childName, field] of Object.entries(embeddedIn(documentName))) {
    const children = (source[field] ?? []) as string[];
    source[field] = children.map((id) => assemble(records, childName, `${level}.${field}`, `${ids}.${id}`));
  }
  return source;
}

async function readPack(systemDir: string, declared: PackDeclaration): Promise<Pack> {
  const { name, type, system, path = `packs/${name}` } = declared;
  if (!["Actor", "Item", "JournalEntry"].includes(type))
    throw new Error(`The sandbox does not implement ${type} packs.`);
  if (type !== "JournalEntry" && !system) throw new Error(`The ${type} pack "${name}" must name its system.`);
  const records = await readRecords(join(systemDir, path));
  const level = WORLD_COLLECTIONS[type];
  const under = (prefix: string): Source[] =>
    [...records].filter(([key]) => key.startsWith(`!${prefix}!`)).map(([, source]) => source);
  return {
    documents: under(level).map(({ _id }) => assemble(records, type, level, String(_id))),
    folders: under("folders"),
  };
}

export async function readPacks(systemDir: string, { packs = [] }: Manifest): Promise<Packs> {
  return Object.fromEntries(await Promise.all(packs.map(async (pack) => [pack.name, await readPack(systemDir, pack)])));
}
