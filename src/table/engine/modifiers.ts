// The one evaluator of modifiers. Its list feeds the sheet's tooltips, the dialog's toggles, the card and the odds.
import type { Part } from "./lines.ts";

/** `S` is the ruleset's stats. */
export interface Modifier<S extends string> {
  id: string;
  label: string;
  stat: S;
  value: number;
  dice?: number;
  /** 1 for Advantage, -1 for Disadvantage. */
  edge?: number;
  /** Tags that must all hold, separated by spaces. `a|b` is either, and `!a` is not. */
  when?: string;
  /** It depends on the fiction, so it is off until someone switches it on. */
  toggle?: boolean;
}

/** The ids that the one who rolls has switched away from their default. */
export interface Switches {
  on?: readonly string[];
  off?: readonly string[];
}

export type Predicate<S> = (situation: S) => boolean;

/** Returns a function that tests `when` strings, compiling each only once. */
export function conditionals<S>(
  tag: (name: string) => Predicate<S>,
): (when: string | undefined, situation: S) => boolean {
  const compiled = new Map<string, Predicate<S>>();
  const literal = (word: string): Predicate<S> => {
    if (!word.startsWith("!")) return tag(word);
    const negated = tag(word.slice(1));
    return (situation) => !negated(situation);
  };
  const either = (a: Predicate<S>, b: Predicate<S>) => (situation: S) => a(situation) || b(situation);
  const both = (a: Predicate<S>, b: Predicate<S>) => (situation: S) => a(situation) && b(situation);
  const clause = (words: string) => words.split("|").map(literal).reduce(either);
  return (when, situation) => {
    if (!when) return true;
    let predicate = compiled.get(when);
    if (!predicate) compiled.set(when, (predicate = when.trim().split(/\s+/).map(clause).reduce(both)));
    return predicate(situation);
  };
}

export class Tally {
  total = 0;
  dice = 0;
  advantage = false;
  disadvantage = false;
  /** Null when nobody will read them. */
  readonly parts: Part[] | null;

  constructor(explained: boolean) {
    this.parts = explained ? [] : null;
  }

  /** Any Advantage and any Disadvantage cancel. */
  get keep(): "high" | "low" | undefined {
    return this.advantage === this.disadvantage ? undefined : this.advantage ? "high" : "low";
  }

  /** Adds a term that cannot be switched. */
  add(label: string, value: number, edge = 0, dice = 0): void {
    if (value === 0 && edge === 0 && dice === 0) return;
    this.#count(value, edge, dice);
    this.parts?.push({ label, value, ...(edge && { edge }), ...(dice && { dice }) });
  }

  /** Whether a modifier could count or be listed. */
  heeds({ toggle }: Modifier<string>, switches?: Switches): boolean {
    return !toggle || this.parts !== null || switches?.on !== undefined;
  }

  /** Adds a modifier whose `when` holds. One that is switched off stays in the list, so that it can be explained. */
  take(modifier: Modifier<string>, switches?: Switches, secret?: string): void {
    const { id, label, value, edge, dice } = modifier;
    const on = modifier.toggle ? switches?.on?.includes(id) : !switches?.off?.includes(id);
    if (on) this.#count(value, edge ?? 0, dice ?? 0);
    this.parts?.push({ id: switches && id, label, value, edge, dice, off: on ? undefined : true, secret });
  }

  #count(value: number, edge: number, dice: number): void {
    this.total += value;
    this.dice += dice;
    if (edge > 0) this.advantage = true;
    else if (edge < 0) this.disadvantage = true;
  }
}
