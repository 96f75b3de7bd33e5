// Using an ability: its targets and cost, then its procedure or its data.
import { allOf, gated, type Requirement } from "../../../table/engine/gate.ts";
import { reportHeading } from "../../../table/engine/run.ts";
import { payAp, apRequirement } from "../changes.ts";
import { holds, valueOf } from "../character/stats.ts";
import { attack } from "../combat/attack.ts";
import { inSight } from "../combat/hiding.ts";
import { MELEE_REACH } from "../combat/weapons.ts";
import { weaponOf } from "../combat/wielding.ts";
import { breakCover } from "../conditions/effects.ts";
import type { Context } from "../context.ts";
import type { Fighter } from "../fighter.ts";
import { askGm } from "../procedures/consult.ts";
import { playProcedure } from "../procedures/index.ts";
import { PROCEDURE_REQUIREMENTS } from "../procedures/requirements.ts";
import { freeOf, inRange, need } from "../requirements.ts";
import { type HeldAbility, words, joinsRolls } from "./ability.ts";
import { afterRoll, type Declared, joinRoll, priceRequirements } from "./boosts.ts";
import { isSpentOn, payFor, spendOn, costRequirements } from "./costs.ts";
import { resolveAbility, testAndDeliver } from "./deliver.ts";
import { conditionsStopping, isHostile, isTagged } from "./nature.ts";
import { type AbilityUse, type ActOptions, tagsOf } from "./use.ts";
import { litBy, putOut } from "./light.ts";
import { apCost } from "./price.ts";
import { leavesZone, siteRequirements } from "./placing.ts";
import { type AttackInput, attackRequirements } from "../combat/approach.ts";
import { skillRequirement } from "../checks/tests.ts";

/** A boost or rider joins an ability only if its `when` names one of the ability's tags. */
function declareAction(ctx: Context, { user, ability, targets, options }: AbilityUse): Declared {
  const opposed = ability.test === "contest" ? ["opposed", ...words(ability.skill)] : [];
  const other = targets[0];
  return {
    situation: {
      self: user,
      other,
      tags: ["ability", ...tagsOf(ability), ...opposed],
      switches: options,
      extra: undefined,
    },
    ability,
    ap: valueOf(ability.ap, user, ctx.house, ability.points),
    candidates: user.abilities.filter((one) => joinsRolls(one) && !holds(one.when, { self: user, other, tags: [] })),
  };
}

function performAction(ctx: Context, given: AbilityUse): boolean {
  const { user, ability, targets, options } = given;
  const lit = litBy(user, ability);
  if (lit) {
    payAp(ctx, user, apCost(ctx, user, ability));
    putOut(ctx, user, lit, options?.now);
    return true;
  }
  const declared = declareAction(ctx, given);
  const { situation } = declared;
  const joined = joinRoll(ctx, declared);
  spendOn(ctx, ability, targets);
  if (isHostile(ability)) breakCover(ctx, situation);
  const use = { user, ability, targets, options, extra: situation.extra, other: given.other, blow: given.blow };
  const success =
    ability.narrative === true || carryOut(ctx, use, (reached) => afterRoll(ctx, situation, joined, reached));
  return success && isTagged(ability, "ask-gm") ? askGm(ctx, use) : success;
}

function carryOut(ctx: Context, use: AbilityUse, after: (reached: readonly Fighter[]) => void): boolean {
  const { ability, targets } = use;
  const succeeded = ability.procedure ? playProcedure(ctx, use, ability.procedure) : undefined;
  const reached = succeeded === undefined ? testAndDeliver(ctx, use) : succeeded ? targets : [];
  after(reached);
  return succeeded ?? (reached.length > 0 || (targets.length === 0 && leavesZone(use)));
}

function asAttack(ctx: Context, { user, ability, options, blow }: AbilityUse): AttackInput | undefined {
  if (ability.test !== "attack" || ability.procedure) return undefined;
  return { ...options, weapon: weaponOf(ctx, user, ability), counter: blow !== undefined };
}

export function performAbility(ctx: Context, use: AbilityUse): boolean {
  const { user, ability } = use;
  if (isTagged(ability, "scroll")) return ctx.nested.readScroll(ctx, use);
  const strike = asAttack(ctx, use);
  if (strike) return attack(ctx, user, use.targets, strike);
  if (ability.moment === "action") return performAction(ctx, use);
  const prose = ability.narrative ? ability.text : undefined;
  reportHeading(ctx.run, user, ability.name, prose);
  payFor(ctx, user, ability);
  if (ability.narrative) return true;
  return ability.procedure ? playProcedure(ctx, use, ability.procedure) : resolveAbility(ctx, use);
}

