// Time off: rests, and the start of a game session or an adventure.
import { beginPeriods } from "../../../table/engine/changes.ts";
import type { Requirement } from "../../../table/engine/gate.ts";
import { note } from "../../../table/engine/run.ts";
import { MINUTES_AN_HOUR } from "../../../table/engine/time.ts";
import { beginPeriod, setPool } from "../changes.ts";
import { conditionsEndingAt } from "../conditions/conditions.ts";
import { cure } from "../conditions/cure.ts";
import { endEffects } from "../conditions/effects.ts";
import type { Context } from "../context.ts";
import { type Fighter, has, isGone, type TimedEffect } from "../fighter.ts";
import { isDown, isDying } from "../wounds/fallen.ts";
import { restoreWounds } from "../wounds/wounds.ts";
import { BORROWED_TIME, endBorrowedTime, refillAp } from "./turn.ts";

export const RESTS = ["short", "long", "session", "adventure"] as const;
export type Rest = (typeof RESTS)[number];

export const isRespite = (kind: Rest): kind is "short" | "long" => kind === "short" || kind === "long";

const isBrief = ({ ends, until }: TimedEffect) => ends !== undefined || until === "used" || until === "encounter";
const endsInSleep = ({ until, sustains }: TimedEffect) => until === "rest" || sustains !== undefined;

function recover(ctx: Context, fighter: Fighter, long: boolean): void {
  beginPeriod(ctx, fighter, long ? "rest" : "encounter");
  endEffects(ctx, fighter, (effect) => isBrief(effect) || (long && endsInSleep(effect)));
  const percent = long ? ctx.house.longRestWoundsPercent : ctx.house.shortRestWoundsPercent;
  const healing = Math.floor((fighter.maxWounds * percent) / 100);
  if (healing > 0) restoreWounds(ctx, fighter, healing);
  for (const condition of conditionsEndingAt(long ? "longRest" : "shortRest")) {
    if (condition !== "prone" || !isDown(fighter)) cure(ctx, fighter, condition);
  }
  if (long) setPool(ctx, fighter, "essence", fighter.maxEssence);
  refillAp(ctx, fighter);
}

/** Starts a session or adventure. No game time passes, so only its own uses come back and an encounter can go on. */
function renew(ctx: Context, fighter: Fighter, period: "session" | "adventure"): void {
  beginPeriods(ctx.run, fighter, period === "session" ? [period] : ["session", period], ctx.kind);
  endEffects(ctx, fighter, ({ until }) => until === "session");
}

/** It is half as long if all who take it rest fast. Endurance shortens only the recovery between encounters. */
export function minutesOfRest({ house }: Context, fighters: readonly Fighter[], kind: "short" | "long"): number {
  const isQuick = (one: Fighter) => has(one, "rests-fast") || (kind === "short" && has(one, "enduring"));
  const minutes = MINUTES_AN_HOUR * (kind === "short" ? house.shortRestHours : house.longRestHours);
  return fighters.length > 0 && fighters.every(isQuick) ? minutes / 2 : minutes;
}

export const restRequirements = (fighters: readonly Fighter[], kind: Rest): Requirement[] =>
  fighters.map(
    ({ fighting, name }) =>
      isRespite(kind) && fighting && { kind: "state", key: "IRONTITHE.Rest.Fighting", slots: { name } },
  );

export function takeRest(ctx: Context, fighters: readonly Fighter[], kind: Rest): void {
  for (const fighter of fighters) {
    if (isRespite(kind) && isGone(fighter)) {
      note(ctx.run, fighter, "IRONTITHE.Note.pastHealing");
      continue;
    }
    if (isRespite(kind) && has(fighter, BORROWED_TIME)) endBorrowedTime(ctx, fighter);
    if (isRespite(kind) && isDying(ctx, fighter)) {
      note(ctx.run, fighter, "IRONTITHE.Note.cannotRest");
      continue;
    }
    note(ctx.run, fighter, `IRONTITHE.Rest.${kind}.note`);
    if (isRespite(kind)) recover(ctx, fighter, kind === "long");
    else renew(ctx, fighter, kind);
  }
}
