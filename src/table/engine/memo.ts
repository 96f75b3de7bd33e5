interface Known<K, V> {
  get(key: K): V | undefined;
  set(key: K, value: V): unknown;
}

/** Works out each answer once. For pure functions of a key from a small set. */
export function memo<K, V>(work: (key: K) => V, known: Known<K, V> = new Map()): (key: K) => V {
  return (key) => {
    let value = known.get(key);
    if (value === undefined) known.set(key, (value = work(key)));
    return value;
  };
}

/** As `memo`, for data that never changes, such as an ability. Each answer is kept only as long as its data is. */
export const memoOn = <K extends object, V>(work: (data: K) => V): ((data: K) => V) => memo(work, new WeakMap<K, V>());
