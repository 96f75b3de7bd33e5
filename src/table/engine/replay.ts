// Plays a rule against a log of faces and answers, as far as the log reaches. Entries are found by key and not by
// position, so answers may arrive in any order, and an amended card keeps the dice that it has already rolled.
import type { Line, Price } from "./lines.ts";
import type { Choice, Dice, Run } from "./run.ts";
import type { Change, Participant } from "./state.ts";

export interface LogEntry {
  key: string;
  faces?: number[];
  /** The option taken, or an amendment's value. A slot may have several. */
  answer?: string;
  /** What the answerer had of all that the answer costs, at the time of answering. It is paid from these. */
  means?: [group: Price["group"], key: string, value: number][];
  /** The roll is in the chat message. */
  shown?: boolean;
}

export interface RollNeed {
  key: string;
  who: string;
  dice: Dice;
  /** The executor rolls it, and players are not shown it. */
  gm?: boolean;
}

export interface ChoiceNeed extends Omit<Choice, "by"> {
  key: string;
  who: string;
}

export type Need = RollNeed | ChoiceNeed;

export interface Replayed {
  /** Undefined while the rule waits. */
  success: boolean | undefined;
  needs: Need[];
  rolls: (RollNeed & { faces: number[] })[];
  lines: Line[];
  changes: Change[];
}

/** A roll's key without its number of dice. A roll that grows or shrinks on a replay keeps the faces that it has. */
export const rollOf = (key: string): string => key.replace(/\|\d+(d\d+)(\+\d+)?$/, "|$1");

export interface Manner {
  /** It never waits: missing dice show a middling face, and open questions are listed and passed on. */
  guessing?: boolean;
  unasked?: readonly string[];
  /** Every open question is passed on, and none is listed. */
  passing?: boolean;
}

const WAIT = new Error("The rule is waiting for a roll or an answer.");

class Replay implements Run {
  readonly lines: Line[] = [];
  readonly changes: Change[] = [];
  readonly needs: Need[] = [];
  readonly rolls: Replayed["rolls"] = [];
  readonly unasked: readonly string[];
  readonly #passing: boolean;
  readonly #log: readonly LogEntry[];
  readonly #places = new Map<string, number[]>();
  readonly #faces = new Map<string, LogEntry[]>();
  readonly #guessing: boolean;
  readonly #seen = new Map<string, number>();
  #scope = "";

  constructor(log: readonly LogEntry[], { guessing = false, unasked = [], passing = false }: Manner) {
    this.#log = log;
    this.unasked = unasked;
    this.#passing = passing;
    this.#guessing = guessing;
    for (const entry of log) {
      const roll = rollOf(entry.key);
      if (entry.faces) this.#faces.set(roll, [...(this.#faces.get(roll) ?? []), entry]);
    }
    log.forEach(({ key }, place) => this.#places.set(key, [...(this.#places.get(key) ?? []), place]));
  }

  #stem(name: string, who: Participant): string {
    return `${this.#scope}${name}|${who.uuid}`;
  }

  #peek(name: string, who: Participant): string {
    const stem = this.#stem(name, who);
    return `${stem}|${this.#seen.get(stem) ?? 0}`;
  }

  slot(name: string, who: Participant): string {
    const key = this.#peek(name, who);
    const stem = this.#stem(name, who);
    this.#seen.set(stem, (this.#seen.get(stem) ?? 0) + 1);
    return key;
  }

  #entries(key: string): LogEntry[] {
    return (this.#places.get(key) ?? []).flatMap((place) => this.#log[place] ?? []);
  }

  roll(by: Participant, dice: Dice): readonly number[] {
    const { count, sides, explode } = dice;
    const slot = this.slot(dice.name, by);
    const key = `${slot}|${count}d${sides}${explode ? "x" : ""}`;
    const faces: number[] = [];
    const part = (size: number): Dice => (size === count ? dice : { ...dice, count: size, keep: undefined, bonus: 0 });
    const entries = this.#faces.get(rollOf(key)) ?? [];
    for (const { key: logged, faces: rolled = [] } of entries) {
      const used = explode ? rolled : rolled.slice(0, count - faces.length);
      this.rolls.push({ key: logged, who: by.uuid, dice: explode ? dice : part(used.length), faces: used });
      if (faces.push(...used) >= count) return faces;
    }
    const missing = count - faces.length;
    if (this.#guessing) return [...faces, ...Array<number>(missing).fill(Math.ceil(sides / 2))];
    const rest = entries.length > 0 ? `${slot}|${missing}d${sides}+${faces.length}` : key;
    return this.#wait([{ key: rest, who: by.uuid, dice: part(missing) }]);
  }

  choose(choices: readonly Choice[]): [Choice, string] {
    const asked = choices.map((choice) => {
      const key = this.#peek(choice.name, choice.by);
      // An amendment can take away an option that was chosen earlier; the question is then put again.
      const stands = (place: number) => choice.options.some(({ id }) => id === this.#log[place]?.answer);
      return { choice, key, place: this.#places.get(key)?.findLast(stands) ?? Infinity };
    });
    const isUnasked = ({ choice }: { choice: Choice }) => this.unasked.includes(choice.by.uuid);
    const [first] = asked.toSorted((a, b) => a.place - b.place || Number(isUnasked(b)) - Number(isUnasked(a)));
    const passes = first !== undefined && (this.#passing || isUnasked(first));
    const entry = first && this.#log[first.place];
    if (!entry && !passes)
      this.needs.push(...asked.map(({ choice: { by, ...rest }, key }) => ({ ...rest, key, who: by.uuid })));
    const answer = entry?.answer ?? (this.#guessing || passes ? first?.choice.options.at(-1)?.id : undefined);
    if (!first || answer === undefined) throw WAIT;
    const { name, by, text, options } = first.choice;
    if (isUnasked(first)) {
      const amendments = options.flatMap(({ id, label }) => (id === answer ? [] : { value: id, text: { key: label } }));
      this.lines.push({ type: "note", who: by.uuid, gm: true, text, slot: first.key, amendments });
    }
    this.slot(name, by);
    for (const [group, key, value] of entry?.means ?? []) by[group][key] = value;
    return [first.choice, answer];
  }

  each<P extends Participant>(participants: readonly P[], step: (participant: P) => void): void {
    const outer = this.#scope;
    let waiting = false;
    for (const participant of participants) {
      this.#scope = `${outer}${participant.uuid}/`;
      try {
        step(participant);
      } catch (error) {
        if (error !== WAIT) throw error;
        waiting = true;
      }
    }
    this.#scope = outer;
    if (waiting) throw WAIT;
  }

  amended(slot: string): readonly string[] {
    return this.#entries(slot).flatMap(({ answer }) => answer ?? []);
  }

  record(change: Change): void {
    this.changes.push(change);
  }

  #wait(needs: Need[]): never {
    this.needs.push(...needs);
    throw WAIT;
  }
}

export function replay(rule: (run: Run) => boolean, log: readonly LogEntry[], manner: Manner = {}): Replayed {
  const run = new Replay(log, manner);
  let success: boolean | undefined;
  try {
    success = rule(run);
  } catch (error) {
    if (error !== WAIT) throw error;
  }
  const { needs, rolls, lines, changes } = run;
  return { success, needs, rolls, lines, changes };
}

/** The participant whose answer a log key holds. */
export const answererOf = (key: string): string | undefined => key.split("|")[1];
