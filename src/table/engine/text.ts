/** Values for the slots of a language string. A string that starts with "IRONTITHE." is itself translated. */
export type Slots = Record<string, string | number>;

/** A sentence that each reader translates: a language key and its slots. */
export interface Text {
  key: string;
  slots?: Slots;
}

/** An action that the rules do not allow. It is thrown before anything is written. */
export class Refusal extends Error {
  readonly text: Text;

  constructor(key: string, slots?: Slots) {
    super(key);
    this.name = "Refusal";
    this.text = { key, slots };
  }
}

/** Gives undefined in place of a refusal. */
export function unlessRefused<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
