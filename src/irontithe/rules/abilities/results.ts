// The small things that an ability does besides damage, healing and modifiers.
import { parseFormula } from "../../../table/engine/formula.ts";
import { note } from "../../../table/engine/run.ts";
import { type Result, words } from "./ability.ts";
import { attack } from "../combat/attack.ts";
import { addEffect, shiftPool, shiftStock } from "../changes.ts";
import { stabilise, wake } from "../wounds/collapse.ts";
import { afflict, cure, DREAD, type Term } from "../conditions/afflict.ts";
import { rollDice } from "../checks/dice.ts";
import { endEffects, lasting } from "../conditions/effects.ts";
import { isStirring } from "../wounds/fallen.ts";
import { type Context, type Fighter, has, isHelpless, stacksOf, woundsOf } from "../fighter.ts";
import { type Blow, interrupt } from "./interrupts.ts";
import { type Landing, tagsOf, tnOf, type Use } from "./perform.ts";
import { flatOf, modifiersOf } from "../character/stats.ts";
import { conditionLabel, isCondition } from "../terms.ts";
import { UNARMED, weaponInHand } from "../combat/weapons.ts";
import { keepConcentration, loseWounds, regainWounds } from "../wounds/wounds.ts";

interface Case {
  ctx: Context;
  use: Use;
  target: Fighter;
  result: Result;
  /** Undefined where the result gives none. */
  value: number | undefined;
}

function inflict({ ctx, use, target, result: { what = "", turns }, value = 1 }: Case): void {
  if (!isCondition(what)) return;
  const { user, extended = 0, link, ability } = use;
  const blow: Blow = { total: value };
  if (target !== user) interrupt(ctx, "afflicted", target, user, [what], blow);
  if (blow.negated) return;
  // What a lingering boost or rider inflicts does not outlast the encounter.
  const until = ability.until && ["boost", "rider"].includes(ability.moment) ? "encounter" : undefined;
  const term: Term = { turns: turns ? turns + extended : undefined, until, link, magical: ability.magical };
  if (afflict(ctx, target, what, value, term) && what === "fear") {
    addEffect(ctx, target, {
      id: DREAD,
      label: conditionLabel(what),
      amount: tnOf(ctx, use, target),
      until: "dismissed",
    });
    keepConcentration(ctx, target, false);
  }
}

function shiftAp({ ctx, use: { ability }, target, value = 1 }: Case): void {
  if (value < 0 && !target.active) {
    // AP taken from someone who waits for their turn come out of that turn.
    const modifiers = [{ id: ability.id, label: ability.name, stat: "ap", value }];
    addEffect(ctx, target, { id: `${ability.slug}-ap`, label: ability.name, modifiers, ...lasting(target, 1) });
  } else if (target.fighting) shiftPool(ctx, target, "ap", value);
  note(ctx.run, target, value < 0 ? "IRONTITHE.Note.losesAp" : "IRONTITHE.Note.gainsAp", { ap: Math.abs(value) });
}

function relieve({ ctx, use: { user }, target, result }: Case): void {
  const held = words(result.what).filter((what) => isCondition(what) && stacksOf(target, what) > 0);
  const options = held.toReversed().map((id) => ({ id, label: conditionLabel(id) }));
  const choice = { name: `relieve:${target.uuid}`, by: user, text: { key: "IRONTITHE.Offer.relieve" }, options };
  const chosen = (held.length > 1 ? ctx.run.choose([choice])[1] : held[0]) ?? "";
  if (isCondition(chosen)) cure(ctx, target, chosen);
}

/** An attack that an ability makes at once, with the ability's modifiers. Gives whether it hit. */
export function strikeBack(
  ctx: Context,
  { user, ability }: Use,
  target: Fighter,
  weapon = weaponInHand(user),
): boolean {
  if (isHelpless(target) || isHelpless(user)) return false;
  const extra = modifiersOf(ability, user, ctx.house);
  return attack(ctx, user, [target], { weapon, counter: true, free: true, tags: tagsOf(ability), extra });
}

const HANDLERS: Record<Result["do"], (given: Case) => void> = {
  condition: inflict,
  cure({ ctx, target, result, value = Infinity }) {
    words(result.what)
      .filter(isCondition)
      .reduce((left, condition) => left - cure(ctx, target, condition, left), value);
    if (isStirring(target) && stacksOf(target, "unconscious") === 0) wake(ctx, target);
  },
  relieve,
  ap: shiftAp,
  wounds: ({ ctx, use, target, value = 1 }) => void loseWounds(ctx, target, value, ["ability"], use.user),
  restore: ({ ctx, target }) => regainWounds(ctx, target, target.maxWounds - woundsOf(target)),
  drain({ ctx, use: { user, dealt = 0 }, value = 100 }) {
    if (dealt > 0) regainWounds(ctx, user, Math.floor((dealt * value) / 100));
  },
  push({ ctx, target, value = 5 }) {
    const feet = has(target, "immovable") ? Math.floor(Math.abs(value) / 2) : Math.abs(value);
    note(ctx.run, target, value < 0 ? "IRONTITHE.Note.pulled" : "IRONTITHE.Note.pushed", { feet });
  },
  stabilise({ ctx, target }) {
    stabilise(ctx, target);
  },
  dispel({ ctx, target, result: { what } }) {
    endEffects(ctx, target, ({ id, magical }) => (what ? words(what).includes(id) : magical));
  },
  item({ ctx, target, result: { what = "" }, value = 1 }) {
    shiftStock(ctx, target, what, value);
  },
  strike({ ctx, use, target, result }) {
    strikeBack(ctx, use, target, result.what === "unarmed" ? UNARMED : undefined);
  },
  negate({ ctx, use: { blow }, target }) {
    if (blow) blow.negated = true;
    note(ctx.run, target, "IRONTITHE.Note.negated");
  },
  halve({ use: { blow, ability } }) {
    if (blow) blow.halved = ability.name;
  },
  reduce({ use: { blow }, value = 0 }) {
    if (blow) blow.reduced = (blow.reduced ?? 0) + value;
  },
  survive({ use: { blow }, value = 1 }) {
    if (blow) blow.survives = Math.max(1, value);
  },
  hinder({ use: { blow, ability } }) {
    if (blow) blow.hindered = ability.name;
  },
  reroll({ use: { blow }, result: { what = "" } }) {
    if (blow) blow.reroll = what;
  },
};

function valueFor(ctx: Context, { user, ability, blow }: Use, source: string | undefined): number | undefined {
  if (!source) return undefined;
  const formula = parseFormula(source);
  const bonus = flatOf(formula, user, ctx.house, ability.points, blow?.total);
  const { count, sides } = formula;
  return count > 0 ? rollDice(ctx, user, { name: "extra", count, sides, bonus }, ability.name, null).total : bonus;
}

const befalls = ({ on }: Result, { success, fumble }: Omit<Landing, "target">) =>
  on ? { always: true, failure: !success, fumble, ordinary: success && !fumble }[on] : success;

export function applyResults(ctx: Context, use: Use, landings: readonly Landing[]): void {
  const overall = { success: landings.some(({ success }) => success), fumble: landings.some(({ fumble }) => fumble) };
  for (const result of use.ability.results ?? []) {
    const onUser = result.self === true || result.do === "drain";
    const fallen = onUser
      ? befalls(result, overall)
        ? [{ target: use.user }]
        : []
      : landings.filter((one) => befalls(result, one));
    if (fallen.length === 0) continue;
    const value = valueFor(ctx, use, result.value);
    for (const { target } of fallen) HANDLERS[result.do]({ ctx, use, target, result, value });
  }
}
