// One record for each kind of result: what an ability does besides damage, healing and modifiers.
import { parseFormula } from "../../../table/engine/formula.ts";
import { note } from "../../../table/engine/run.ts";
import { giveEffect, shiftPool, shiftStock } from "../changes.ts";
import { flatOf } from "../character/stats.ts";
import { rollDice } from "../checks/dice.ts";
import { inPushOrder, pushFighter } from "../combat/pushing.ts";
import { UNARMED } from "../combat/weapons.ts";
import { afflict, type Duration } from "../conditions/afflict.ts";
import { type Condition, conditionLabel, CONDITIONS, isCondition, CONDITION_NAMES } from "../conditions/conditions.ts";
import { cure, isMagical } from "../conditions/cure.ts";
import { endEffects, expiryAfter } from "../conditions/effects.ts";
import type { Context } from "../context.ts";
import { type Fighter, stacksOf } from "../fighter.ts";
import { playFallenEvent } from "../wounds/collapse.ts";
import { isStirring } from "../wounds/fallen.ts";
import { keepConcentration, loseWounds, regainWounds, restoreWounds } from "../wounds/wounds.ts";
import { type AbilityResult, words } from "./ability.ts";
import { interrupt } from "./interrupts.ts";
import { isTagged } from "./nature.ts";
import { type TargetOutcome, tnOf } from "./outcomes.ts";
import type { AbilityUse, Blow } from "./use.ts";
import { summon } from "./placing.ts";

interface Case {
  ctx: Context;
  use: AbilityUse;
  target: Fighter;
  result: AbilityResult;
  value: number;
}

export interface ResultRule {
  /**
   * `blow` alters the attack, spell or roll that an interrupt answers. Only a `target` result can be turned on the
   * user.
   */
  affects: "target" | "user" | "opponent" | "blow";
  /** The fields that the item sheet shows: what `what` names, the `value` that a blank stands for, and `turns`. */
  fields: {
    what?: "condition" | "optionalCondition" | "conditions" | "effects" | "item" | "creature" | "weapon";
    value?: number;
    turns?: true;
  };
  /** What the forecast's tactics use it for. `measured` is learnt by playing it. */
  worth: "measured" | "heals" | "cures" | "guards";
  /** The order of its targets, where that matters. */
  inOrder?(ctx: Context, user: Fighter, targets: readonly Fighter[], value: number): Fighter[];
  apply(given: Case): void;
}

function inflict({ ctx, use, target, result: { what = "", turns }, value }: Case): void {
  if (!isCondition(what)) return;
  const { user, extended = 0, link, ability } = use;
  const blow: Blow = { total: value };
  if (target !== user) interrupt(ctx, "afflicted", target, user, [what], blow);
  if (blow.negated) return;
  // A condition from a boost or rider that has `until` ends with the encounter.
  const until = ability.until && ["boost", "rider"].includes(ability.moment) ? "encounter" : undefined;
  const term: Duration = { turns: turns ? turns + extended : undefined, until, link, magical: ability.magical };
  if (!afflict(ctx, target, what, value, term)) return;
  const { retest, testsConcentration } = CONDITIONS[what];
  if (retest) {
    const amount = tnOf(ctx, use, target);
    giveEffect(ctx, target, {
      id: retest.effect,
      label: conditionLabel(what),
      amount,
      from: user.uuid,
      until: "dismissed",
    });
  }
  if (testsConcentration) keepConcentration(ctx, target, false);
}

function shiftAp({ ctx, use: { ability }, target, value }: Case): void {
  if (value < 0 && !target.active) {
    // AP taken outside the target's turn are deducted from its next turn.
    const modifiers = [{ id: ability.id, label: ability.name, stat: "ap" as const, value }];
    giveEffect(ctx, target, { id: `${ability.slug}-ap`, label: ability.name, modifiers, ...expiryAfter(target, 1) });
  } else if (target.fighting) shiftPool(ctx, target, "ap", value);
  note(ctx.run, target, value < 0 ? "IRONTITHE.Note.losesAp" : "IRONTITHE.Note.gainsAp", { ap: Math.abs(value) });
}

