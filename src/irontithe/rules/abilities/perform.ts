// Using an ability: its targets and cost, then its procedure or its data.
import { holds, type Situation, valueOf } from "../character/stats.ts";
import { attack } from "../combat/attack.ts";
import { MELEE_REACH } from "../combat/weapons.ts";
import { weaponOf } from "../combat/wielding.ts";
import { conditionsBarring } from "../conditions/conditions.ts";
import type { Context } from "../context.ts";
import type { Fighter } from "../fighter.ts";
import { procedureOf } from "../procedures/index.ts";
import { type HeldAbility, words } from "./ability.ts";
import { afterRoll, joinAction } from "./boosts.ts";
import { forbid, payFor, requireFreeOf, requireRange, spendUses } from "./costs.ts";
import { resolveAbility, testAndDeliver } from "./deliver.ts";
import { type AbilityUse, type ActOptions, tagsOf } from "./use.ts";

function performAction(ctx: Context, given: AbilityUse): boolean {
  const { user, ability, targets, options } = given;
  const opposed = ability.test === "contest" ? ["opposed", ...words(ability.skill)] : [];
  const tags = ["ability", ...tagsOf(ability), ...opposed];
  const situation: Situation = { self: user, other: targets[0], tags, switches: options };
  const joined = joinAction(ctx, situation, valueOf(ability.ap, user, ctx.house, ability.points));
  spendUses(ctx, user, ability);
  if (ability.narrative) return true;
  const use = { user, ability, targets, options, extra: situation.extra, other: given.other, blow: given.blow };
  const succeeded = ability.procedure ? procedureOf(ability.procedure)(ctx, use) : undefined;
  const reached = succeeded === undefined ? testAndDeliver(ctx, use) : succeeded ? targets : [];
  afterRoll(ctx, situation, joined, reached);
  return succeeded ?? reached.length > 0;
}

export function performAbility(ctx: Context, use: AbilityUse): boolean {
  const { user, ability } = use;
  if (ability.test === "attack" && !ability.procedure) {
    return attack(ctx, user, use.targets, {
      ...use.options,
      weapon: weaponOf(ctx, user, ability),
      counter: use.blow !== undefined,
    });
  }
  if (ability.moment === "action") return performAction(ctx, use);
  const prose = ability.narrative ? ability.text : undefined;
  ctx.run.lines?.push({ type: "heading", who: user.uuid, label: ability.name, prose });
  payFor(ctx, user, ability);
  if (ability.narrative) return true;
  return ability.procedure ? procedureOf(ability.procedure)(ctx, use) : resolveAbility(ctx, use);
}

/** Narrows the fighters that were picked or gathered to those whom an ability may touch. */
export function selectTargets(
  ctx: Context,
  user: Fighter,
  ability: HeldAbility,
  picked: readonly Fighter[],
): readonly Fighter[] {
  const { target = "self", area = 0, range = 0, count = 0, name } = ability;
  if (target === "self") return [user];
  const fits = (other: Fighter) => holds(ability.only, { self: user, other, tags: [] });
  const sided = (other: Fighter) => target !== (other.side === user.side ? "enemies" : "allies");
  const targets = area > 0 || target !== "chosen" ? picked.filter((other) => sided(other) && fits(other)) : picked;
  const most = count || (target === "chosen" && area === 0 ? 1 : Infinity);
  if (targets.length > most) forbid(ctx, "TooManyTargets", { what: name, count: most });
  for (const other of targets) {
    if (!fits(other)) forbid(ctx, "WrongTarget", { what: name, target: other.name });
    if (target === "chosen" || range + area > 0) requireRange(ctx, user, other, Math.max(MELEE_REACH, range + area));
  }
  return targets;
}

/** An ability that its holder sets out to use. */
export function act(
  ctx: Context,
  user: Fighter,
  picked: readonly Fighter[],
  ability: HeldAbility,
  options?: ActOptions,
): boolean {
  const tags = words(ability.tags);
  if (!tags.includes("helpless"))
    requireFreeOf(ctx, user, conditionsBarring(tags.includes("mental") ? "act" : "exert"));
  if (!holds(ability.when, { self: user, other: picked[0], tags }))
    forbid(ctx, "NotNow", { name: user.name, what: ability.name });
  const targets = selectTargets(ctx, user, ability, picked);
  if (targets.length === 0 && ability.target === "chosen" && !ability.narrative && ability.test !== "attack") {
    forbid(ctx, "NoTarget", { what: ability.name });
  }
  return performAbility(ctx, { user, ability, targets, options });
}
