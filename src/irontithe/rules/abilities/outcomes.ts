// An ability's test, and how it turns out for each target.
import { valueOf } from "../character/stats.ts";
import { contest, forceResistance, testAgainst, type TestSpec } from "../checks/tests.ts";
import { shrugsOff } from "../conditions/afflict.ts";
import { getsPastImmunity } from "../conditions/immunity.ts";
import type { Context } from "../context.ts";
import { type Fighter, pointsIn } from "../fighter.ts";
import { CHARACTERISTICS } from "../terms.ts";
import type { Hit } from "../wounds/damage.ts";
import { type HeldAbility, words } from "./ability.ts";
import { USUAL_SKILL } from "./defaults.ts";
import { interrupt } from "./interrupts.ts";
import { inflictedTags, isTagged } from "./nature.ts";
import { type AbilityUse, type Blow, tagsOf } from "./use.ts";
import { recordOf } from "../../../table/engine/lists.ts";

/** How an ability's test turned out for one target. */
export interface TargetOutcome extends Hit {
  success: boolean;
  fumble?: boolean;
}

export const landedOn = (landings: readonly TargetOutcome[]): Fighter[] =>
  landings.filter(({ success }) => success).map(({ target }) => target);

const RESISTED = "IRONTITHE.Verdict.resisted";

export function testSpecOf(ctx: Context, { user, ability, options, extra: joined = [] }: AbilityUse): TestSpec {
  const value = valueOf(ability.bonus, user, ctx.house, ability.points);
  const edge = isTagged(ability, "advantage") ? 1 : undefined;
  const own = value || edge ? [{ id: ability.id, label: ability.name, stat: "test" as const, value, edge }] : [];
  const extra = [...own, ...joined];
  const what = ability.skill ?? USUAL_SKILL;
  // An ability tests the skill that grants it, even a passive one.
  return { what, points: pointsIn(user, what), tags: tagsOf(ability), options, extra, control: ability.control };
}

const NOBODY = {
  characteristics: recordOf(CHARACTERISTICS, () => 0),
  skills: {},
  maxWounds: 0,
};

/** An ability's TN. Against a creature the user rolls and adds their own numbers, so the TN then leaves those out. */
export function tnOf(ctx: Context, { user, ability, options, blow }: AbilityUse, target?: Fighter): number {
  if (options?.dv !== undefined || !ability.tn) return options?.dv ?? ctx.house.defaultTn;
  return ability.test === "resist" && target?.creature
    ? valueOf(ability.tn, NOBODY, ctx.house)
    : valueOf(ability.tn, user, ctx.house, ability.points, blow?.total);
}

/** Checks a target's immunity to a spell or blast, then offers its reactions. Returns null if either stops it. */
export function offerDefence(
  ctx: Context,
  { user, ability }: AbilityUse,
  target: Fighter,
  tags: readonly string[],
  total = 0,
): Blow | null {
  const blow: Blow = { total };
  const hostile = Boolean(ability.damage ?? ability.resist ?? ability.test);
  if (target === user || !hostile) return blow;
  // Immunity to the effects does not stop damage that is dealt whether or not they are resisted.
  // Immunity to one thing that it inflicts is checked as that is inflicted.
  const inflicted = inflictedTags(ability);
  const kinds = tags.filter((tag) => !inflicted.includes(tag));
  const reaches = ability.resist === "effects" || getsPastImmunity(ability, target, kinds);
  if (!reaches && shrugsOff(ctx, target, kinds, ability.name)) return null;
  if (ability.area && (ability.damage ?? ability.moment === "action")) interrupt(ctx, "area", target, user, tags, blow);
  else if (!ability.area && tags.includes("spell")) interrupt(ctx, "spellHit", target, user, tags, blow);
  return blow.negated ? null : blow;
}

/** Why a target takes only half of an ability's damage, if it does. */
export const halvedBy = ({ resist }: HeldAbility, success: boolean, { halved }: Blow): string | undefined =>
  success || resist === "effects" ? halved : RESISTED;

export function testTargets(ctx: Context, use: AbilityUse): TargetOutcome[] {
  const { user, ability, targets } = use;
  if (ability.test === "dv") {
    const { success, fumble } = testAgainst(ctx, user, { ...testSpecOf(ctx, use), other: use.other }, tnOf(ctx, use));
    return targets.map((target) => ({ target, success, fumble }));
  }
  const landings: TargetOutcome[] = [];
  ctx.run.each(targets, (target) => {
    const blow = ability.test === "attack" ? { total: 0 } : offerDefence(ctx, use, target, tagsOf(ability));
    if (!blow) return;
    const resolve = ability.test === "resist" ? forceResistance : ability.test === "contest" ? contest : undefined;
    const tested = resolve?.(ctx, user, target, testSpecOf(ctx, use), words(ability.defence), tnOf(ctx, use, target));
    const success = tested?.success ?? true;
    landings.push({ target, success, fumble: tested?.fumble, halved: halvedBy(ability, success, blow) });
  });
  return landings;
}