/** The conditions that a result names and its ability can cure. Whatever frees from Pinned frees from Grappled. */
function curable({ use: { ability }, target, result }: Case): Condition[] {
  const listed = words(result.what).filter(isCondition);
  const alike = CONDITION_NAMES.filter((one) => listed.some((other) => other === CONDITIONS[one].countsAs));
  const named = [...new Set([...listed, ...alike])];
  return isTagged(ability, "mundane") ? named.filter((condition) => !isMagical(target, condition)) : named;
}

function relieve(given: Case): void {
  const { ctx, use, target } = given;
  const { user } = use;
  const held = curable(given).filter((what) => stacksOf(target, what) > 0);
  const options = held.toReversed().map((id) => ({ id, label: conditionLabel(id) }));
  const choice = { name: `relieve:${target.uuid}`, by: user, text: { key: "IRONTITHE.Offer.relieve" }, options };
  const chosen = (held.length > 1 ? ctx.run.choose([choice])[1] : held[0]) ?? "";
  if (isCondition(chosen)) cure(ctx, target, chosen);
}

export const RESULTS: Record<AbilityResult["do"], ResultRule> = {
  /** Adds stacks. */
  condition: {
    affects: "target",
    fields: { what: "condition", value: 1, turns: true },
    worth: "measured",
    apply: inflict,
  },
  /** Removes `value` stacks in all, starting with the first of the conditions that is held. */
  cure: {
    affects: "target",
    fields: { what: "conditions", value: Infinity },
    worth: "cures",
    apply(given) {
      const { ctx, target, value } = given;
      curable(given).reduce((left, condition) => left - cure(ctx, target, condition, left), value);
      if (isStirring(target) && stacksOf(target, "unconscious") === 0) playFallenEvent(ctx, target, "wake");
    },
  },
  /** Removes one of the conditions, with all its stacks. The user chooses among those that are held. */
  relieve: { affects: "target", fields: { what: "conditions" }, worth: "cures", apply: relieve },
  ap: { affects: "target", fields: { value: 1 }, worth: "measured", apply: shiftAp },
  /** Takes Wounds, ignoring Mitigation. */
  wounds: {
    affects: "target",
    fields: { value: 1 },
    worth: "measured",
    apply: ({ ctx, use, target, value }) => void loseWounds(ctx, target, value, ["ability"], use.user),
  },
  /** Heals all Wounds. */
  restore: {
    affects: "target",
    fields: {},
    worth: "heals",
    apply: ({ ctx, target }) => restoreWounds(ctx, target),
  },
  /** The user regains `value` percent of the damage dealt. */
  drain: {
    affects: "user",
    fields: { value: 100 },
    worth: "measured",
    apply({ ctx, use: { user, dealt = 0 }, value }) {
      if (dealt > 0) regainWounds(ctx, user, Math.floor((dealt * value) / 100));
    },
  },
  /** Pushes by `value` feet, or pulls if it is negative. */
  push: {
    affects: "target",
    fields: { value: 5 },
    worth: "measured",
    inOrder: inPushOrder,
    apply: ({ ctx, use, target, value }) => pushFighter(ctx, use.user, target, value),
  },
  stabilise: {
    affects: "target",
    fields: {},
    worth: "measured",
    apply: ({ ctx, target }) => playFallenEvent(ctx, target, "stabilise"),
  },
  /** Ends the effects whose ids are in `what`, or else every spell on the target. */
  dispel: {
    affects: "target",
    fields: { what: "effects" },
    worth: "measured",
    apply: ({ ctx, target, result: { what } }) =>
      endEffects(ctx, target, ({ id, magical }) => (what ? words(what).includes(id) : magical)),
  },
  /** Gives `value` of the item whose slug is `what`. */
  item: {
    affects: "target",
    fields: { what: "item", value: 1 },
    worth: "measured",
    apply: ({ ctx, target, result: { what = "" }, value }) => shiftStock(ctx, target, what, value),
  },
  /** Places `value` of the creature named `what`, for as long as the ability lasts. */
  summon: {
    affects: "user",
    fields: { what: "creature", value: 1 },
    worth: "measured",
    apply: ({ ctx, use, result: { what = "" }, value }) => summon(ctx, use, what, value),
  },
  /** The user attacks the target at once, unarmed or with the melee weapon in hand. */
  strike: {
    affects: "opponent",
    fields: { what: "weapon" },
    worth: "measured",
    apply: ({ ctx, use, target, result }) =>
      void ctx.nested.strikeBack(ctx, use, target, result.what === "unarmed" ? UNARMED : undefined),
  },
  negate: {
    affects: "blow",
    fields: {},
    worth: "guards",
    apply({ ctx, use: { blow }, target }) {
      if (blow) blow.negated = true;
      note(ctx.run, target, "IRONTITHE.Note.negated");
    },
  },
  halve: {
    affects: "blow",
    fields: {},
    worth: "measured",
    apply: ({ use: { blow, ability } }) => blow && (blow.halved = ability.name),
  },
  reduce: {
    affects: "blow",
    fields: { value: 0 },
    worth: "measured",
    apply: ({ use: { blow }, value }) => blow && (blow.reduced = (blow.reduced ?? 0) + value),
  },
  /** Leaves the holder with `value` Wounds. */
  survive: {
    affects: "blow",
    fields: { value: 1 },
    worth: "measured",
    apply: ({ use: { blow }, value }) => blow && (blow.survives = Math.max(1, value)),
  },
  /** Gives the roll Disadvantage. */
  hinder: {
    affects: "blow",
    fields: {},
    worth: "measured",
    apply: ({ use: { blow, ability } }) => blow && (blow.hindered = ability.name),
  },
  /** Rolls again. A second failure gives the condition in `what`. */
  reroll: {
    affects: "blow",
    fields: { what: "optionalCondition" },
    worth: "measured",
    apply: ({ use: { blow }, result: { what = "" } }) => blow && (blow.reroll = what),
  },
};

