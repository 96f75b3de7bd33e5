// The tick count. Each actor keeps the TC of its next action in a counter, so Undo gives time back as it does all else.
import { dropEffect, setTo, shift } from "../../../table/engine/changes.ts";
import { SQUARE_FEET } from "../../../table/engine/geometry/grid.ts";
import { counterOf, hasCondition } from "../../../table/engine/state.ts";
import type { Requirement } from "../../../table/engine/gate.ts";
import { sum } from "../../../table/engine/lists.ts";
import { type Context, addNote, need, once, addFatigue } from "./context.ts";
import { roll } from "./dice.ts";
import { canReact, DISABLING, type Fighter, isDown } from "./fighter.ts";
import { isWithin } from "./ground.ts";
import { addGrants, ANYWHERE, grants, type Scene, tallyOf, totalOf } from "./powers.ts";
import { type Speed, SPEEDS, term } from "./terms.ts";

export const TC = "encounter:tc";
/** A TC is about a second: the time that 5 ft take at a speed of 30. */
export const MINUTE = 60;
export const DEFAULT_SPEEDS: Record<Speed, string> = {
  free: "0",
  rapid: "1d4",
  swift: "1d4+2",
  fast: "1d6+4",
  standard: "1d6+6",
  slow: "1d8+8",
  sluggish: "1d10+10",
};

export const tickOf = (who: Fighter): number => counterOf(who, TC);

/** The TC on which something last happened to an actor in this encounter. A counter cannot tell 0 from never, so it holds one more. */
export const stampOf = (who: Fighter, event: string): number => counterOf(who, `encounter:${event}`) - 1;

export function stamp({ run }: Pick<Context, "run">, who: Fighter, event: string, tick: number, kind?: "upkeep"): void {
  if (who.fighting) setTo(run, who, "counters", `encounter:${event}`, tick + 1, { kind });
}

/** The TC of the turn in hand. */
export function nowOf(participants: readonly Fighter[]): number {
  const active = participants.find((one) => one.active);
  const ticks = participants.filter((one) => one.fighting && canReact(one)).map(tickOf);
  return active ? Math.max(0, stampOf(active, "turn")) : ticks.length > 0 ? Math.min(...ticks) : 0;
}

export function delay(ctx: Context, who: Fighter, ticks: number): void {
  if (!who.fighting || ticks <= 0) return;
  shift(ctx.run, who, "counters", TC, ticks);
  addNote(ctx, who, "next", { tick: tickOf(who) });
}

/** One who falls on the very TC of their action still takes it. */
export const hasLastAction = (who: Fighter): boolean => who.fighting && stampOf(who, "fell") === tickOf(who);

export const PARRY = "parry";

export const able = (ctx: Context): Requirement[] => [
  need("state", ctx, !isDown(ctx.actor) || hasLastAction(ctx.actor), "down"),
  ...DISABLING.map((condition) =>
    need("state", ctx, !hasCondition(ctx.actor, condition), "unable", { what: term(condition) }),
  ),
  ctx.actor.fighting && ctx.hasten > 0 && need("state", ctx, grants(ctx.actor, ["hasten"]).length > 0, "cannotHasten"),
];

/** Every action ends a parry, and any closing in between those who have moved apart. */
export function beginAction(ctx: Context): void {
  const { actor } = ctx;
  dropEffect(ctx.run, actor, PARRY);
  for (const who of ctx.participants) {
    for (const { id, foe } of who.effects) {
      if (ctx.participants.some((other) => other.uuid === foe && !isWithin(who, other, SQUARE_FEET)))
        dropEffect(ctx.run, who, id);
    }
  }
}

/** A class after every shift, stopping at the ends of the table. */
export function classOf(who: Fighter, base: Speed, scene: Scene, shifted = 0): Speed {
  const place = SPEEDS.indexOf(base) + shifted + totalOf(who, "class", scene);
  return SPEEDS[Math.max(0, Math.min(place, SPEEDS.length - 1))] ?? base;
}

export const isAsQuickAs = (speed: Speed, other: Speed): boolean => SPEEDS.indexOf(speed) <= SPEEDS.indexOf(other);

export interface Pace {
  /** Classes, whose speed factors add up, or else a formula. */
  speed: Speed[] | string;
  scene?: Scene;
  /** Further parts of the speed factor, by label. */
  parts?: Record<string, number>;
  /** The percentage that is cut from it. */
  cut?: number;
}

/** Rolls a speed factor and moves the actor on by it. Outside an encounter time is not kept. */
export function rollSpeedFactor(
  ctx: Context,
  who: Fighter,
  { speed, scene = ANYWHERE, parts = {}, cut = 0 }: Pace,
): number {
  if (!who.fighting || cut >= 100) return 0;
  const rolls =
    typeof speed === "string"
      ? [[term("sf"), speed]]
      : speed.map((one) => [`IRONTITHE.Enhancements.Sf.${one}`, who.speeds[one]]);
  const isFree = typeof speed !== "string" && speed.every((one) => one === "free") && !scene.tags.includes("attack");
  if (isFree) return 0;
  const tally = addGrants(tallyOf(), who, ["sf"], scene);
  for (const [label, value] of Object.entries(parts)) tally.add(label, value);
  if (who === ctx.actor && ctx.hasten > 0 && once(ctx, "hasten")) {
    const [haste] = grants(who, ["hasten"]);
    addFatigue(ctx, who, ctx.hasten);
    tally.add(haste?.power.name ?? term("hasten"), -ctx.hasten * (haste?.amount ?? 1));
  }
  const totals = rolls.map(
    ([label = "", formula = ""], place) => roll(ctx, who, "speed", label, formula, place ? undefined : tally).total,
  );
  const whole = sum(totals);
  const ticks = Math.max(1, Math.floor((whole * (100 - cut)) / 100));
  delay(ctx, who, ticks);
  return ticks;
}

/** For an action that is no attack: its class is shifted by the rules that name `tag`. */
export function takeTime(ctx: Context, base: Speed, ...tags: string[]): void {
  rollSpeedFactor(ctx, ctx.actor, { speed: [classOf(ctx.actor, base, { tags })], scene: { tags } });
}
