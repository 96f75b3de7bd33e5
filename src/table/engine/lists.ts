export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** The total of parts, faces or anything else with a value. */
export const sumOf = (terms: readonly { value: number }[]): number =>
  terms.reduce((total, { value }) => total + value, 0);

/** A record with an entry for each key. */
export const recordOf = <const K extends string, V>(keys: readonly K[], make: (key: K) => V) =>
  Object.fromEntries(keys.map((key) => [key, make(key)])) as Record<K, V>;

export const keysOf = <T extends object>(record: T) => Object.keys(record) as (keyof T & string)[];

/** A copy with only these fields. */
export const fieldsOf = <T extends object, const K extends keyof T & string>(from: T, keys: readonly K[]) =>
  recordOf(keys, (key) => from[key]) as Pick<T, K>;
