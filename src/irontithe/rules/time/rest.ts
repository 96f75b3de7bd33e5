// Time off: rests, and the start of a game session or an adventure.
import { clockCounter } from "../../../table/engine/changes.ts";
import { note } from "../../../table/engine/run.ts";
import { Refusal } from "../../../table/engine/text.ts";
import { beginPeriod, setCounter, shiftPool } from "../changes.ts";
import { cure } from "../conditions/afflict.ts";
import { endEffects } from "../conditions/effects.ts";
import { isDown } from "../wounds/fallen.ts";
import { type Context, type Fighter, has, isGone, type TimedEffect, counterOf, woundsOf } from "../fighter.ts";
import { BORROWED_TIME, refillAp, repayTime } from "./turn.ts";
import { regainWounds } from "../wounds/wounds.ts";

export const RESTS = ["short", "long", "session", "adventure"] as const;
export type Rest = (typeof RESTS)[number];

export const isRespite = (kind: Rest): kind is "short" | "long" => kind === "short" || kind === "long";

const isBrief = ({ ends, until }: TimedEffect) => ends !== undefined || until === "used" || until === "encounter";
const endsInSleep = ({ until, sustains }: TimedEffect) => until === "rest" || sustains !== undefined;

function recover(ctx: Context, fighter: Fighter, long: boolean): void {
  if (has(fighter, BORROWED_TIME)) repayTime(ctx, fighter);
  beginPeriod(ctx, fighter, long ? "rest" : "encounter");
  endEffects(ctx, fighter, (effect) => isBrief(effect) || (long && endsInSleep(effect)));
  const percent = long ? ctx.house.longRestWoundsPercent : ctx.house.shortRestWoundsPercent;
  const healing = Math.min(Math.floor((fighter.maxWounds * percent) / 100), fighter.maxWounds - woundsOf(fighter));
  if (healing > 0) regainWounds(ctx, fighter, healing);
  cure(ctx, fighter, "stunned");
  if (!isDown(fighter)) cure(ctx, fighter, "prone");
  if (long) {
    cure(ctx, fighter, "exhausted");
    cure(ctx, fighter, "fatigued");
    shiftPool(ctx, fighter, "essence", fighter.maxEssence - (fighter.pools.essence ?? 0));
  }
  refillAp(ctx, fighter);
}

/** No time passes in the story, so effects keep their length, and a fight that spans two evenings goes on. */
function renew(ctx: Context, fighter: Fighter, period: "session" | "adventure"): void {
  const turn = counterOf(fighter, clockCounter("turn"));
  beginPeriod(ctx, fighter, period);
  setCounter(ctx, fighter, clockCounter("turn"), turn);
  endEffects(ctx, fighter, ({ until }) => until === "session");
}

export function rest(ctx: Context, fighters: readonly Fighter[], kind: Rest): void {
  const busy = isRespite(kind) && !ctx.forced && fighters.find(({ fighting }) => fighting);
  if (busy) throw new Refusal("IRONTITHE.Rest.Fighting", { name: busy.name });
  for (const fighter of fighters) {
    if (isRespite(kind) && isGone(fighter)) {
      note(ctx.run, fighter, "IRONTITHE.Note.pastHealing");
      continue;
    }
    note(ctx.run, fighter, `IRONTITHE.Rest.${kind}.note`);
    if (isRespite(kind)) recover(ctx, fighter, kind === "long");
    else renew(ctx, fighter, kind);
  }
}
