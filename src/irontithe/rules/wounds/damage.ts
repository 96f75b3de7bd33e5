// Rolling damage or healing once, and bringing it to each target.
import { parseFormula } from "../../../table/engine/formula.ts";
import type { Tally } from "../../../table/engine/modifiers.ts";
import { markOwn } from "../../../table/engine/rulings.ts";
import { sumFaces } from "../../../table/engine/run.ts";
import type { Ability } from "../abilities/ability.ts";
import { flatOf, gatherModifiers, type Situation, statOf } from "../character/stats.ts";
import { newTally, rollDice } from "../checks/dice.ts";
import { DIE_SIDES } from "../checks/d10.ts";
import { spendOneShotEffects } from "../conditions/effects.ts";
import type { Context } from "../context.ts";
import type { Fighter } from "../fighter.ts";
import { heal, wound } from "./wounds.ts";

export interface Payload {
  formula: string;
  /** The weapon, spell or ability, for the formula's flat part. */
  label: string;
  rank?: number;
  situation: Situation;
  /** Holds what the rule itself adds, such as the characteristic. */
  sum: Tally;
  /** Advantage or Disadvantage on the first die. */
  edge?: Tally;
  /** An Ambush multiplies every flat part. */
  tripled?: boolean;
  magical?: boolean;
  bypass?: Ability["bypass"];
  /** A full bypass works only on those with this trait, and as a mundane one on the rest. */
  weakness?: string;
  /** It falls on the one who rolls it. */
  ownHarm?: boolean;
}

export interface Hit {
  target: Fighter;
  /** Extra d10s from the explosion chain. */
  chain?: number;
  /** Why the amount is halved, if it is. */
  halved?: string;
}

interface Output {
  total: number;
  /** The chain's dice, of which a target may have earned only the first few. */
  chain: readonly number[];
}

type OutputStat = "damage" | "healing";

const AMBUSH = "IRONTITHE.Modifier.ambush";

export function rollOutput(ctx: Context, stat: OutputStat, payload: Payload, chain = 0, bonuses = stat): Output {
  const { situation, sum, edge, label } = payload;
  const by = situation.self;
  const kind = payload.ownHarm ? "harm" : undefined;
  const formula = parseFormula(payload.formula);
  const title = stat === "damage" ? "IRONTITHE.Roll.damage" : "IRONTITHE.Roll.healing";
  sum.add(label, flatOf(formula, by, ctx.house, payload.rank));
  gatherModifiers(sum, bonuses, situation, false);
  if (payload.tripled) sum.add(AMBUSH, sum.total * 2);
  if (edge?.parts) sum.parts?.push(...edge.parts);

  const [first, ...others] = formula.dice;
  let total = sum.total;
  if (first) {
    const { count, sides } = first;
    const keep = edge?.keep;
    const dice = { name: "damage", count: keep ? 2 : count, sides, keep, bonus: total };
    total = rollDice(ctx, by, dice, title, sum.parts, kind).total;
    if (keep && count > 1) others.unshift({ count: count - 1, sides });
  } else if (sum.parts)
    ctx.run.lines?.push({ type: "roll", who: by.uuid, label: title, faces: [], parts: sum.parts, total });
  for (const group of others)
    total += rollDice(ctx, by, { name: "damage", ...group, bonus: 0 }, title, null, kind).total;
  if (sum.dice + chain === 0) return { total, chain: [] };
  const more = { name: "extra", count: sum.dice + chain, sides: DIE_SIDES, bonus: 0 };
  const extra = rollDice(ctx, by, more, "IRONTITHE.Roll.extra", null, kind);
  return { total: total + extra.total, chain: extra.faces.slice(sum.dice) };
}

const longestChain = (hits: readonly Hit[]) => hits.reduce((most, { chain = 0 }) => Math.max(most, chain), 0);

