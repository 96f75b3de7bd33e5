// Using a talent: what it asks of its user, what it costs, and what it tosses.
import { addEffect } from "../../../table/engine/changes.ts";
import { reportVerdict } from "../../../table/engine/rulings.ts";
import { note } from "../../../table/engine/run.ts";
import { againstEach, attack, type AttackOptions, HIT_OR_MISS, land, noteGap } from "./attack.ts";
import { spendBreath } from "./breath.ts";
import { playCheck } from "./check.ts";
import { defencesOf, defend } from "./defence.ts";
import { figuresOf } from "./figures.ts";
import { type Context, type Hero, skillLabel, tieTo, type Weapon } from "./hero.ts";
import type { Element, Skill } from "./table.ts";
import { tossSkill } from "./toss.ts";

export interface Talent {
  id: string;
  name: string;
  skill: Skill;
  toss: "none" | "check" | "attack";
  against: Skill | "";
  cost: number;
  upkeep: boolean;
  damage: number;
  element: Element | "";
  boosts: Skill | "";
  bonus: number;
}

export interface TalentOptions extends AttackOptions {
  difficulty?: number;
  /** Mentalism: the user can be heard, and can meet the target's eye. */
  contact?: boolean;
  /** Sorcery: the skill of the touch, or else the sample to use up. */
  touch?: "handToHand" | "sorcery";
  sample?: { id: string; name: string; quantity: number };
}

export const upkeepId = ({ id }: Pick<Talent, "id">) => `talent:${id}`;

export function weaponOf(who: Hero, { id, name, skill, damage, element }: Talent): Weapon {
  const reach = skill === "geomancy" && { range: figuresOf(who).geomancy, area: true };
  return { id, name, skill, damage, element, finesse: 0, ...reach };
}

/** A curse's modifier, or an aimed talent's penalty, is for those whom it strikes. Any other is its user's. */
const isHostile = (talent: Talent) => talent.skill === "sorcery" || (isAimed(talent) && talent.bonus < 0);

const modifiersOf = (id: string, { name, boosts, bonus }: Talent) =>
  boosts && bonus ? [{ id, label: name, stat: boosts, value: bonus }] : [];

/** It lasts while its user keeps the talent up, or else to the end of its bearer's next turn. */
function bestow({ run }: Context, actor: Hero, bearer: Hero, talent: Talent): void {
  const { name: label, boosts, bonus, upkeep } = talent;
  if (!boosts || !bonus) return;
  const id = `modifier:${actor.uuid}:${talent.id}`;
  const term = upkeep
    ? { tie: tieTo(actor, upkeepId(talent)) }
    : { spared: bearer.active ? bearer.round : 0, turns: 1 };
  addEffect(run, bearer, { id, label, note: skillLabel(boosts), modifiers: modifiersOf(id, talent), ...term });
  const slots = { skill: skillLabel(boosts), coins: Math.abs(bonus) };
  note(run, bearer, `IRONTITHE.TwoKingdoms.Note.${bonus > 0 ? "helped" : "hindered"}`, slots);
}

/** A curse takes hold once it is linked to its target, by a touch or by a sample. */
function curse(ctx: Context, actor: Hero, targets: readonly Hero[], talent: Talent, options: TalentOptions): boolean {
  const { run } = ctx;
  const { sample, touch = "sorcery" } = options;
  if (sample) {
    if (sample.quantity > 0) run.record({ who: actor.uuid, group: "stock", key: sample.id, delta: -1, kind: "cost" });
    note(run, actor, "IRONTITHE.TwoKingdoms.Note.sample", { what: sample.name });
  }
  const harms = talent.toss === "attack";
  const successes = sample && !harms ? 0 : tossSkill(ctx, actor, sample ? "sorcery" : touch, options);
  return againstEach(ctx, targets, (target) => {
    if (!sample) noteGap(ctx, target);
    const margin = successes - (sample ? 0 : defend(ctx, target, defencesOf(target, false)));
    const linked = reportVerdict(run, target, sample !== undefined || margin > 0, { labels: HIT_OR_MISS });
    if (linked && harms) land(ctx, actor, target, weaponOf(actor, talent), margin, options);
    if (linked) bestow(ctx, actor, target, talent);
    return linked;
  });
}

function perform(ctx: Context, actor: Hero, targets: readonly Hero[], talent: Talent, options: TalentOptions): boolean {
  const { skill, toss, against } = talent;
  if (skill === "sorcery") return curse(ctx, actor, targets, talent, options);
  if (toss === "none" || skill === "breath") return true;
  const hinder = isHostile(talent) ? (target: Hero) => bestow(ctx, actor, target, talent) : undefined;
  if (toss === "attack") return attack(ctx, actor, targets, weaponOf(actor, talent), options, hinder);
  return playCheck(ctx, actor, targets, { ...options, skill, against: against ? [against] : undefined }, hinder);
}

/** Whether it is aimed at anyone but its user. */
export const isAimed = ({ skill, toss, against }: Talent): boolean =>
  skill === "sorcery" || toss === "attack" || (toss === "check" && against !== "");

export function useTalent(
  ctx: Context,
  actor: Hero,
  targets: readonly Hero[],
  talent: Talent,
  options: TalentOptions = {},
): boolean {
  const { name, cost, upkeep } = talent;
  const id = upkeepId(talent);
  spendBreath(ctx, actor, cost);
  const success = perform(ctx, actor, targets, talent, options);
  // It may have beaten only some of its targets.
  const holds = success || targets.some(({ effects }) => effects.some(({ tie }) => tie === tieTo(actor, id)));
  if (upkeep && holds) {
    const modifiers = isHostile(talent) ? [] : modifiersOf(id, talent);
    addEffect(ctx.run, actor, { id, label: name, note: "IRONTITHE.TwoKingdoms.Effect.upkeep", upkeep, modifiers });
    note(ctx.run, actor, "IRONTITHE.TwoKingdoms.Note.begun", { what: name });
  } else if (success && !isHostile(talent)) bestow(ctx, actor, actor, talent);
  return success;
}
