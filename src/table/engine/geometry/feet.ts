// The lengths that rules name without measuring.

export const SQUARE_FEET = 5;

/** The feet to someone on another floor: beyond every range, and unlike Infinity a number that a card can store. */
export const OTHER_FLOOR = Number.MAX_SAFE_INTEGER;
