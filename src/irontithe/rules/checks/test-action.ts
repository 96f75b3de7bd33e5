// A test that someone asks for from a sheet or a macro.
import type { Requirement } from "../../../table/engine/gate.ts";
import { Refusal } from "../../../table/engine/text.ts";
import { afterRoll, joinRoll } from "../abilities/boosts.ts";
import type { RollOptions, Situation } from "../character/stats.ts";
import { shrugsOff } from "../conditions/afflict.ts";
import { conditionsBarring } from "../conditions/conditions.ts";
import type { Context } from "../context.ts";
import type { Fighter } from "../fighter.ts";
import { freeOf } from "../requirements.ts";
import { contest, rollTest, skillLabel, testAgainst, type TestSpec, testTags } from "./tests.ts";

export interface TestInput extends RollOptions {
  what: string;
  points?: number;
  dv?: number;
  /** Against a creature, before its Resist bonus. */
  tn?: number;
  /** Against a character, who chooses if there are several. */
  defences?: string[];
}

/** The tests that an Unconscious fighter can still make. */
const INVOLUNTARY = ["physique", "willpower", "resolve"];

export const testRequirements = (
  _ctx: Context,
  by: Fighter,
  _targets: readonly Fighter[],
  { what }: TestInput,
): Requirement[] => [freeOf(by, INVOLUNTARY.includes(what) ? [] : conditionsBarring("act"))];

export function test(ctx: Context, by: Fighter, targets: readonly Fighter[], input: TestInput): boolean {
  const { what, points, dv, tn, defences = [] } = input;
  if (ctx.skills[what]?.use === "passive")
    throw new Refusal("IRONTITHE.Refusal.Passive", { skill: skillLabel(ctx, what) });
  const opposed = dv === undefined && targets.length > 0;
  const tags = [...(opposed ? ["opposed"] : []), ...(points === 0 ? ["outside-field"] : [])];
  const situation: Situation = { self: by, other: targets[0], tags: testTags(ctx, { what, tags }), switches: input };
  const joined = joinRoll(ctx, situation, 0);
  const spec: TestSpec = { what, points, options: input, extra: situation.extra, tags: situation.tags };
  const won: Fighter[] = [];
  if (!opposed) {
    const success = dv === undefined ? rollTest(ctx, by, spec).natural !== 1 : testAgainst(ctx, by, spec, dv).success;
    if (success) won.push(by);
  } else {
    const opposing = { ...spec, tags: undefined, control: joined.some(({ control }) => control) };
    const against = (target: Fighter) => {
      if (shrugsOff(ctx, target, situation.tags, skillLabel(ctx, what))) return;
      if (contest(ctx, by, target, opposing, defences, tn).success) won.push(target);
    };
    // A lone roll stays outside any target's part of the log, so that it survives a change of target.
    if (targets.length === 1) targets.forEach(against);
    else ctx.run.each(targets, against);
  }
  afterRoll(ctx, situation, joined, won);
  return won.length > 0;
}
