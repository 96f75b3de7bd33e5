// Performances and persuasion.
import { words } from "../abilities/ability.ts";
import { resolveAbility } from "../abilities/deliver.ts";
import type { AbilityUse } from "../abilities/use.ts";
import { giveEffect, payAp, writeCounter } from "../changes.ts";
import { explainAp } from "../character/derive.ts";
import { testAgainst } from "../checks/tests.ts";
import { endEffects, expiryAfter, linkTo } from "../conditions/effects.ts";
import type { Context } from "../context.ts";
import { counterOf, has } from "../fighter.ts";

export const performanceAp = (ctx: Context, { user, ability }: AbilityUse): number =>
  words(ability.tags).includes("whole-turn") ? explainAp(user, ctx.house).total : 0;

/** The targets' effects last as long as an effect on the performer. */
export function performance(ctx: Context, use: AbilityUse): boolean {
  const { user, ability, targets } = use;
  const { slug, name, img, turns } = ability;
  payAp(ctx, user, performanceAp(ctx, use));
  const id = `performs-${slug}`;
  endEffects(ctx, user, (effect) => effect.id === id);
  giveEffect(ctx, user, {
    id,
    label: "IRONTITHE.Effect.performing",
    note: name,
    img,
    traits: ["broken-by-silenced", "broken-by-stunned"],
    sustains: { upkeep: 0, bearers: targets.map(({ uuid }) => uuid) },
    ...(turns ? expiryAfter(user, turns) : { until: "encounter" }),
  });
  return resolveAbility(ctx, { ...use, link: linkTo(user, id) });
}

/** With `wears-down`, the user's test gains 1 for each consecutive attempt against this target. */
export function wearDown(ctx: Context, use: AbilityUse): boolean {
  const [target] = use.targets;
  if (!target) return false;
  const counter = `encounter:worn:${use.ability.slug}` as const;
  const bonus = has(use.user, "wears-down") ? counterOf(target, counter) + 1 : 0;
  const held = resolveAbility(ctx, { ...use, ability: { ...use.ability, bonus: String(bonus) } });
  writeCounter(ctx, target, counter, held ? bonus : 0);
  return held;
}

const MIRROR_DV = 12;

/** An onlooker who wins the plain contest must still pass an Awareness test. */
export function mirror(ctx: Context, use: AbilityUse): boolean {
  const spec = { what: "awareness", tags: ["resist"], other: use.user };
  return resolveAbility(ctx, use) || use.targets.every((one) => !testAgainst(ctx, one, spec, MIRROR_DV).success);
}
