// The attack, and the manoeuvres that are attacks: what each costs, and whom it strikes.
import { counterOf, setCounter, shift } from "../../../table/engine/changes.ts";
import type { Roles } from "../../../table/engine/encounter.ts";
import { admit, type Requirement } from "../../../table/engine/gate.ts";
import type { Run } from "../../../table/engine/run.ts";
import { canSpend, payFee, payForSpecial, spend, tally } from "./breath.ts";
import { type Fighter, isBeside, isSlain, labelOf, need, refusal, type Style, tell } from "./fighter.ts";
import { isArmed, knows } from "./form.ts";
import { part } from "./maximum.ts";
import { named, oneOff } from "./numbers.ts";
import { freshRound, setMoving } from "./rounds.ts";
import { type Blow, strike, strikeAir } from "./strike.ts";
import type { Special } from "./terms.ts";

/** With the listed cost of each. Chop's rises. */
export const ATTACKS = {
  attack: 0,
  pommelStrike: 1,
  arcingStrike: 2,
  runThrough: 2,
  hobblingStrike: 2,
  whirlwindStrike: 3,
  whirlwind: 0,
  chop: 1,
};
export type AttackKind = keyof typeof ATTACKS;

export interface AttackChoices extends Pick<
  Blow,
  "secondary" | "burning" | "braced" | "rear" | "unblocked" | "feint" | "specials"
> {
  kind: AttackKind;
  surge?: boolean;
  thrown?: boolean;
  moved?: boolean;
  bonus?: number;
  damageBonus?: number;
  /** Feet between the first two targets, if they are on a map. */
  gap?: number;
}

const BURNING_COST = 2;

export const isWhirl = (kind: AttackKind): boolean => kind === "whirlwind" || kind === "whirlwindStrike";
export const carries = (kind: AttackKind): boolean => kind === "arcingStrike" || kind === "runThrough";
export const costOf = (who: Fighter, kind: AttackKind): number =>
  ATTACKS[kind] + (kind === "chop" ? counterOf(who, "round:chops") : 0);

/** Notes that a fighter has gone on the offensive. Gives their style. */
export function takeOffensive(run: Run, who: Fighter): Style {
  const { style } = who;
  if (!style) throw refusal("noStyle", { name: who.name });
  setCounter(run, who, "round:attacked", 1);
  return style;
}

export const knowing = (who: Fighter, special: Special): Requirement =>
  need("state", who, knows(who, special), "special", { special: labelOf(special) });

/** The fee that has just been paid may be what brings a special within reach, so it is checked as it is used. */
function useSpecial(run: Run, who: Fighter, special: Special): void {
  admit(who, [knowing(who, special)]);
  payForSpecial(run, who);
}

function countUse(run: Run, who: Fighter, kind: AttackKind): void {
  if (kind === "whirlwind") {
    useSpecial(run, who, kind);
    tally(run, who, "round:whirlwind");
  }
  if (kind === "chop") {
    shift(run, who, "counters", "round:kills", -1);
    tally(run, who, "round:chops");
  }
}

export function victimsOf({ actor, targets, participants }: Roles<Fighter>, { kind }: AttackChoices): Fighter[] {
  if (targets.includes(actor)) throw refusal("self");
  const around = participants.filter(
    (one) => one.foe !== actor.foe && one.feet !== undefined && isBeside(one) && !isSlain(one) && !one.defeated,
  );
  const victims = isWhirl(kind) && targets.length === 0 ? around : targets;
  const most = isWhirl(kind) ? Infinity : carries(kind) || (kind === "attack" && knows(actor, "twoTargets")) ? 2 : 1;
  if (victims.length > most) throw refusal(most === 1 ? "oneTarget" : "twoTargets");
  return victims;
}

/** Pays for all that was declared, and gives the blow. */
function declare(run: Run, who: Fighter, { weapon }: Style, input: AttackChoices): Blow {
  const { kind, burning, braced, thrown, bonus, damageBonus = 0 } = input;
  if (input.surge === true || burning) payFee(run, who);
  if (braced) useSpecial(run, who, "brace");
  const hurled = thrown === true && kind === "attack" && weapon.use !== "missile";
  if (hurled && weapon.use === "melee") useSpecial(run, who, "throw");
  if (burning) spend(run, who, BURNING_COST);
  return {
    ...input,
    use: hurled ? "thrown" : weapon.use === "missile" ? "missile" : "melee",
    hit: [named(kind, isWhirl(kind) ? -4 : 0), oneOff(bonus)],
    damage: [part("damageBonus", damageBonus)],
    manoeuvre: kind === "pommelStrike" || kind === "hobblingStrike" ? kind : undefined,
  };
}

function dropDefences(run: Run, who: Fighter): void {
  setCounter(run, who, "round:reckless", 1);
  tell(run, who, "reckless");
}

export function attack(run: Run, actors: Roles<Fighter>, input: AttackChoices): boolean {
  const [{ actor }, { kind }] = [actors, input];
  if (kind !== "chop") freshRound(run, actor);
  const style = takeOffensive(run, actor);
  setMoving(run, actor, input.moved === true);
  const cost = costOf(actor, kind);
  countUse(run, actor, kind);
  const victims = victimsOf(actors, input);
  const blow = declare(run, actor, style, input);
  if (cost > 0) spend(run, actor, cost);
  const [first, second] = victims;
  if (!first) return strikeAir(run, actor, blow);
  if (kind === "attack" && second && style.school === "chaos") dropDefences(run, actor);

  const kills = counterOf(actor, "round:kills");
  const blows = carries(kind) ? [first] : victims;
  let landed = false;
  // In turn, since each answer may change what the attacker can still do.
  for (const target of blows) {
    if (!actor.forced && (isSlain(actor) || !isArmed(actor))) break;
    const further = target !== first && { burning: false, secondary: kind === "attack" || blow.secondary };
    landed = strike(run, actor, target, { ...blow, ...further, carry: carries(kind) ? second : undefined }) || landed;
  }
  const price = costOf(actor, "chop");
  const mayChop = counterOf(actor, "round:chops") < actor.level && canSpend(actor, price);
  if (counterOf(actor, "round:kills") > kills && mayChop) tell(run, actor, "mayChop", { price }, true);
  return landed;
}
