// Counter-casting: offered to every ready foe at once, and settled in the order in which they answer.
import { uncleared, firstUnmet, type Requirement } from "../../../table/engine/gate.ts";
import type { Tally } from "../../../table/engine/modifiers.ts";
import { computeOdds, percent, runToEnd } from "../../../table/engine/odds.ts";
import { reportVerdict } from "../../../table/engine/rulings.ts";
import { isUnasked, note, reportHeading, type Choice, type Run } from "../../../table/engine/run.ts";
import { fork } from "../../../table/engine/state.ts";
import { CANNOT_REACT, optionFor, PASS_OPTION } from "../abilities/interrupts.ts";
import { payAp, apRequirement } from "../changes.ts";
import { statOf } from "../character/stats.ts";
import { check, newTally } from "../checks/dice.ts";
import { DIE_SIDES } from "../checks/d10.ts";
import { testAgainst, wins } from "../checks/tests.ts";
import { afflict } from "../conditions/afflict.ts";
import type { Context } from "../context.ts";
import { type Fighter, has, pointsIn } from "../fighter.ts";
import { type Discipline, DISCIPLINE_NAMES } from "../terms.ts";
import { loseWounds } from "../wounds/wounds.ts";
import { spellTags, toCastTally, disciplineRequirements } from "./spells.ts";
import { need, reactionRequirement } from "../requirements.ts";

export const COUNTER_CAST = "counter-cast";
export const COUNTER_CAST_LABEL = "IRONTITHE.Action.counter-cast.name";
export const STANCE = "reactive-stance";
const REVERSAL_DV = 10;

export interface Countered {
  caster: Fighter;
  discipline: Discipline;
  /** The spell's whole cost, which a counter-caster must match. */
  ap: number;
  /** A fresh To-Cast tally. */
  toCast: () => Tally;
  /** Rolls the spell's damage, for a Spell-Clash. */
  blast: () => number;
}

export const isReadyToCounter = (fighter: Fighter): boolean => has(fighter, STANCE) || has(fighter, "always-ready");

/** A creature knows the disciplines of its spells, at 0 points or more. */
export const knownDisciplines = (fighter: Fighter): Discipline[] =>
  DISCIPLINE_NAMES.filter((name) => (fighter.creature ? name in fighter.skills : pointsIn(fighter, name) > 0));

const usableDisciplines = (self: Fighter) =>
  knownDisciplines(self).filter((discipline) => !firstUnmet(disciplineRequirements(self, discipline)));

const counterRequirements = (foe: Fighter, ap: number): Requirement[] => [
  reactionRequirement(foe, COUNTER_CAST_LABEL),
  need("state", usableDisciplines(foe).length > 0, "CannotCast", { name: foe.name }),
  apRequirement(foe, ap),
];

/** The best roll that a fighter can counter with, if it can at all. */
function counterTally(ctx: Context, self: Fighter): Tally | undefined {
  const resist = statOf("resist", self);
  const tallies = usableDisciplines(self).map((discipline) => {
    const sum = toCastTally(newTally(ctx), { self, tags: [...spellTags(discipline), COUNTER_CAST] }, discipline);
    const points = pointsIn(self, discipline);
    const label = points >= resist ? `IRONTITHE.Discipline.${discipline}` : "IRONTITHE.Stat.resist";
    sum.add(label, Math.max(points, resist));
    return sum;
  });
  return tallies.toSorted((a, b) => b.total - a.total)[0];
}

