// A test that someone asks for from a sheet or a macro.
import { Refusal } from "../../../table/engine/text.ts";
import { afterRoll, joinRoll } from "../abilities/boosts.ts";
import { shrugsOff } from "../conditions/afflict.ts";
import { requireFreeOf } from "../abilities/costs.ts";
import type { RollOptions } from "./dice.ts";
import type { Context, Fighter } from "../fighter.ts";
import type { Situation } from "../character/stats.ts";
import { contest, nameOf, rollTest, testAgainst, testTags, type Trial } from "./tests.ts";

export interface TestOrder extends RollOptions {
  what: string;
  points?: number;
  dv?: number;
  /** Against a creature, before its Resist bonus. */
  tn?: number;
  /** Against a character, who chooses if there are several. */
  defences?: string[];
}

/** What a GM may still ask of someone who lies senseless. */
const INVOLUNTARY = ["physique", "willpower", "resolve"];

export function test(ctx: Context, by: Fighter, targets: readonly Fighter[], order: TestOrder): boolean {
  const { what, points, dv, tn, defences = [] } = order;
  if (ctx.skills[what]?.use === "passive") throw new Refusal("IRONTITHE.Refusal.Passive", { skill: nameOf(ctx, what) });
  requireFreeOf(ctx, by, INVOLUNTARY.includes(what) ? [] : ["unconscious"]);
  const opposed = dv === undefined && targets.length > 0;
  const tags = [...(opposed ? ["opposed"] : []), ...(points === 0 ? ["outside-field"] : [])];
  const situation: Situation = { self: by, other: targets[0], tags: testTags(ctx, { what, tags }), switches: order };
  const joined = joinRoll(ctx, situation, 0);
  const trial: Trial = { what, points, options: order, extra: situation.extra, tags: situation.tags };
  const won: Fighter[] = [];
  if (!opposed) {
    const success = dv === undefined ? rollTest(ctx, by, trial).natural !== 1 : testAgainst(ctx, by, trial, dv).success;
    if (success) won.push(by);
  } else {
    const opposing = { ...trial, tags: undefined, control: joined.some(({ control }) => control) };
    const against = (target: Fighter) => {
      if (shrugsOff(ctx, target, situation.tags, nameOf(ctx, what))) return;
      if (contest(ctx, by, target, opposing, defences, tn).success) won.push(target);
    };
    // A lone roll stays outside any target's part of the log, so that it survives a change of target.
    if (targets.length === 1) targets.forEach(against);
    else ctx.run.each(targets, against);
  }
  afterRoll(ctx, situation, joined, won);
  return won.length > 0;
}