/** What one target gets of the roll, with the modifiers that depend on who it is. */
function share(ctx: Context, stat: OutputStat, payload: Payload, output: Output, { target, chain = 0 }: Hit) {
  const { self, tags, switches, extra } = payload.situation;
  const situation = { self, other: target, tags, switches, extra };
  const rolled = output.total - (chain < output.chain.length ? sumFaces(output.chain.slice(chain)) : 0);
  const sum = gatherModifiers(newTally(ctx), stat, situation, true);
  if (payload.tripled) sum.add(AMBUSH, sum.total * 2);
  if (sum.dice > 0) {
    const dice = { name: `extra:${target.uuid}`, count: sum.dice, sides: DIE_SIDES, bonus: 0 };
    sum.add("IRONTITHE.Roll.extra", rollDice(ctx, self, dice, "IRONTITHE.Roll.extra", null).total);
  }
  return { situation, rolled, sum };
}

function mitigate(
  ctx: Context,
  sum: Tally,
  { bypass, weakness }: Payload,
  attack: Situation,
  defence: Situation,
): void {
  if (bypass === "all" && (weakness === undefined || defence.self.traits.includes(weakness))) return;
  const armour = gatherModifiers(newTally(ctx), "mitigation", defence);
  if (armour.total <= 0) return;
  const secret = defence.self.uuid;
  for (const part of armour.parts ?? []) {
    if (!part.off) sum.parts?.push({ label: part.label, value: -part.value, secret });
  }
  const pierce = gatherModifiers(newTally(ctx), "pierce", attack);
  const pierced = Math.max(0, Math.min(pierce.total, armour.total));
  if (pierced > 0) sum.parts?.push({ label: "IRONTITHE.Stat.pierce", value: pierced, secret });
  sum.total += pierced - armour.total;
}

export function halve(sum: Tally, rolled: number, reason = "IRONTITHE.Modifier.halved"): void {
  sum.add(reason, -Math.ceil(Math.max(0, rolled + sum.total) / 2));
}

/** Returns the Wounds that the targets lost in all. With no target it only rolls. */
export function dealDamage(ctx: Context, payload: Payload, hits: readonly Hit[]): number {
  const source = payload.situation.self;
  const ownHarm = hits.length > 0 && hits.every(({ target }) => target === source);
  const output = rollOutput(ctx, "damage", ownHarm ? { ...payload, ownHarm } : payload, longestChain(hits));
  const tags = [...payload.situation.tags, payload.magical ? "magical" : "physical"];
  if (payload.bypass) tags.push("bypass");
  let dealt = 0;
  eachHit(ctx, hits, (hit) => {
    const { target } = hit;
    const { situation, rolled, sum } = share(ctx, "damage", payload, output, hit);
    if (hit.halved) halve(sum, rolled, hit.halved);
    markOwn(sum.parts);
    if (statOf("halve", target, tags, source) > 0) halve(sum, rolled);
    mitigate(ctx, sum, payload, situation, { self: target, other: source, tags });
    dealt += wound(ctx, target, { rolled, amount: rolled + sum.total, parts: sum.parts, tags, source });
  });
  return dealt;
}

const HEALED = ["healed"] as const;

/** `bonuses` is the stat whose modifiers add to it. */
export function dealHealing(
  ctx: Context,
  payload: Payload,
  hits: readonly Hit[],
  bonuses: OutputStat = "healing",
): void {
  const output = rollOutput(ctx, "healing", payload, longestChain(hits), bonuses);
  eachHit(ctx, hits, (hit) => {
    const { rolled, sum } = share(ctx, bonuses, payload, output, hit);
    if (hit.halved) halve(sum, rolled, hit.halved);
    markOwn(sum.parts);
    const received = { self: hit.target, other: payload.situation.self, tags: payload.situation.tags };
    spendOneShotEffects(ctx, received, HEALED);
    gatherModifiers(sum, "healed", received);
    heal(ctx, hit.target, { rolled, amount: rolled + sum.total, parts: sum.parts });
  });
}

function eachHit(ctx: Context, hits: readonly Hit[], step: (hit: Hit) => void): void {
  let next = 0;
  ctx.run.each(
    hits.map(({ target }) => target),
    () => {
      const hit = hits[next++];
      if (hit) step(hit);
    },
  );
}