const fits = (user: Fighter, { only }: HeldAbility, other: Fighter) => holds(only, { self: user, other, tags: [] });

/** Narrows the fighters that were picked or gathered to those whom an ability may touch. */
export function selectTargets(user: Fighter, ability: HeldAbility, picked: readonly Fighter[]): readonly Fighter[] {
  const { target = "self", area = 0 } = ability;
  if (target === "self") return [user];
  if (isTagged(ability, "or-self") && !picked.some((one) => fits(user, ability, one))) return [user];
  const sided = (other: Fighter) => target !== (other.side === user.side ? "enemies" : "allies");
  return area > 0 || target !== "chosen" ? picked.filter((one) => sided(one) && fits(user, ability, one)) : picked;
}

/** `targets` are those that `selectTargets` gave. */
export function targetRequirements(user: Fighter, ability: HeldAbility, targets: readonly Fighter[]): Requirement[] {
  const { target = "self", area = 0, range = 0, count = 0, name: what } = ability;
  if (target === "self") return [];
  const most = count || (target === "chosen" && area === 0 ? 1 : Infinity);
  return [
    need("targets", targets.length <= most, "TooManyTargets", { what, count: most }),
    ...targets.map((other) =>
      allOf([
        need("targets", fits(user, ability, other), "WrongTarget", { what, target: other.name }),
        isSpentOn(ability, other) && need("uses", false, "SpentOn", { what, target: other.name }),
        (target === "chosen" || range + area > 0) && inRange(user, other, Math.max(MELEE_REACH, range + area)),
        target === "chosen" && area === 0 && !isTagged(ability, "unseen-target") && inSight(user, other),
      ]),
    ),
  ];
}

/** The words of a `when` whose failing has a reason of its own. */
const REASONS: Partial<Record<string, string>> = {
  "!self:fighting": "InFight",
  "!self:pressed": "Pressed",
  "!self:pinned": "HeldFast",
  "!self:grappled": "HeldFast",
  "other:burning": "NotBurning",
};

function momentRequirement({ when, name: what }: HeldAbility, situation: Parameters<typeof holds>[1]): Requirement {
  if (holds(when, situation)) return undefined;
  const failed = when?.split(" ").find((word) => !holds(word, situation));
  return need("state", false, REASONS[failed ?? ""] ?? "NotNow", { name: situation.self.name, what });
}

/** All that an ability requires but its price. */
export function useRequirements(
  ctx: Context,
  user: Fighter,
  picked: readonly Fighter[],
  ability: HeldAbility,
  options?: ActOptions,
): Requirement[] {
  const { name: what, target, narrative, test, procedure = "" } = ability;
  const [tags, targets] = [words(ability.tags), selectTargets(user, ability, picked)];
  const [other] = isTagged(ability, "or-self") ? targets : picked;
  return [
    freeOf(user, conditionsStopping(ability)),
    momentRequirement(ability, { self: user, other, tags }),
    ...targetRequirements(user, ability, targets),
    target === "chosen" &&
      !narrative &&
      test !== "attack" &&
      need("targets", targets.length > 0 || leavesZone({ ability, options }), "NoTarget", { what }),
    Object.hasOwn(PROCEDURE_REQUIREMENTS, procedure) &&
      PROCEDURE_REQUIREMENTS[procedure]?.({ user, ability, targets, options }, ctx),
    ...siteRequirements(user, ability, options?.site),
  ];
}

function payingFor(ctx: Context, use: AbilityUse): Requirement[] {
  const { user, ability, targets } = use;
  if (isTagged(ability, "scroll")) return ctx.nested.scrollRequirements(ctx, use);
  const strike = asAttack(ctx, use);
  if (strike) return attackRequirements(ctx, user, targets, strike);
  if (litBy(user, ability)) return [apRequirement(user, apCost(ctx, user, ability))];
  const training = !ability.narrative && skillRequirement(ctx, user, ability, targets);
  if (ability.moment !== "action") return [...costRequirements(ctx, user, ability), training];
  return [...priceRequirements(ctx, declareAction(ctx, use)), training];
}

export const actRequirements = (
  ctx: Context,
  user: Fighter,
  picked: readonly Fighter[],
  ability: HeldAbility,
  options?: ActOptions,
): Requirement[] => [
  allOf(useRequirements(ctx, user, picked, ability, options)),
  allOf(payingFor(ctx, { user, ability, targets: selectTargets(user, ability, picked), options })),
];

/** Uses an ability as its holder's own action. */
export const playAct = (
  ctx: Context,
  user: Fighter,
  picked: readonly Fighter[],
  ability: HeldAbility,
  options?: ActOptions,
): boolean => performAbility(ctx, { user, ability, targets: selectTargets(user, ability, picked), options });

export const act = gated(actRequirements, playAct);
