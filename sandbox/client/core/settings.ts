import { invert, isEqual, mapValues, startCase } from "es-toolkit";
import { GRID_DIAGONALS } from "../../common/constants";
import { deepClone, sourceOf, throughJson, type Source } from "../../common/objects";
import { request } from "./connection";
import { DataField, DataModel } from "./data";
import { game } from "./game";
import { Hooks, logErrors } from "./hooks";
import { release } from "./release";

export interface SettingOptions {
  name?: string;
  hint?: string;
  scope?: "world" | "client";
  config?: boolean;
  type?: unknown;
  choices?: Record<string, string>;
  range?: { min: number; max: number; step?: number };
  default?: unknown;
  requiresReload?: boolean;
  onChange?: (value: unknown, options: Source, userId: string) => unknown;
}

export interface MenuOptions {
  name: string;
  label: string;
  hint?: string;
  icon?: string;
  type: new () => { render(options: object): unknown };
  restricted?: boolean;
}

type Registered<Options> = Options & { namespace: string; key: string; id: string };

export type SettingConfig = Registered<SettingOptions>;

function isModelClass(type: unknown): type is typeof DataModel {
  return typeof type === "function" && type.prototype instanceof DataModel;
}

function toStored({ type }: SettingOptions, value: unknown): unknown {
  if (isModelClass(type)) return new type(value ?? {}).toObject();
  if (!(type instanceof DataField)) return throughJson(value);
  const cleaned = type.clean(value);
  const failure = type.validate(cleaned);
  if (failure) throw failure;
  return throughJson(cleaned);
}

function fromStored({ type }: SettingOptions, value: unknown): unknown {
  if (isModelClass(type)) return new type(sourceOf(value));
  if (type instanceof DataField) return type.initialize(type.clean(value), undefined as never);
  const primitive = [String, Number, Boolean].find((cast) => cast === type);
  return primitive && value !== null ? primitive(value) : deepClone(value);
}

export class Settings {
  readonly settings = new Map<string, SettingConfig>();
  readonly menus = new Map<string, Registered<MenuOptions>>();
  readonly #world: Map<string, unknown>;

  constructor(world: Source) {
    this.#world = new Map(Object.entries(world));
    const [key, mode] = release.generation === 13 ? ["rollMode", "publicroll"] : ["messageMode", "public"];
    this.register("core", key, { type: String, default: mode });
    this.register("core", "combatTrackerConfig", { scope: "world", default: { resource: "", skipDefeated: false } });
    const shown = { scope: "world", config: true } as const;
    this.register("core", "tokenAutoRotate", {
      ...shown,
      name: "Automatic Token Rotation",
      type: Boolean,
      default: true,
    });
    this.register("core", "gridDiagonals", {
      ...shown,
      name: "Square Grid Diagonals",
      type: Number,
      choices: mapValues(invert(GRID_DIAGONALS), startCase),
      default: game.system.grid?.diagonals ?? GRID_DIAGONALS.EQUIDISTANT,
      onChange: () => game.scenes.forEach((scene) => scene.reset()),
    });
  }

  register(namespace: string, key: string, options: SettingOptions): void {
    const { scope = "client", type } = options;
    if (!["world", "client"].includes(scope)) throw new Error(`The sandbox does not implement the ${scope} scope.`);
    const id = `${namespace}.${key}`;
    const initial = options.default ?? (type instanceof DataField ? type.getInitialValue() : null);
    this.settings.set(id, { ...options, scope, default: initial, namespace, key, id });
  }

  registerMenu(namespace: string, key: string, options: MenuOptions): void {
    const id = `${namespace}.${key}`;
    this.menus.set(id, { ...options, namespace, key, id });
  }

  #registered(namespace: string, key: string): SettingConfig {
    const setting = this.settings.get(`${namespace}.${key}`);
    if (!setting) throw new Error(`"${namespace}.${key}" is not a registered game setting.`);
    return setting;
  }

  #stored({ id, scope }: SettingConfig): unknown {
    if (scope === "world") return this.#world.get(id);
    const json = localStorage.getItem(id);
    return json === null ? undefined : JSON.parse(json);
  }

  get(namespace: string, key: string): unknown {
    const setting = this.#registered(namespace, key);
    const stored = this.#stored(setting);
    return fromStored(setting, stored === undefined ? setting.default : stored);
  }

  async set(namespace: string, key: string, given: unknown): Promise<unknown> {
    const setting = this.#registered(namespace, key);
    const value = toStored(setting, given === undefined ? setting.default : given);
    if (isEqual(value, this.#stored(setting))) return this.get(namespace, key);
    if (setting.scope === "world") await request({ kind: "setting", key: setting.id, value });
    else {
      localStorage.setItem(setting.id, JSON.stringify(value));
      this.#changed(setting, game.userId);
      Hooks.callAll("clientSettingChanged", setting.id, value, {});
    }
    return this.get(namespace, key);
  }

  /** As in Foundry, the first write of a world setting is a creation and fires no `updateSetting`. */
  onWorldSetting(id: string, value: unknown, userId: string): void {
    const known = this.#world.has(id);
    this.#world.set(id, value);
    const setting = this.settings.get(id);
    if (setting) this.#changed(setting, userId);
    if (known) Hooks.callAll("updateSetting", { key: id, value }, { value: JSON.stringify(value) }, {}, userId);
    else Hooks.callAll("createSetting", { key: id, value }, {}, userId);
  }

  #changed({ id, namespace, key, onChange }: SettingConfig, userId: string): void {
    logErrors(`onChange of ${id}`, () => onChange?.(this.get(namespace, key), {}, userId));
  }
}
