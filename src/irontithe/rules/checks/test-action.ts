// A test that someone asks for from a sheet or a macro.
import { type Requirement, firm } from "../../../table/engine/gate.ts";
import type { Ability, HeldAbility } from "../abilities/ability.ts";
import { afterRoll, joinRoll, priceRequirements } from "../abilities/boosts.ts";
import { deliver } from "../abilities/deliver.ts";
import { isHostile, isTagged } from "../abilities/nature.ts";
import { testSpecOf } from "../abilities/outcomes.ts";
import { useRequirements } from "../abilities/perform.ts";
import { tagsOf } from "../abilities/use.ts";
import { holds, type RollOptions, type Situation, valueOf } from "../character/stats.ts";
import { shrugsOff } from "../conditions/afflict.ts";
import { conditionsBarring } from "../conditions/conditions.ts";
import { breakCover } from "../conditions/effects.ts";
import type { Context, OnTargets } from "../context.ts";
import { type Fighter, pointsIn, isHelpless } from "../fighter.ts";
import { sway } from "../party/attitude.ts";
import { freeOf, need } from "../requirements.ts";
import { contest, rollTest, skillLabel, testAgainst, type TestSpec, testTags, trainingRequirement } from "./tests.ts";

export interface TestInput extends RollOptions {
  what: string;
  points?: number;
  dv?: number;
  /** Against a creature, before its Resist bonus. */
  tn?: number;
  /** Against a character, who chooses if there are several. */
  defences?: string[];
  /** The skill's abilities that `isTestAbility`, unlocked or not. */
  abilities?: HeldAbility[];
}

/** The tests that an Unconscious fighter can still make. */
const INVOLUNTARY = ["physique", "willpower", "resolve"];

/** The points in one field of Knowledge that give a test the tag `field-<points>`. */
const FIELD_RANKS = [3, 6, 9];

export const isTestAbility = (ability: Ability): boolean =>
  isTagged(ability, "plain-test") || isTagged(ability, "combat-test");

/** The ability that an opposed test amounts to: the highest that is unlocked, or else the lowest. */
function abilityTested(by: Fighter, targets: readonly Fighter[], { what, dv, abilities = [] }: TestInput) {
  if (dv !== undefined || targets.length === 0) return undefined;
  const situation = { self: by, other: targets[0], tags: [] };
  const fitting = abilities
    .filter((ability) => (by.fighting || isTagged(ability, "plain-test")) && holds(ability.when, situation))
    .sort((a, b) => (a.rank ?? 1) - (b.rank ?? 1));
  return fitting.findLast(({ rank = 1 }) => rank <= pointsIn(by, what)) ?? fitting[0];
}

function declareTest(ctx: Context, by: Fighter, targets: readonly Fighter[], input: TestInput) {
  const { what, points = 0, dv } = input;
  const opposed = dv === undefined && targets.length > 0;
  const ability = abilityTested(by, targets, input);
  const fields = FIELD_RANKS.filter((rank) => rank <= points).map((rank) => `field-${rank}`);
  const tags = [...(opposed ? ["opposed"] : []), ...fields, ...(ability ? tagsOf(ability) : [])];
  const situation: Situation = { self: by, other: targets[0], tags: testTags(ctx, { what, tags }), switches: input };
  return { situation, ability, opposed, ap: valueOf(ability?.ap, by, ctx.house, pointsIn(by, what)) };
}

export const testRequirements: OnTargets<TestInput, Requirement[]> = (ctx, by, targets, input) => {
  const { what, points, defences = [] } = input;
  const declared = declareTest(ctx, by, targets, input);
  const { name = "", rank = 1 } = declared.ability ?? {};
  const slots = { name: by.name, what: name, rank, source: skillLabel(ctx, what) };
  const rivals = declared.opposed ? targets.filter((one) => !isHelpless(one)) : [];
  return [
    // What the first point gives can be tried untrained.
    need("state", rank === 1 || rank <= pointsIn(by, what), "Unclicked.locked", slots),
    ...(declared.ability
      ? useRequirements(ctx, by, targets, declared.ability)
      : [freeOf(by, INVOLUNTARY.includes(what) ? [] : conditionsBarring("act"))]),
    firm(need("state", ctx.skills[what]?.use !== "passive", "Passive", { skill: slots.source })),
    ...priceRequirements(ctx, declared),
    trainingRequirement(ctx, by, what, points),
    ...rivals.flatMap((rival) => defences.map((defence) => trainingRequirement(ctx, rival, defence))),
  ];
};

export function test(ctx: Context, by: Fighter, targets: readonly Fighter[], input: TestInput): boolean {
  const { what, points, dv, tn, defences = [] } = input;
  const declared = declareTest(ctx, by, targets, input);
  const { situation, ability, opposed } = declared;
  const joined = joinRoll(ctx, declared);
  const use = ability && { user: by, ability, targets, extra: situation.extra };
  if (ability && isHostile(ability)) breakCover(ctx, situation);
  const extra = use ? testSpecOf(ctx, use).extra : situation.extra;
  const spec: TestSpec = { what, points, options: input, extra, tags: situation.tags };
  const won: Fighter[] = [];
  if (!opposed) {
    const success = dv === undefined ? rollTest(ctx, by, spec).natural !== 1 : testAgainst(ctx, by, spec, dv).success;
    if (success) won.push(by);
  } else {
    const opposing = { ...spec, tags: undefined, control: ability?.control ?? joined.some(({ control }) => control) };
    const against = (target: Fighter) => {
      if (shrugsOff(ctx, target, situation.tags, skillLabel(ctx, what))) return;
      const { success } = contest(ctx, by, target, opposing, defences, tn);
      if (success) won.push(target);
      sway(ctx, by, target, what, success);
    };
    // A lone roll stays outside any target's part of the log, so that it survives a change of target.
    if (targets.length === 1) targets.forEach(against);
    else ctx.run.each(targets, against);
  }
  const outcomes = targets.map((target) => ({ target, success: won.includes(target) }));
  if (use) deliver(ctx, use, outcomes);
  afterRoll(ctx, situation, joined, won);
  return won.length > 0;
}
