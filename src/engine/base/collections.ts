/** `Map.groupBy`, which Node 20 and older browsers lack. */
export function groupBy<Item, Key>(
  items: Iterable<Item>,
  keyFor: (item: Item) => Key,
): Map<Key, [Item, ...Item[]]> {
  const groups = new Map<Key, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyFor(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** As `flatMap`, which is several times slower where it runs over every call and finds nothing in most. */
export function collect<Item, Found>(
  items: readonly Item[],
  find: (item: Item) => readonly Found[],
): Found[] {
  const all: Found[] = [];
  for (const item of items) {
    const found = find(item);
    if (found.length > 0) for (const one of found) all.push(one);
  }
  return all;
}

/** Stands for any empty list that is kept, where a run may have a million of them. */
export const NOTHING: readonly never[] = [];

const LONGEST_KEY = 2000;
const MOST_KEYS = 2000;

/** Remembers a function's answers for short texts, and forgets them all when it has too many. */
export function memoised<Value>(compute: (text: string) => Value): (text: string) => Value {
  let known = new Map<string, Value>();
  return (text) => {
    if (text.length > LONGEST_KEY) return compute(text);
    let value = known.get(text);
    if (value === undefined) {
      // A cleared map would keep its old tables alive until the next full garbage collection.
      if (known.size >= MOST_KEYS) known = new Map();
      known.set(text, (value = compute(text)));
    }
    return value;
  };
}

/** One copy of a name that comes again and again. It takes no more memory, and is quicker to look up. */
export const interned: (name: string) => string = memoised((name) => name);

/** Remembers a function's result for each object, for as long as the object lives. */
export function perObject<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined && !known.has(key)) known.set(key, (value = compute(key)));
    return value as Value;
  };
}
