// The three shapes of test: against a DV, against a person, and against a creature's bar.
import type { Requirement } from "../../../table/engine/gate.ts";
import type { Tally } from "../../../table/engine/modifiers.ts";
import { reportVerdict } from "../../../table/engine/rulings.ts";
import { note } from "../../../table/engine/run.ts";
import { Refusal } from "../../../table/engine/text.ts";
import { USUAL_DEFENCE, USUAL_SKILL } from "../abilities/defaults.ts";
import { type RollOptions, type Situation, statOf } from "../character/stats.ts";
import { spendOneShotEffects } from "../conditions/effects.ts";
import type { Context } from "../context.ts";
import { barOn, counterOf, type Fighter, has, isGone, isHelpless, NOBODY, pointsIn } from "../fighter.ts";
import { need } from "../requirements.ts";
import { characteristicLabel, isCharacteristic } from "../terms.ts";
import { check, gatherCheck, newTally } from "./dice.ts";
import { DIE_SIDES, meets, type Rolled } from "./d10.ts";
import type { HeldAbility, StatModifier } from "../abilities/ability.ts";

/** The skills that the rules themselves call for. */
export const CORE_SKILLS = ["stealth", "acute-senses", "resolve", "zealotry", "perception"];
/** The counter of one on whom a control effect has landed. */
export const CONTROLLED = "encounter:controlled";

export interface TestSpec {
  /** A skill's slug, or a characteristic. */
  what: string;
  tags?: readonly string[];
  other?: Fighter;
  options?: RollOptions;
  extra?: readonly StatModifier[];
  /** In place of the skill's points, as for one field of Knowledge. */
  points?: number;
  /** The test is for a control effect, which is harder to succeed with a second time. */
  control?: boolean;
  /** The number to reach, where the roller may know it. */
  dv?: number;
}

export interface Tested {
  success: boolean;
  /** The last roll was a natural 1. A creature does not roll, so a natural 10 against it counts as its fumble. */
  fumble: boolean;
}

export function skillLabel(ctx: Context, what: string): string {
  if (isCharacteristic(what)) return characteristicLabel(what);
  const skill = ctx.skills[what];
  if (!skill) throw new Refusal("IRONTITHE.Refusal.UnknownSkill", { skill: what });
  return skill.name;
}

/** A creature has its Resist bonus in place of any skill. */
export function trainingRequirement(ctx: Context, by: Fighter, what: string, points = pointsIn(by, what)): Requirement {
  const skill = ctx.skills[what];
  const slots = { name: by.name, skill: skill?.name ?? what };
  return skill?.use === "trained" && need("state", by.creature || points > 0, "TrainedOnly", slots);
}

function aptitude(ctx: Context, by: Fighter, { what, tags }: TestSpec, points = pointsIn(by, what)): Tally {
  const sum = newTally(ctx);
  const name = skillLabel(ctx, what);
  const skill = ctx.skills[what];
  if (by.creature && points === 0 && (skill || tags?.includes("resist"))) {
    sum.add("IRONTITHE.Stat.resist", statOf("resist", by, tags));
    // The Resist bonus is secret, as it would reveal the creature's bars.
    for (const part of sum.parts ?? []) part.secret = by.uuid;
  } else if (isCharacteristic(what)) {
    sum.add(name, by.characteristics[what]);
  } else if (skill) {
    if (points > 0) sum.add(name, points);
    else sum.add("IRONTITHE.Modifier.untrained", 0, -1);
    if (skill.characteristic && (points === 0 || skill.use === "presence")) {
      sum.add(characteristicLabel(skill.characteristic), by.characteristics[skill.characteristic]);
    }
  }
  return sum;
}

export function testTags(ctx: Context, { what, tags = [] }: TestSpec): string[] {
  return ["test", what, ctx.skills[what]?.characteristic ?? what, ...tags];
}

const TEST_STATS = ["roll", "test"] as const;

/** The chance that a check reaches a number. A natural 1 never does. */
function chanceOf({ total, keep }: Tally, dv: number): number {
  const one = Math.max(0, DIE_SIDES + 1 - Math.max(2, dv - total)) / DIE_SIDES;
  return keep === "high" ? 1 - (1 - one) ** 2 : keep ? one ** 2 : one;
}

function situationOf(ctx: Context, by: Fighter, spec: TestSpec): Situation {
  return { self: by, other: spec.other, tags: testTags(ctx, spec), switches: spec.options, extra: spec.extra };
}

