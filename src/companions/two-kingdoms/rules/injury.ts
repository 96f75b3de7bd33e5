// Taking a blow, resisting poison, and treating a wound.
import { asConsequence, dropEffect, recordEvent, releaseTie, shift } from "../../../table/engine/changes.ts";
import { effectOf, hasCondition } from "../../../table/engine/state.ts";
import type { Consequences } from "../../../table/engine/fold.ts";
import type { Part } from "../../../table/engine/lines.ts";
import { sumOf } from "../../../table/engine/lists.ts";
import { reportAmount, reportVerdict } from "../../../table/engine/rulings.ts";
import { note, PASS } from "../../../table/engine/run.ts";
import { fightThroughPain, mayIgnorePain, mayPullThrough, pullThrough } from "./breath.ts";
import { breathOption } from "./defence.ts";
import { type Context, type Hero, isDown, skillLabel, tieTo, type TimedEffect, type TossOptions } from "./hero.ts";
import { coinsIn, fortitudeOf } from "./pools.ts";
import { type Element, gradeOf, isOut, PIN, type Wound, WOUNDS } from "./table.ts";
import { meets, toss, tossSkill } from "./toss.ts";

const GRADE_WIDTH = 3;

export const woundLabel = (wound: Wound) => `IRONTITHE.TwoKingdoms.Status.${wound}`;

export const woundFor = (shortfall: number): Wound => WOUNDS[Math.ceil(shortfall / GRADE_WIDTH) - 1] ?? "grievousWound";

/** The least shortfall of a grade is also the difficulty of treating it. */
const difficultyOf = (wound: Wound): number => WOUNDS.indexOf(wound) * GRADE_WIDTH + 1;

export function afflict({ run }: Context, who: Hero, condition: "stunned" | "disabled" | "poisoned" | "prone"): void {
  shift(run, who, "stacks", condition, 1, { ceiling: 1 });
  note(run, who, `IRONTITHE.TwoKingdoms.Note.${condition}`);
}

/** One who is down holds nobody and keeps nothing up. */
function collapseIfDown({ run, participants }: Context, who: Hero): void {
  if (!isDown(who)) return;
  for (const other of participants) if (effectOf(other, PIN)?.by === who.uuid) dropEffect(run, other, PIN);
  releaseTie(run, who, who.uuid);
  for (const { id } of who.effects.filter(({ upkeep }) => upkeep)) {
    dropEffect(run, who, id);
    releaseTie(run, who, tieTo(who, id));
  }
}

/** `condition` is what the blow leaves one who was still up. */
function followWound(ctx: Context, who: Hero, wasDown: boolean, condition: "stunned" | "disabled"): void {
  if (isOut(who)) note(ctx.run, who, "IRONTITHE.TwoKingdoms.Note.out");
  else if (!wasDown) afflict(ctx, who, condition);
}

const tieOf = ({ id, by, tie }: TimedEffect) => (id === PIN ? by : tie);

export const heroConsequences = (hero: Hero): Consequences<Hero> => ({
  who: hero,
  tieOf,
  follow(run, who, { change: { group, key, delta, facts }, before }) {
    const ctx = { run, participants: [who] };
    if (group === "ties") for (const effect of who.effects) if (tieOf(effect) === key) dropEffect(run, who, effect.id);
    if (group === "effects" && delta < 0 && key.startsWith("talent:")) releaseTie(run, who, tieTo(who, key));
    if (group === "events") collapseIfDown(ctx, who);
    if (group !== "stacks") return;
    const wasDown = isDown({ ...who, stacks: { ...who.stacks, [key]: before } });
    const condition = (["stunned", "disabled"] as const).find((one) => one === facts?.condition);
    if (condition) followWound(ctx, who, wasDown, condition);
    else if (!wasDown) collapseIfDown(ctx, who);
  },
});

/** Gives whether this use of Breath is taken. */
function offerBreath({ run }: Context, by: Hero, name: string, refusal: string): boolean {
  const options = [breathOption(name), { id: PASS, label: `IRONTITHE.TwoKingdoms.Offer.${refusal}` }];
  return run.choose([{ name, by, text: { key: `IRONTITHE.TwoKingdoms.Offer.${name}` }, options }])[1] !== PASS;
}

