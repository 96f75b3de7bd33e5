/** Plain JSON-like data. */
export type Data = Record<string, unknown>;

/** Looks at the prototype chain's length, not its identity, because tests pass in objects from another realm. */
export function isPlainObject(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

export const isArray = (value: unknown): value is unknown[] => Array.isArray(value);
export const isSet = (value: unknown): value is Set<unknown> =>
  Object.prototype.toString.call(value) === "[object Set]";
const isObject = (value: unknown): value is Data => typeof value === "object" && value !== null;
const UNSAFE_KEYS = new Set(["__proto__", "constructor", "prototype"]);

/** Copies arrays and plain objects. As in Foundry, anything else, a Set included, is kept by reference. */
export function deepClone<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (!isPlainObject(value)) return value;
  const copy: Data = {};
  for (const key in value) {
    const inner = value[key];
    if (key !== "__proto__") copy[key] = typeof inner === "object" ? deepClone(inner) : inner;
  }
  return copy as T;
}

export const duplicate = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T;

export function deepEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (isArray(a) && isArray(b)) return a.length === b.length && a.every((entry, i) => deepEqual(entry, b[i]));
  if (!isPlainObject(a) || !isPlainObject(b)) return false;
  return Object.keys({ ...a, ...b }).every((key) => deepEqual(a[key], b[key]));
}

export function getProperty(object: unknown, path: string): unknown {
  if (!path || !isObject(object)) return undefined;
  if (path in object) return object[path];
  return path.split(".").reduce<unknown>((at, key) => (isObject(at) && key in at ? at[key] : undefined), object);
}

export const hasProperty = (object: unknown, path: string): boolean => getProperty(object, path) !== undefined;

export function setProperty(object: object, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.some((key) => UNSAFE_KEYS.has(key))) return false;
  const last = keys.pop() ?? path;
  const target = keys.reduce((at, key) => (at[key] ??= {}) as Data, object as Data);
  if (last in target && target[last] === value) return false;
  target[last] = value;
  return true;
}

export function deleteProperty(object: object, path: string): boolean {
  const dot = path.lastIndexOf(".");
  const target = dot < 0 ? object : getProperty(object, path.slice(0, dot));
  const key = path.slice(dot + 1);
  return isObject(target) && key in target && Reflect.deleteProperty(target, key);
}

export function expandObject(object: object): Data {
  const expand = (value: unknown): unknown => {
    if (isArray(value)) return value.map(expand);
    return isPlainObject(value) ? expandObject(value) : value;
  };
  const expanded: Data = {};
  for (const key of Object.keys(object)) {
    const value = expand((object as Data)[key]);
    if (key.includes(".")) setProperty(expanded, key, value);
    else if (!UNSAFE_KEYS.has(key)) expanded[key] = value;
  }
  return expanded;
}

export function flattenObject(object: object): Data {
  const flat: Data = {};
  for (const [key, value] of Object.entries(object)) {
    if (!isPlainObject(value) || isEmpty(value)) flat[key] = value;
    else for (const [inner, leaf] of Object.entries(flattenObject(value))) flat[`${key}.${inner}`] = leaf;
  }
  return flat;
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (isArray(value)) return !value.length;
  if (isPlainObject(value)) return !Object.keys(value).length;
  return isObject(value) && value.size === 0;
}

export interface MergeOptions {
  insertKeys?: boolean;
  insertValues?: boolean;
  overwrite?: boolean;
  recursive?: boolean;
  inplace?: boolean;
  performDeletions?: boolean;
}

export function mergeObject<T extends object>(original: T, other: object = {}, options: MergeOptions = {}): T & Data {
  const { insertKeys = true, insertValues = true, overwrite = true, recursive = true, performDeletions } = options;
  const merge = (target: Data, from: Data, insert: boolean): Data => {
    for (const key of Object.keys(from)) {
      const value = from[key];
      const current = target[key];
      if (performDeletions && key.startsWith("-=")) Reflect.deleteProperty(target, key.slice(2));
      else if (performDeletions && key.startsWith("==")) target[key.slice(2)] = value;
      else if (recursive && isPlainObject(value) && isObject(current) && !isArray(current)) {
        merge(current, value, insertValues);
      } else if (key in target ? overwrite : insert)
        target[key] = isPlainObject(value) ? merge({}, value, true) : value;
    }
    return target;
  };
  const target = options.inplace === false ? expandObject(original) : (original as Data);
  return merge(target, expandObject(other), insertKeys) as T & Data;
}

export function diffObject(original: object, other: object, { inner = false } = {}): Data {
  const difference: Data = {};
  for (const [key, value] of Object.entries(other)) {
    const before = (original as Data)[key];
    if (inner && !(key in original)) continue;
    if (isPlainObject(before) && isPlainObject(value)) {
      const nested = diffObject(before, value, { inner });
      if (!isEmpty(nested)) difference[key] = nested;
    } else if (!deepEqual(before, value)) difference[key] = value;
  }
  return difference;
}

/** Applies an expanded change in place: objects merge, arrays are replaced, `-=key` deletes and `==key` replaces. */
export function applyChange(target: Data, change: Data): Data {
  for (const [spelt, value] of Object.entries(change)) {
    const key = spelt.replace(/^[-=]=/, "");
    if (key === "__proto__" || value === undefined) continue;
    const current = spelt === key && Object.hasOwn(target, key) ? target[key] : undefined;
    if (spelt.startsWith("-=")) Reflect.deleteProperty(target, key);
    else if (isPlainObject(value)) target[key] = applyChange(isPlainObject(current) ? current : {}, value);
    else target[key] = deepClone(value);
  }
  return target;
}
