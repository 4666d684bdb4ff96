import strings from "../../lang/en/cli.json";
import type { Attack, Essential, Monster } from "../import/monster";
import { caveats, type Say } from "../import/report";

const { table } = strings;
/** A longer cell pushes its own row out of line, and not the whole table. */
const WIDEST = 32;

function writeAttack({ name, count, damage, rider }: Attack, say: Say): string {
  const harm = [damage, rider].filter(Boolean).join(", ");
  return `${count} × ${name || say("attack").toLowerCase()}${harm && ` (${harm})`}`;
}

function cells(monster: Monster, say: Say): string[] {
  const shown = (essential: Essential, value: string | number | null): string =>
    monster.missing.includes(essential) ? "?" : String(value ?? "-");
  const routines = monster.attacks.map((routine) => routine.map((attack) => writeAttack(attack, say)).join(", "));
  return [
    shown("name", monster.name),
    String(monster.count),
    shown("ac", monster.ac ?? table.alwaysHit),
    shown("hitDice", `${monster.hitDice}${"*".repeat(monster.stars)}`),
    monster.hp.join(",") || "-",
    shown("speed", monster.speed),
    shown("morale", monster.morale),
    `${say(`Dialect.${monster.dialect}`)}, ${say(`Direction.${monster.acDirection}`)}`,
    shown("attacks", routines.join(table.or) || null),
  ];
}

export function monsterTable(monsters: readonly Monster[], say: Say): string {
  const rows = [
    { cells: table.heads, notes: [] },
    ...monsters.map((monster) => ({ cells: cells(monster, say), notes: caveats(monster, say) })),
  ];
  const widths = table.heads.map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, Math.min(WIDEST, row.cells[column]?.length ?? 0)), 0),
  );
  const lines = rows.flatMap((row) => [
    row.cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join("  "),
    ...row.notes.map((note) => `    ${note}`),
  ]);
  // Pasted text must not be able to drive the terminal.
  return lines.map((line) => line.replace(/\p{Cc}/gu, " ").trimEnd()).join("\n");
}
