export interface StatusEffect {
  id: string;
  name: string;
  img: string;
  _id?: string;
  hud?: boolean;
  statuses?: string[];
}

export function coreStatusEffects(): StatusEffect[] {
  return [
    { id: "dead", name: "Dead", img: "icons/svg/skull.svg" },
    { id: "unconscious", name: "Unconscious", img: "icons/svg/unconscious.svg" },
    { id: "sleep", name: "Asleep", img: "icons/svg/sleep.svg" },
    { id: "stun", name: "Stunned", img: "icons/svg/daze.svg" },
    { id: "prone", name: "Prone", img: "icons/svg/falling.svg" },
    { id: "blind", name: "Blind", img: "icons/svg/blind.svg" },
    { id: "invisible", name: "Invisible", img: "icons/svg/invisible.svg" },
  ];
}

/** The v14 list: an array that can also be read and written by status id. */
export function keyedById(effects: StatusEffect[]): StatusEffect[] {
  const isId = (key: string | symbol): key is string => typeof key === "string" && !(key in []) && !/^\d+$/.test(key);
  const indexOf = (id: string): number => effects.findIndex((effect) => effect.id === id);
  return new Proxy(effects, {
    get(target, key): unknown {
      if (key === "splice") throw new Error("Splicing CONFIG.statusEffects corrupts it on v14.");
      return Reflect.get(target, isId(key) ? indexOf(key) : key);
    },
    has: (target, key) => Reflect.has(target, isId(key) ? indexOf(key) : key),
    set(target, key, effect): boolean {
      if (!isId(key)) return Reflect.set(target, key, effect);
      return Reflect.set(target, indexOf(key) < 0 ? target.length : indexOf(key), effect);
    },
    deleteProperty(target, key): boolean {
      if (!isId(key)) return Reflect.deleteProperty(target, key);
      if (indexOf(key) >= 0) target.splice(indexOf(key), 1);
      return true;
    },
  });
}
