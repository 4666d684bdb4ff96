// These run in the GM's page, through the calls that sheets, cards and macros make.

export const PRELUDE = `
  globalThis.act = async (command) => {
    const outcome = await game.system.api.act(command);
    if (!outcome) throw new Error("The benchmark's " + command.kind + " was refused.");
    return outcome;
  };
  globalThis.aldric = game.actors.getName("Aldric");
  globalThis.foe = canvas.scene.tokens.getName("Goblin 1");
  globalThis.attack = (count) => ({
    kind: "attack",
    attacks: Array(count).fill({
      who: aldric.uuid,
      weapon: aldric.items.getName("Sword").id,
      aims: [{ target: foe.uuid }],
      modifiers: [{ label: "situation", value: 20 }],
    }),
  });
  globalThis.volley = (count) => {
    const goblins = canvas.scene.tokens.filter(({ actorLink }) => !actorLink);
    const [targets, attackers] = [goblins.slice(0, 4), goblins.slice(4)];
    const attacks = Array.from({ length: count }, (_, index) => {
      const { uuid, actor } = attackers[index % attackers.length];
      return { who: uuid, weapon: actor.items.getName("Spear").id, aims: [{ target: targets[index % 4].uuid }] };
    });
    return { kind: "attack", attacks };
  };
  globalThis.timed = async (run, after) => {
    await new Promise((resolve) => setTimeout(resolve, 150));
    const start = performance.now();
    await run();
    const time = performance.now() - start;
    await after();
    return time;
  };
  globalThis.setUp = async (cards) => {
    const { message } = await act({ kind: "begin", combat: game.combat.id });
    const { _id, ...posted } = message.toObject();
    const card = { ...posted, system: { ...posted.system, changes: [], notes: posted.system.notes.slice(0, 3), cast: posted.system.cast.slice(0, 3) }, rolls: posted.rolls.slice(0, 2) };
    for (let made = 0; made < cards; made += 500) await ChatMessage.createDocuments(Array.from({ length: 500 }, () => ({ ...card })));
    ui.sidebar.changeTab("combat", "primary");
  }`;

export interface Case {
  readonly name: string;
  readonly run: string;
  /** Not timed. */
  readonly after?: string;
}

export const ROUND_CASES: readonly Case[] = [
  { name: "Draw the tracker", run: "await ui.combat.render()" },
  { name: "A new round", run: "await game.combat.nextRound()" },
];

export const CASES: readonly Case[] = [
  {
    name: "Open a character sheet",
    run: "await aldric.sheet.render({ force: true })",
    after: "await aldric.sheet.close()",
  },
  { name: "A saving throw", run: `await act({ kind: "save", who: aldric.uuid, save: "death" })` },
  {
    name: "An attack, to applied damage",
    run: "globalThis.last = await act(attack(1))",
    after: "while (last.message.system.blows.length === 0) last = await act(attack(1))",
  },
  { name: "Draw its card", run: "await last.message.renderHTML()" },
  {
    name: "Undo it",
    run: `await act({ kind: "amend", card: last.message.id, multiplier: 0 })`,
    after: `await act({ kind: "amend", card: last.message.id, multiplier: 1 })`,
  },
  { name: "Twenty attacks on one card", run: "await act(attack(20))" },
  { name: "A volley of a hundred", run: "await act(volley(100))" },
  {
    name: "Open the rule-set builder",
    run: `globalThis.builder = await new (game.settings.menus.get("affray.builder").type)().render({ force: true })`,
    after: "await builder.close()",
  },
  ...ROUND_CASES,
];