/** Plays one foe's counter-cast, and returns whether the spell goes on. */
export function duel(
  ctx: Context,
  { caster, discipline, ap, toCast, blast }: Countered,
  foe: Fighter,
  defence: Tally,
): boolean {
  reportHeading(ctx.run, foe, COUNTER_CAST_LABEL);
  payAp(ctx, foe, ap);
  const offence = toCast();
  offence.add(`IRONTITHE.Discipline.${discipline}`, pointsIn(caster, discipline));
  // Under a name of its own, so that a counter-cast chosen afterwards leaves the To-Cast die as it fell.
  const ours = check(ctx, caster, "cast:contest", "IRONTITHE.Roll.contest", offence);
  const theirs = check(ctx, foe, "cast", "IRONTITHE.Roll.contest", defence);
  const clash = ours.total === theirs.total && ours.natural !== 1 && theirs.natural !== 1;
  const reversal = !clash && theirs.natural === DIE_SIDES;
  const lost = `IRONTITHE.Verdict.${clash ? "clash" : reversal ? "reversal" : "snuff"}`;
  // The caster learns what became of the spell, even if not at whose hands.
  const told = isUnasked(ctx.run, foe) ? caster : foe;
  if (reportVerdict(ctx.run, told, wins(ours, theirs), { labels: ["IRONTITHE.Verdict.goesOn", lost] })) return true;
  if (clash) {
    const half = Math.floor(blast() / 2);
    if (half > 0) ctx.run.each([caster, foe], (mage) => void loseWounds(ctx, mage, half, ["spell", "magical"]));
  } else if (reversal) {
    note(ctx.run, caster, "IRONTITHE.Note.thrownBack");
    if (!testAgainst(ctx, caster, { what: "willpower", tags: ["resist"] }, REVERSAL_DV).success)
      afflict(ctx, caster, "stunned");
  }
  return false;
}

/** The percentage chance that this foe's counter-cast stops the spell. A clash counts as stopping it. */
function chanceToStop(ctx: Context, spell: Countered, foe: Fighter): number {
  const play = (run: Run) => {
    const [caster, rival] = [fork(spell.caster), fork(foe)];
    const trial = { ...ctx, run, participants: [caster, rival] };
    const defence = counterTally(trial, rival);
    return defence !== undefined && !duel(trial, { ...spell, caster, blast: () => 0 }, rival, defence);
  };
  return percent(runToEnd(computeOdds({ play })).chance);
}

/**
 * Asks the foes whether to counter. Players see an option's hint, so the odds against a creature go in a secret note.
 */
function askFoes(ctx: Context, spell: Countered, foes: readonly Fighter[]): [Choice, string] {
  const { run } = ctx;
  const { caster, ap } = spell;
  const drawn = run.lines?.length ?? 0;
  const choices = foes.map((by): Choice => {
    const option = optionFor(COUNTER_CAST, COUNTER_CAST_LABEL, by, ap, CANNOT_REACT);
    if (run.lines && !(caster.creature && by.creature) && !isUnasked(run, by)) {
      const slots = { chance: chanceToStop(ctx, spell, by), ap, name: by.name };
      if (caster.creature) note(run, caster, "IRONTITHE.Odds.Stopped", slots, true);
      else option.hint = { key: `IRONTITHE.Odds.${option.hint ? "PaidCounter" : "Counter"}`, slots };
    }
    return { name: COUNTER_CAST, by, text: { key: "IRONTITHE.Offer.counter" }, options: [option, PASS_OPTION] };
  });
  const notes = (run.lines?.length ?? 0) - drawn;
  const answered = run.choose(choices);
  // The notes stay only while the card waits.
  run.lines?.splice(drawn, notes);
  return answered;
}

/** Returns whether the spell goes on. */
export function offerCounters(ctx: Context, spell: Countered): boolean {
  const { caster, ap } = spell;
  const isWatching = (foe: Fighter) =>
    foe.side !== caster.side && isReadyToCounter(foe) && foe.standing[COUNTER_CAST] !== "never";
  let foes = ctx.participants.filter((foe) => isWatching(foe) && !firstUnmet(counterRequirements(foe, ap)));
  while (foes.length > 0) {
    const eager = foes.find((one) => one.standing[COUNTER_CAST] === "always" && !isUnasked(ctx.run, one));
    const [{ by }, answer] = eager ? [{ by: eager }, COUNTER_CAST] : askFoes(ctx, spell, foes);
    const foe = foes.find((one) => one === by);
    foes = foes.filter((one) => one !== by);
    const defence = foe && answer === COUNTER_CAST && counterTally(ctx, foe);
    if (defence && !duel(uncleared(ctx), spell, foe, defence)) return false;
  }
  return true;
}
