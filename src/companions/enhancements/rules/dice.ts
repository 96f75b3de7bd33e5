// Rolls, checks and verdicts.
import { dropEffect, shift } from "../../../table/engine/changes.ts";
import { effectOf, counterOf } from "../../../table/engine/state.ts";
import { parseFormula } from "../../../table/engine/formula.ts";
import type { Amendment } from "../../../table/engine/lines.ts";
import type { Tally } from "../../../table/engine/modifiers.ts";
import { reportVerdict } from "../../../table/engine/rulings.ts";
import { showFaces } from "../../../table/engine/run.ts";
import { type Context, once } from "./context.ts";
import type { Fighter } from "./fighter.ts";
import { playFortunes, fortunesOn, isSacrificed, naturalOf, type Throw } from "./fortune.ts";
import { addGrants, addPenalty, tallyOf } from "./powers.ts";
import { type Attribute, type Discipline, term } from "./terms.ts";

export interface Rolled {
  thrown: Throw;
  /** The dice alone, as fortune has left them. */
  natural: number;
  total: number;
  buttons: Amendment[];
}

export type RollName = "attack" | "check" | "damage" | "speed" | "amount";

export function roll(
  ctx: Context,
  who: Fighter,
  name: RollName,
  label: string,
  formula: string,
  tally = tallyOf(),
  { defender, costly = name === "speed" }: Pick<Throw, "defender" | "costly"> = {},
): Rolled {
  const { run } = ctx;
  const { count, dice, fixed } = parseFormula(formula);
  tally.add(term("base"), fixed);
  const faces = dice.flatMap((group, place) =>
    showFaces(run.roll(who, { name, ...group, bonus: place ? 0 : tally.total }), group),
  );
  const slot = run.slot(`fortune-${name}`, who);
  const thrown: Throw = { who, name, slot, faces, parts: [], defender, costly, guard: 0 };
  if (count > 0) playFortunes(ctx, thrown);
  const buttons = count > 0 ? fortunesOn(ctx, thrown) : [];
  const natural = naturalOf(thrown);
  const total = natural + tally.total;
  const parts = [...thrown.parts, ...(tally.parts ?? [])];
  run.lines?.push({ type: "roll", who: who.uuid, slot, label, faces, parts, total, amendments: buttons });
  return { thrown, natural, total, buttons };
}

/** An amount that the one who rolls it wants low, such as their own bleeding. */
export const rollWantedLow = (ctx: Context, who: Fighter, what: string, formula: string): number =>
  roll(ctx, who, "amount", term(what), formula, undefined, { costly: true }).total;

export const FOCUS = "focus";

/** Adds the bonus of Mental Focus if it was set on one of these, and wears it down. */
export function addFocus({ run }: Context, who: Fighter, tally: Tally, kinds: readonly string[]): void {
  const effect = effectOf(who, FOCUS);
  if (!effect || !kinds.some((kind) => term(kind) === effect.note)) return;
  tally.add(effect.label, counterOf(who, FOCUS));
  shift(run, who, "counters", FOCUS, -1);
  if (counterOf(who, FOCUS) === 0) dropEffect(run, who, FOCUS);
}

/** The dialog's one-off bonus goes to the first d20 of the one who acts. */
export function d20(
  ctx: Context,
  who: Fighter,
  name: "attack" | "check",
  label: string,
  tally: Tally,
  defender?: Fighter,
): Rolled {
  if (who === ctx.actor && once(ctx, "bonus")) tally.add("IRONTITHE.Modifier.oneOff", ctx.bonus);
  return roll(ctx, who, name, label, "1d20", tally, { defender });
}

const HAMPERED: readonly unknown[] = ["acrobatics", "athletics"];

export interface Check {
  /** Without one it is a check of the attribute alone. */
  discipline?: Discipline;
  attribute: Attribute;
  tags?: readonly string[];
  /** Further parts, by label. */
  parts?: Record<string, number>;
}

export function checkBonus(
  who: Fighter,
  { discipline, attribute, tags = [], parts = {} }: Check,
  off?: readonly string[],
): Tally {
  const tally = tallyOf({
    ...(discipline && { [discipline]: who.disciplines[discipline] }),
    [attribute]: who.attributes[attribute],
  });
  for (const { kind, penalty } of HAMPERED.includes(discipline) ? who.armour : []) {
    addPenalty(tally, who, "armourPenalty", penalty, { tags, subject: kind });
  }
  for (const [label, value] of Object.entries(parts)) tally.add(label, value);
  return addGrants(tally, who, ["check"], { tags: [...tags, discipline ?? attribute], off });
}

export function check(ctx: Context, who: Fighter, given: Check): Rolled {
  const tally = checkBonus(who, given, who === ctx.actor ? ctx.off : undefined);
  const kind = given.discipline ?? given.attribute;
  addFocus(ctx, who, tally, [kind]);
  return d20(ctx, who, "check", term(kind), tally);
}

const SUCCESS = ["IRONTITHE.Verdict.success", "IRONTITHE.Verdict.failure"] as const;

export interface Hurdle {
  label: string;
  value: number;
  /** The one whose number it is, and where it comes from. */
  owner?: Fighter;
  tally?: Tally;
}

export const difficulty = (value: number): Hurdle => ({ label: term("dc"), value });

/** Gives the verdict on a roll, as allies and the GM have left it. */
export function meets(
  ctx: Context,
  rolled: Rolled,
  hurdle: Hurdle,
  sure = false,
  labels: readonly [string, string] = SUCCESS,
): boolean {
  const { thrown, total, buttons } = rolled;
  const { label, owner, tally } = hurdle;
  const value = hurdle.value + thrown.guard;
  const success = (sure || total >= value) && !isSacrificed(ctx, thrown, buttons);
  const parts = tally?.parts && [
    ...tally.parts,
    ...(thrown.guard ? [{ label: term("fortune"), value: thrown.guard }] : []),
  ];
  return reportVerdict(ctx.run, owner ?? thrown.who, success, {
    labels,
    against: { label, value, secret: owner?.uuid },
    parts,
  });
}

const HIT = ["IRONTITHE.Verdict.hit", "IRONTITHE.Verdict.miss"] as const;
export const CRITICAL = 20;

/** The verdict on an attack roll. A critical always hits. */
export const isHit = (ctx: Context, rolled: Rolled, hurdle: Hurdle, critical = rolled.natural >= CRITICAL): boolean =>
  meets(ctx, rolled, hurdle, critical, HIT);

export interface Tested {
  success: boolean;
  total: number;
  /** By how much it beat the DC. It is negative exactly when the check failed. */
  margin: number;
}

export function test(ctx: Context, who: Fighter, given: Check, dc: number): Tested {
  const rolled = check(ctx, who, given);
  const success = meets(ctx, rolled, difficulty(dc));
  const { total } = rolled;
  return { success, total, margin: success ? Math.max(0, total - dc) : Math.min(-1, total - dc) };
}
