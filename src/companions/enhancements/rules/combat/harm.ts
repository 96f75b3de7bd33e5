// Losing and regaining HP, with pain and all else that a wound brings.
import { asConsequence, commit, dropEffect, setCounter, setTo, shift } from "../../../../table/engine/changes.ts";
import { counterOf, hasCondition } from "../../../../table/engine/state.ts";
import type { Made } from "../../../../table/engine/fold.ts";
import type { Part } from "../../../../table/engine/lines.ts";
import { reportAmount } from "../../../../table/engine/rulings.ts";
import type { Run } from "../../../../table/engine/run.ts";
import { type Context, addNote, setCondition } from "../context.ts";
import { test } from "../dice.ts";
import { type Fighter, impairmentCounter, isDown } from "../fighter.ts";
import { addGrants, tallyOf, totalOf } from "../powers.ts";
import { DAMAGE_TYPES, type DamageType, term } from "../terms.ts";
import { nowOf, PARRY, stamp } from "../time.ts";
import { CASTING, spellInHand } from "./defences.ts";

/** HP below 0, which a pool cannot hold. */
export const BELOW = "below";
export const SURFACE = "surface";
export const grudgeCounter = ({ uuid }: Fighter) => `encounter:grudge:${uuid}` as const;

export const overwhelmingPain = (who: Fighter) =>
  addGrants(tallyOf({ base: 3, persona: who.attributes.persona }), who, ["overwhelming"]);

export const impairmentCount = (who: Fighter): number =>
  DAMAGE_TYPES.reduce((sum, type) => sum + counterOf(who, impairmentCounter(type)), 0);

export const isOverwhelmed = (who: Fighter): boolean =>
  impairmentCount(who) >= Math.max(1, overwhelmingPain(who).total);

/** No card waits for this. It lands at once, with a button for the GM to waive it. */
export function impair(ctx: Context, who: Fighter, type: DamageType, count: number): void {
  const { run } = ctx;
  if (count <= 0) return;
  const slot = run.slot("pain", who);
  const isWaived = run.amended(slot).at(-1) === "waive";
  const [note, value] = isWaived ? ["unimpaired", "impose"] : [count === 1 ? "impaired" : "impairedMore", "waive"];
  run.lines?.push({
    type: "note",
    who: who.uuid,
    slot,
    text: { key: `IRONTITHE.Enhancements.Note.${note}`, slots: { count, type: term(type) } },
    amendments: [{ value, text: { key: `IRONTITHE.Enhancements.Pain.${value}` } }],
  });
  if (isWaived) return;
  shift(run, who, "counters", impairmentCounter(type), count);
  if (isOverwhelmed(who)) addNote(ctx, who, "overwhelmed");
}

/** Keeps what is lost below 0 and takes it from the next healing, and sees to a fall. HP typed in are meant as they stand. */
export function followHp(run: Run, who: Fighter, { change: { delta, to, facts }, before }: Made): void {
  const [below, after] = [counterOf(who, BELOW), who.pools.hp ?? 0];
  // A nonlethal blow stops at 0, and starts no dying.
  if (facts?.nonlethal && before === 0) return;
  if (to === undefined && delta < 0)
    shift(run, who, "counters", BELOW, facts?.nonlethal ? 0 : Math.max(0, -delta - before));
  else if (to === undefined && !facts?.typed) {
    setCounter(run, who, BELOW, Math.max(0, below - delta));
    setTo(run, who, "pools", "hp", Math.min(after, before + Math.max(0, delta - below)));
  } else if (after > 0) setCounter(run, who, BELOW, 0);
  if (!isDown(who) || before > 0 || (to === undefined && delta < 0)) setCondition({ run }, who, "stable", false);
  if (before === 0 || !isDown(who)) return;
  if (facts?.nonlethal) setCondition({ run }, who, "stable", true);
  addNote({ run }, who, facts?.nonlethal ? "knockedOut" : "falls");
  if (typeof facts?.now === "number") stamp({ run }, Object.assign(who, { fighting: true }), "fell", facts.now);
  const ended = who.effects.filter(({ id, until }) => until !== undefined || id === PARRY || id === CASTING);
  for (const { id } of ended) dropEffect(run, who, id);
}

/** `typed` is for a change by hand. */
export function changeHp(
  { run, participants }: Context,
  who: Fighter,
  delta: number,
  typed?: { to?: number },
  nonlethal = false,
): void {
  if (delta === 0 && typed?.to === undefined) return;
  const before = who.pools.hp ?? 0;
  const facts = {
    typed: typed && true,
    nonlethal: nonlethal || undefined,
    now: who.fighting ? nowOf(participants) : undefined,
  };
  const change = { who: who.uuid, group: "pools", key: "hp", delta, to: typed?.to, facts } as const;
  commit(run, who, change, who.maxima.hp);
  asConsequence(run, () => followHp(run, who, { change, before }));
}

export function heal(ctx: Context, who: Fighter, rolled: number): void {
  changeHp(ctx, who, reportAmount(ctx.run, who, rolled, { label: term("healing"), harmful: false, rolled, parts: [] }));
}

export interface Wound {
  rolled: number;
  /** What has altered it since it was rolled. */
  parts?: Part[];
  /** A wound with no type is no hit, and so brings no impairment. */
  type?: DamageType;
  by?: Fighter;
  /** By how much the pain threshold counts as lower. */
  sharper?: number;
  nonlethal?: boolean;
}

/** Gives the damage that was taken. */
export function hurt(
  ctx: Context,
  who: Fighter,
  { rolled, parts = [], type, by, sharper = 0, nonlethal }: Wound,
): number {
  const amount = parts.reduce((sum, { value, off }) => sum + (off ? 0 : value), rolled);
  const net = reportAmount(ctx.run, who, amount, { label: term("damage"), harmful: true, rolled, parts });
  if (net === 0) return 0;
  if (type && net >= who.threshold - sharper) impair(ctx, who, type, 1);
  if (by && totalOf(who, "vengeance") > 0) shift(ctx.run, who, "counters", grudgeCounter(by), net);
  changeHp(ctx, who, -net, undefined, nonlethal);
  return net;
}

/** A check to stay upright on the surface that an actor is balancing on. */
export function keepFooting(ctx: Context, who: Fighter, harder = 0): void {
  if (!hasCondition(who, "balancing") || isDown(who)) return;
  const dc = (counterOf(who, SURFACE) || 10) + harder;
  if (test(ctx, who, { discipline: "acrobatics", attribute: "dexterity" }, dc).success) return;
  setCondition(ctx, who, "balancing", false);
  setCondition(ctx, who, "prone", true);
  addNote(ctx, who, "prone");
}

/** One who is hurt must keep their balance and their spell. */
export function keepFootingAndSpell(ctx: Context, who: Fighter, damage: number, unbalanced = false): void {
  if (damage > 0) keepFooting(ctx, who, damage);
  const spell = spellInHand(who);
  if (!spell || (damage === 0 && !unbalanced) || totalOf(who, "innate", { tags: [], subject: spell.name }) > 0) return;
  const parts = { [term("unsteady")]: unbalanced ? -5 : 0 };
  if (test(ctx, who, { discipline: "arcana", attribute: "constitution", parts }, 10 + damage).success) return;
  dropEffect(ctx.run, who, CASTING);
  addNote(ctx, who, "spellLost", { spell: spell.name });
}
