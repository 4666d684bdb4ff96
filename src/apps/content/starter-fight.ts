import { worldRuleset } from "../../data/settings";
import { notify, t } from "../../play/words";
import { contentId } from "../../rules/content/ids";
import { STARTER_MAP, starterFight, type Placing, type PresetId } from "../../rules/content/starters";
import { PRESETS } from "../../rules/ruleset/presets";
import { refuse } from "../../rules/table/refusal";

// Each step skips what is there already, so a second press finishes an interrupted load and otherwise adds nothing.

const SQUARE = 100;
/** The two sides face each other, which matters to a shield. A rotation of 0 faces down the map. */
const FACING = { parties: 270, monsters: 90 };

/** House rules borrow the party of a preset with the same chassis. */
function presetInUse(): PresetId {
  const { chassis } = worldRuleset();
  const fitting = (Object.keys(PRESETS) as PresetId[]).filter((id) => PRESETS[id].chassis === chassis);
  const chosen = game.settings.get("affray", "preset");
  return fitting.find((id) => id === chosen) ?? fitting[0] ?? refuse({ say: "badRuleset" });
}

async function sourceOf({ pack, slug }: Placing): Promise<Actor.CreateData> {
  const actor = await foundry.utils.fromUuid(`Compendium.affray.${pack}.Actor.${contentId(slug)}`);
  if (!(actor instanceof Actor.implementation)) refuse({ say: "notInPack", values: { slug, pack } });
  const { OWNER, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  // By default rather than by name, as a new world's players have seldom been added yet.
  const ownership = { default: pack === "parties" ? OWNER : NONE };
  return { ...game.actors.fromCompendium(actor, { keepId: true }), ownership };
}

async function importActors(cast: readonly Placing[]): Promise<void> {
  const wanted = cast.filter(({ slug }) => !game.actors.has(contentId(slug)));
  if (wanted.length === 0) return;
  await Actor.implementation.createDocuments(await Promise.all(wanted.map(sourceOf)), { keepId: true });
}

function createScene(_id: string, preset: PresetId): Promise<Scene.Stored | undefined> {
  const data = {
    _id,
    name: t("Welcome.scene", { preset: t(`Preset.${preset}`) }),
    width: STARTER_MAP.columns * SQUARE,
    height: STARTER_MAP.rows * SQUARE,
    padding: 0,
    grid: { size: SQUARE },
    // It has no lights, so tokens that went by their own sight would see nothing.
    tokenVision: false,
  };
  return Scene.implementation.create(data, { keepId: true });
}

function tokensOf({ pack, slug, squares }: Placing): TokenDocument.CreateData[] {
  const actor = game.actors.get(contentId(slug));
  if (!actor) return [];
  return squares.map(([column, row], index) => ({
    ...actor.prototypeToken.toObject(),
    actorId: actor.id,
    name: squares.length > 1 ? `${actor.name} ${index + 1}` : actor.name,
    x: column * SQUARE,
    y: row * SQUARE,
    rotation: FACING[pack],
  }));
}

async function createCombat(scene: Scene.Stored): Promise<void> {
  const combatants = scene.tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: scene.id, actorId }));
  await Combat.implementation.create({ scene: scene.id, active: true, combatants });
}

/** Imports the rule set's ready party and some monsters, and puts them on a plain map in a fight that is yet to begin. */
export async function loadStarterFight(): Promise<void> {
  const preset = presetInUse();
  const cast = starterFight(preset);
  await importActors(cast);
  const id = contentId(`starter/${preset}`);
  const scene = game.scenes.get(id) ?? (await createScene(id, preset));
  if (!scene) return;
  // Monsters roll their hit points only when their tokens are created apart from the scene.
  if (scene.tokens.size === 0) await scene.createEmbeddedDocuments("Token", cast.flatMap(tokensOf));
  if (!scene.active) await scene.activate();
  if (!game.combats.some((combat) => combat.scene === scene)) {
    await createCombat(scene);
    notify("info", t("Welcome.loaded"));
  }
  ui.combat.activate();
}
