// Plain JSON, which is all that Foundry stores and sends.

/** Whether two values would be stored alike. The order of their keys counts. */
export const isSameJson = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** A copy without the keys that are undefined. */
export const asJson = (value: object): unknown => JSON.parse(JSON.stringify(value));
