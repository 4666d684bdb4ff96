/** Names that the language and the browser's tools probe on any object. */
const PROBES = ["then", "toJSON"];

/**
 * Makes a namespace throw on a member that the sandbox lacks, so that a gap never passes for Foundry's behaviour.
 * @param absent Members that may be missing in Foundry too, and so read as undefined.
 */
export function guard<T extends object>(name: string, members: T, absent: readonly string[] = []): T {
  return new Proxy(members, {
    get(target, key, receiver): unknown {
      if (typeof key === "symbol" || key in target) return Reflect.get(target, key, receiver);
      if (absent.includes(key) || PROBES.includes(key)) return undefined;
      throw new Error(`The sandbox does not implement ${name}.${key}.`);
    },
  });
}
