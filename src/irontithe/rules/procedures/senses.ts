// What a character learns unaided: of those nearby, of a patient, of the road ahead.
import { note, PASS } from "../../../table/engine/run.ts";
import { MINUTES_AN_HOUR, passTime } from "../../../table/engine/time.ts";
import type { AbilityUse, Presence } from "../abilities/use.ts";
import { type Condition, conditionLabel, CONDITION_NAMES, CONDITIONS } from "../conditions/conditions.ts";
import { isMagical } from "../conditions/cure.ts";
import type { Context } from "../context.ts";
import { type Fighter, has, isGone, stacksOf, woundsOf } from "../fighter.ts";
import { isDying, turnsLeft } from "../wounds/fallen.ts";
import { askGm, consultText, gmOption, putToGm } from "./consult.ts";
import { answerTo } from "./questions.ts";

const COMPASS = ["east", "southEast", "south", "southWest", "west", "northWest", "north", "northEast"];
const ROUGH_FEET = 10;
const JOURNEY_SHARE = 0.75;

/** Whom each procedure senses on the map. */
export const SENSED: Partial<Record<string, (other: Fighter, lurks: boolean) => boolean>> = {
  "sense-life": (other) => !has(other, "undead") && !has(other, "construct") && !isGone(other),
  "sense-magic": (other) =>
    other.effects.some(({ magical }) => magical) || CONDITION_NAMES.some((one) => isMagical(other, one)),
  "sense-danger": (other, lurks) => lurks && !isGone(other),
};

function directionOf({ east, south }: Presence): string {
  const point = Math.round((Math.atan2(south, east) / (2 * Math.PI)) * COMPASS.length);
  return east === 0 && south === 0 ? "here" : (COMPASS.at(point) ?? "here");
}

const inReach = ({ ability: { range = 0 }, options }: AbilityUse): Presence[] | undefined =>
  options?.sensed?.filter(({ feet }) => feet <= range).sort((a, b) => a.feet - b.feet);

/** It gives directions and rough distances, and no names. Without a map the GM is asked. */
export function senseLife(ctx: Context, use: AbilityUse): boolean {
  const near = inReach(use);
  if (!near) return askGm(ctx, use);
  if (near.length === 0) note(ctx.run, use.user, "IRONTITHE.Consult.NoLife");
  for (const direction of new Set(near.map(directionOf))) {
    const all = near.filter((one) => directionOf(one) === direction);
    const feet = all.map((one) => Math.max(1, Math.round(one.feet / ROUGH_FEET)) * ROUGH_FEET).join(", ");
    note(ctx.run, use.user, "IRONTITHE.Consult.Life", { direction: `IRONTITHE.Consult.Compass.${direction}`, feet });
  }
  return true;
}

/** The map knows only of spells on those who stand near, so the GM is asked if it shows none. */
export function senseMagic(ctx: Context, use: AbilityUse): boolean {
  const slots = { name: use.user.name, feet: use.ability.range ?? 0 };
  if (!inReach(use)?.length) return askGm(ctx, use, consultText("AnyMagic", slots));
  note(ctx.run, use.user, "IRONTITHE.Consult.Magic", slots);
  return true;
}

/** Only the GM knows where the path leads, and is told what the map holds. */
export function senseDanger(ctx: Context, use: AbilityUse): boolean {
  const [near, slots] = [inReach(use), { name: use.user.name, feet: use.ability.range ?? 0 }];
  const found = near && { foes: near.length, traps: use.options?.trapsSet ?? 0 };
  return askGm(ctx, use, consultText(found ? "DangerOnMap" : "Danger", { ...slots, ...found }));
}

function remedyFor(condition: Condition): string {
  const { tick, endsAt, remedy } = CONDITIONS[condition];
  if (remedy) return remedy;
  if (tick?.purgeTn) return "poison";
  return (["shortRest", "longRest"] as const).find((rest) => endsAt.includes(rest)) ?? "none";
}

export function diagnose(ctx: Context, { targets }: AbilityUse): void {
  for (const patient of targets) {
    note(ctx.run, patient, "IRONTITHE.Consult.Wounds", { wounds: woundsOf(patient), most: patient.maxWounds });
    for (const condition of CONDITION_NAMES.filter((one) => stacksOf(patient, one) > 0))
      note(ctx.run, patient, `IRONTITHE.Consult.${isMagical(patient, condition) ? "MagicalAilment" : "Ailment"}`, {
        condition: conditionLabel(condition),
        stacks: stacksOf(patient, condition),
        remedy: `IRONTITHE.Consult.Remedy.${remedyFor(condition)}`,
      });
    if (isDying(ctx, patient)) note(ctx.run, patient, "IRONTITHE.Consult.Dying", { turns: turnsLeft(patient) });
  }
}

/** The clock moves only at the GM's word. */
export function planRoute(ctx: Context, use: AbilityUse): void {
  const usual = Number(answerTo(use, "hours"));
  const hours = usual * JOURNEY_SHARE;
  note(ctx.run, use.user, "IRONTITHE.Consult.Route", { hours, usual });
  const options = [gmOption("travel"), { ...gmOption("stay"), id: PASS }];
  if (putToGm(ctx, use.user, consultText("SetOut"), options) !== PASS) passTime(ctx.run, hours * MINUTES_AN_HOUR);
}