/** A first rank can be worse than a high characteristic at Disadvantage. A house value lets the better one be rolled. */
function testTally(ctx: Context, by: Fighter, spec: TestSpec, situation = situationOf(ctx, by, spec)): Tally {
  const tally = (points?: number) => gatherCheck(aptitude(ctx, by, spec, points), "test", situation, spec.options);
  const trained = tally(spec.points);
  if (!ctx.house.betterRoll || by.creature || ctx.skills[spec.what]?.use !== "open") return trained;
  const [untrained, dv] = [tally(0), spec.dv ?? ctx.house.defaultTn];
  return chanceOf(untrained, dv) > chanceOf(trained, dv) ? untrained : trained;
}

export const testChance = (ctx: Context, by: Fighter, what: string, dv: number): number =>
  chanceOf(testTally(ctx, by, { what, dv }), dv);

export function rollTest(ctx: Context, by: Fighter, spec: TestSpec, prompt?: string): Rolled {
  const situation = situationOf(ctx, by, spec);
  spendOneShotEffects(ctx, situation, TEST_STATS);
  const rolled = check(ctx, by, "test", skillLabel(ctx, spec.what), testTally(ctx, by, spec, situation), prompt);
  if (spec.what === "stealth") by.stealthTotal = rolled.total;
  return rolled;
}

const PASSED = ["IRONTITHE.Verdict.success", "IRONTITHE.Verdict.failure"] as const;
const PREVAILED = ["IRONTITHE.Verdict.prevails", "IRONTITHE.Verdict.resisted"] as const;

export function testAgainst(ctx: Context, by: Fighter, spec: TestSpec, dv: number): Tested & { margin: number } {
  const rolled = rollTest(ctx, by, { ...spec, dv });
  const against = { label: "IRONTITHE.Against.dv", value: dv };
  const success = reportVerdict(ctx.run, by, meets(rolled, dv), { labels: PASSED, against });
  return { success, fumble: rolled.natural === 1, margin: rolled.total - dv };
}

const limited = (spec: TestSpec, target: Fighter) =>
  spec.control && counterOf(target, CONTROLLED) > 0 ? ["control-limit"] : [];

/** Judges a total against a creature's standing bar: the TN plus its Resist bonus. */
export function beatsBar(
  ctx: Context,
  rolled: Rolled,
  creature: Fighter,
  tn: number,
  tags: readonly string[],
): boolean {
  const bar = tn + statOf("resist", creature, tags);
  const against = { label: "IRONTITHE.Against.bar", value: bar, secret: creature.uuid };
  return reportVerdict(ctx.run, creature, meets(rolled, bar), { labels: PREVAILED, against });
}

function testBar(ctx: Context, by: Fighter, creature: Fighter, spec: TestSpec, tn: number): Tested {
  const tags = [...(spec.tags ?? []), ...limited(spec, creature)];
  const rolled = rollTest(ctx, by, { ...spec, tags, other: creature, dv: tn });
  const success = beatsBar(ctx, rolled, creature, tn, tags);
  return { success, fumble: success && rolled.natural === DIE_SIDES };
}

function defenceOf(by: Fighter, target: Fighter, spec: TestSpec, what: string): TestSpec {
  return { what, other: by, tags: ["resist", ...(spec.tags ?? []), ...limited(spec, target)] };
}

const DELUSIONS = ["charm", "deception", "seduction", "illusion"];

/** An Unconscious target can resist only with Physique, and a Frozen one cannot resist with Agility. */
function canMuster(ctx: Context, target: Fighter, what: string): boolean {
  if (isHelpless(target)) return what === "physique" && !isGone(target);
  return !barOn(target, "exert") || (ctx.skills[what]?.characteristic ?? what) !== "agility";
}

/** The defences that a target may use: those named, and Perception against a deception if it has `sees-through`. */
function defencesOf(ctx: Context, target: Fighter, { what, tags = [] }: TestSpec, named: readonly string[]): string[] {
  const seen = has(target, "sees-through") && DELUSIONS.some((tag) => tag === what || tags.includes(tag));
  const known = new Set([...(named.length > 0 ? named : [USUAL_DEFENCE]), ...(seen ? ["perception"] : [])]);
  return [...known].filter((defence) => canMuster(ctx, target, defence));
}

function unopposed(ctx: Context, target: Fighter, success = true): Tested {
  note(ctx.run, target, "IRONTITHE.Note.defenceless");
  return { success: reportVerdict(ctx.run, target, success, { labels: PREVAILED }), fumble: false };
}

