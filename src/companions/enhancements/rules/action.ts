// An action as a list of typed inputs and a rule. ../actions.ts generates its ActionDefinition, with the dialog and the
// macro call, from that.
import type { Requirement } from "../../../table/engine/gate.ts";
import type { Context } from "./context.ts";
import type { Consumable, Fighter, Power, Spell, Weapon } from "./fighter.ts";
import type { RuleResult } from "../../../table/engine/run.ts";

interface Owned {
  weapon: Weapon;
  spell: Spell;
  entry: Power;
  consumable: Consumable;
}

/** A count or a flag with its default, a list of choices that starts with the default, or one of the actor's things. */
export type Input = number | boolean | readonly string[] | keyof Owned;
export type Inputs = Record<string, Input>;

export type Values<I extends Inputs> = {
  [K in keyof I]: I[K] extends keyof Owned
    ? Owned[I[K]] | undefined
    : I[K] extends readonly (infer Choice)[]
      ? Choice
      : I[K] extends number
        ? number
        : boolean;
};

export interface ActionSpec<I extends Inputs = Inputs> {
  inputs: I;
  /** The input that a row of the sheet fills. It names the card. */
  subject?: string;
  /** Which inputs the dialog asks this actor for; by default all but the subject. */
  asks?(who: Fighter, values: Values<I>): Partial<Record<keyof I, boolean>>;
  targeted?: boolean;
  /** It has a speed factor, which Quick Recovery can shorten. */
  timed?: boolean;
  /** Only the GM sees the roll. */
  blind?: boolean;
  /** It is a change by hand, and posts no card. */
  quiet?: boolean;
  /** It rolls no d20. */
  plain?: boolean;
  /** What the gate checks as it begins. */
  requires?(ctx: Context, values: Values<I>): Requirement[];
  play(ctx: Context, values: Values<I>): RuleResult;
}

/** Lets each action keep its own type of inputs. */
export const actionSpec = <const I extends Inputs>(given: ActionSpec<I>): ActionSpec => given;
