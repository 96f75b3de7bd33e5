// A zone acts on someone who enters it or starts a turn in it, at most once a turn.
import { reportHeading } from "../../../table/engine/run.ts";
import { resolveAbility } from "../abilities/deliver.ts";
import { selectTargets } from "../abilities/perform.ts";
import { shiftCounter } from "../changes.ts";
import { useCounter } from "../limits.ts";
import { linkTo } from "../conditions/effects.ts";
import type { Context } from "../context.ts";
import { counterOf, type Fighter, isGone } from "../fighter.ts";
import { castAgain } from "../magic/cast.ts";

export const makerOf = ({ participants }: Context, tie: string): Fighter | undefined =>
  participants.find((one) => one.effects.some(({ id }) => linkTo(one, id) === tie));

/** `tie` names the zone, which is `named` on a card that is not its own. Returns whether it acted. */
export function feelZone(ctx: Context, target: Fighter, tie: string, named = false): boolean {
  const user = makerOf(ctx, tie);
  const effect = user?.effects.find(({ id }) => linkTo(user, id) === tie);
  const { zone, serial } = effect?.placed ?? {};
  if (!user || !zone || isGone(target)) return false;
  const { ability } = zone;
  const felt = useCounter("turn", `zone:${user.uuid}:${serial}`);
  if (selectTargets(user, ability, [target]).length === 0 || (target.fighting && counterOf(target, felt) > 0))
    return false;
  if (target.fighting) shiftCounter(ctx, target, felt, 1);
  // One who still bears its modifiers has nothing more to resist, unless it does more than that.
  const isBorne = target.effects.some(({ inside }) => inside === tie);
  if (isBorne && !(ability.damage ?? ability.healing ?? ability.results)) return false;
  if (named) reportHeading(ctx.run, target, ability.name);
  // What befell the user as it was made does not happen again.
  const results = ability.results?.filter((result) => !result.self && result.do !== "summon");
  const use = { user, ability: { ...ability, results }, targets: [target], zone: tie, link: effect?.sustains && tie };
  if (zone.cast) castAgain(ctx, use, zone.cast);
  else resolveAbility(ctx, use);
  return true;
}
