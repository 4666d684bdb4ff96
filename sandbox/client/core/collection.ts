/** A Map that iterates over its values, with array-like helpers. */
export class Collection<V> {
  readonly #values: Map<string, V>;

  constructor(entries: Iterable<readonly [string, V]> = []) {
    this.#values = new Map(entries);
  }

  [Symbol.iterator](): IterableIterator<V> {
    return this.#values.values();
  }

  get size(): number {
    return this.#values.size;
  }

  get contents(): V[] {
    return [...this];
  }

  get(key: string | null | undefined, { strict = false } = {}): V | undefined {
    const value = this.#values.get(key ?? "");
    if (strict && value === undefined) throw new Error(`The collection has no entry with the key ${key}.`);
    return value;
  }

  getName(name: string): V | undefined {
    return this.find((value) => (value as { name?: unknown }).name === name);
  }

  has(key: string): boolean {
    return this.#values.has(key);
  }

  set(key: string, value: V): this {
    this.#values.set(key, value);
    return this;
  }

  delete(key: string): boolean {
    return this.#values.delete(key);
  }

  clear(): void {
    this.#values.clear();
  }

  keys(): IterableIterator<string> {
    return this.#values.keys();
  }

  values(): IterableIterator<V> {
    return this.#values.values();
  }

  entries(): IterableIterator<[string, V]> {
    return this.#values.entries();
  }

  find(test: (value: V, index: number) => unknown): V | undefined {
    return this.contents.find(test);
  }

  filter(test: (value: V, index: number) => unknown): V[] {
    return this.contents.filter(test);
  }

  some(test: (value: V, index: number) => unknown): boolean {
    return this.contents.some(test);
  }

  map<T>(transform: (value: V, index: number) => T): T[] {
    return this.contents.map(transform);
  }

  reduce<T>(step: (total: T, value: V, index: number) => T, initial: T): T {
    return this.contents.reduce(step, initial);
  }

  forEach(visit: (value: V) => void): void {
    for (const value of this) visit(value);
  }

  toJSON(): V[] {
    return this.contents;
  }
}