function suffer(ctx: Context, who: Hero, shortfall: number, condition: "stunned" | "disabled"): void {
  const [wound, wasDown] = [woundFor(shortfall), isDown(who)];
  shift(ctx.run, who, "stacks", wound, 1, { facts: { condition } });
  note(ctx.run, who, "IRONTITHE.TwoKingdoms.Note.wound", { wound: woundLabel(wound) });
  asConsequence(ctx.run, () => followWound(ctx, who, wasDown, condition));
  if (!wasDown && mayPullThrough(who) && offerBreath(ctx, who, "pullThrough", "stayDown")) pullThrough(ctx, who);
  // Only now is it known whether they stay down.
  recordEvent(ctx.run, who, "takesBlow");
  asConsequence(ctx.run, () => collapseIfDown(ctx, who));
}

export interface Blow {
  /** What the damage is made of. */
  sources: Part[];
  element?: Element | "";
  /** Armour is no help. */
  inward?: boolean;
}

export function takeBlow(ctx: Context, who: Hero, { sources, element, inward }: Blow): void {
  const { run } = ctx;
  const rolled = Math.max(0, sumOf(sources));
  const ward = element ? who.armour.find(({ negates }) => negates.includes(element)) : undefined;
  const damage = reportAmount(run, who, ward ? 0 : rolled, {
    label: `IRONTITHE.TwoKingdoms.Damage.${element || "plain"}`,
    harmful: true,
    rolled,
    sources: sources.filter(({ value }) => value !== 0),
    parts: ward ? [{ label: ward.name, value: -rolled }] : [],
  });
  if (damage === 0) return;
  const pool = fortitudeOf(who, !element && !inward);
  if (damage > coinsIn(pool)) {
    note(run, who, "IRONTITHE.TwoKingdoms.Note.threshold", { fortitude: coinsIn(pool) }, true);
    suffer(ctx, who, damage, "disabled");
    return;
  }
  const shortfall = damage - toss(run, who, { name: "fortitude", label: skillLabel("fortitude"), pool });
  const labels = ["IRONTITHE.TwoKingdoms.Verdict.wounded", "IRONTITHE.TwoKingdoms.Verdict.unhurt"] as const;
  if (reportVerdict(run, who, shortfall > 0, { labels })) suffer(ctx, who, Math.max(1, shortfall), "stunned");
}

/** Gives whether the poison takes hold. */
export function sufferPoison(ctx: Context, who: Hero, successes: number): boolean {
  if (mayIgnorePain(who) && offerBreath(ctx, who, "fightThroughPain", "bearIt")) fightThroughPain(ctx, who);
  const resisted = toss(ctx.run, who, {
    name: "poison",
    label: skillLabel("fortitude"),
    pool: fortitudeOf(who, false),
  });
  const labels = ["IRONTITHE.TwoKingdoms.Verdict.poisoned", "IRONTITHE.TwoKingdoms.Verdict.resisted"] as const;
  const poisoned = reportVerdict(ctx.run, who, successes > resisted, { labels });
  if (poisoned) afflict(ctx, who, "poisoned");
  return poisoned;
}

/** With no wound named it is the lightest. */
export const woundToTreat = (patient: Hero, named?: Wound): Wound =>
  named ?? WOUNDS.find((one) => hasCondition(patient, one)) ?? "lightWound";

export function treat(ctx: Context, healer: Hero, patient: Hero, options: TossOptions & { wound?: Wound }): boolean {
  const { run } = ctx;
  const wound = woundToTreat(patient, options.wound);
  const [cost, difficulty] = [gradeOf(wound), difficultyOf(wound)];
  const successes = tossSkill(ctx, healer, "medicine", options);
  note(run, healer, `IRONTITHE.TwoKingdoms.Note.Time.${wound}`);
  if (!meets(run, patient, successes, difficulty)) return false;
  shift(run, patient, "stacks", wound, -1);
  shift(run, patient, "pools", "breath", -cost);
  if (hasCondition(patient, "disabled")) shift(run, patient, "stacks", "disabled", -1);
  note(run, patient, "IRONTITHE.TwoKingdoms.Note.healed", { wound: woundLabel(wound), cost });
  return true;
}