/** Disadvantage costs a d10 about this much on average. */
const EDGE_WORTH = 1.65;

function bestDefence(ctx: Context, target: Fighter, defences: readonly string[]): string {
  const worth = (what: string) => {
    const sum = aptitude(ctx, target, { what });
    return sum.total - (sum.disadvantage ? EDGE_WORTH : 0);
  };
  return defences.reduce((best, what) => (worth(what) > worth(best) ? what : best));
}

/** A character's roll to resist, with the best of the defences allowed. `success` means that the character failed. */
export function overcomes(
  ctx: Context,
  by: Fighter,
  target: Fighter,
  spec: TestSpec,
  defences: readonly string[],
  tn: number,
): Tested {
  const usable = defencesOf(ctx, target, spec, defences);
  if (usable.length === 0) return unopposed(ctx, target);
  const what = bestDefence(ctx, target, usable);
  const rolled = rollTest(ctx, target, { ...defenceOf(by, target, spec, what), dv: tn }, skillLabel(ctx, what));
  const against = { label: "IRONTITHE.Against.tn", value: tn };
  // Against a trap there is no attacker, so the verdict is the victim's own.
  const success =
    by.uuid === NOBODY
      ? !reportVerdict(ctx.run, target, meets(rolled, tn), { labels: PASSED, against })
      : reportVerdict(ctx.run, target, !meets(rolled, tn), { labels: PREVAILED, against });
  return { success, fumble: rolled.natural === 1 };
}

/** A named creature may be set to roll as a character does. */
const standsOnBar = (target: Fighter) => target.creature && !has(target, "rolls-contests");

/** The training that an ability needs, if its user is the one who tests. */
export function skillRequirement(ctx: Context, user: Fighter, ability: HeldAbility, targets: readonly Fighter[]) {
  const { skill, test, procedure } = ability;
  const isTested = test === "resist" ? targets.some(standsOnBar) : test !== "attack" && Boolean(test ?? procedure);
  return isTested && trainingRequirement(ctx, user, skill ?? USUAL_SKILL);
}

/** "The target must surpass TN": a character rolls to resist, while against a creature the actor rolls, if there is one. */
export function forceResistance(
  ctx: Context,
  by: Fighter,
  target: Fighter,
  spec: TestSpec,
  defences: readonly string[],
  tn: number,
): Tested {
  return standsOnBar(target) && by.uuid !== NOBODY
    ? testBar(ctx, by, target, spec, tn)
    : overcomes(ctx, by, target, spec, defences, tn);
}

function chooseDefence(ctx: Context, by: Fighter, target: Fighter, what: string, defences: readonly string[]): string {
  const [only = USUAL_DEFENCE, ...more] = defences;
  if (more.length === 0) return only;
  const best = bestDefence(ctx, target, defences);
  const options = [...defences.filter((one) => one !== best), best].map((id) => ({ id, label: skillLabel(ctx, id) }));
  const text = { key: "IRONTITHE.Offer.defence", slots: { skill: skillLabel(ctx, what) } };
  return ctx.run.choose([{ name: `defence:${by.uuid}`, by: target, text, options }])[1];
}

/** A natural 1 loses, and the defender holds a tie. */
export const wins = (attacker: Rolled, defender: Rolled): boolean =>
  attacker.natural !== 1 && (defender.natural === 1 || attacker.total > defender.total);

/** An opposed test. A creature does not usually roll: its bar stands in. */
export function contest(
  ctx: Context,
  by: Fighter,
  target: Fighter,
  spec: TestSpec,
  defences: readonly string[],
  tn = ctx.house.defaultTn,
): Tested {
  if (standsOnBar(target)) return testBar(ctx, by, target, spec, tn);
  const usable = defencesOf(ctx, target, spec, defences);
  if (usable.length === 0) return unopposed(ctx, target, rollTest(ctx, by, { ...spec, other: target }).natural !== 1);
  const what = chooseDefence(ctx, by, target, spec.what, usable);
  const attacker = rollTest(ctx, by, { ...spec, other: target });
  const resisting = { ...spec, tags: [...(spec.tags ?? []), `against-${spec.what}`] };
  const defender = rollTest(ctx, target, defenceOf(by, target, resisting, what), skillLabel(ctx, what));
  return {
    success: reportVerdict(ctx.run, target, wins(attacker, defender), { labels: PREVAILED }),
    fumble: defender.natural === 1,
  };
}