function valueFor(
  ctx: Context,
  { user, ability, blow }: AbilityUse,
  source: string | undefined,
  kind?: "harm",
): number | undefined {
  if (!source) return undefined;
  const formula = parseFormula(source);
  const bonus = flatOf(formula, user, ctx.house, ability.points, blow?.total);
  const totals = formula.dice.map(
    (group, place) =>
      rollDice(ctx, user, { name: "extra", ...group, bonus: place ? 0 : bonus }, ability.name, null, kind).total,
  );
  return totals.length > 0 ? totals.reduce((sum, total) => sum + total) : bonus;
}

const befalls = ({ on }: AbilityResult, { success, fumble }: Omit<TargetOutcome, "target">) =>
  on ? { always: true, failure: !success, fumble, ordinary: success && !fumble }[on] : success;

export function applyResults(ctx: Context, use: AbilityUse, landings: readonly TargetOutcome[]): void {
  const overall = { success: landings.some(({ success }) => success), fumble: landings.some(({ fumble }) => fumble) };
  for (const result of use.ability.results ?? []) {
    const rule = RESULTS[result.do];
    const onUser = result.self === true || rule.affects === "user";
    const fallen = onUser
      ? befalls(result, overall)
        ? [{ target: use.user }]
        : []
      : landings.filter((one) => befalls(result, one));
    if (fallen.length === 0) continue;
    const hurtsUser = result.do === "wounds" && fallen.every(({ target }) => target === use.user);
    const value = valueFor(ctx, use, result.value, hurtsUser ? "harm" : undefined) ?? rule.fields.value ?? 0;
    const targets = fallen.map(({ target }) => target);
    for (const target of rule.inOrder?.(ctx, use.user, targets, value) ?? targets)
      rule.apply({ ctx, use, target, result, value });
  }
}
