// The attack, and the manoeuvres that are attacks: what each costs, and whom it strikes.
import { setCounter, shift } from "../../../table/engine/changes.ts";
import { counterOf } from "../../../table/engine/state.ts";
import type { Roles } from "../../../table/engine/encounter.ts";
import type { Run } from "../../../table/engine/run.ts";
import { canSpend, feeOwed, payFee, payForSpecial, priceOfSpecials, spend, tally } from "./breath.ts";
import { type Fighter, isBeside, isSlain, refusal, type Style, tell } from "./fighter.ts";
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

export const isHurled = ({ weapon }: Style, { kind, thrown }: AttackChoices): boolean =>
  thrown === true && kind === "attack" && weapon.use !== "missile";

/** The specials that are paid for as the attack is declared. */
export const specialsIn = (style: Style, input: AttackChoices): Special[] => [
  ...(input.kind === "whirlwind" ? [input.kind] : []),
  ...(input.braced ? (["brace"] as const) : []),
  ...(isHurled(style, input) && style.weapon.use === "melee" ? (["throw"] as const) : []),
];

/** All the breath that declaring the attack takes. */
export function priceOf(who: Fighter, style: Style, input: AttackChoices): number {
  const { kind, surge, burning } = input;
  const fee = surge === true || burning ? feeOwed(who) : priceOfSpecials(who, specialsIn(style, input).length);
  return fee + costOf(who, kind) + (burning ? BURNING_COST : 0);
}

function countUse(run: Run, who: Fighter, kind: AttackKind): void {
  if (kind === "whirlwind") {
    payForSpecial(run, who);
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
function declare(run: Run, who: Fighter, style: Style, input: AttackChoices): Blow {
  const [{ weapon }, { kind, burning, braced, bonus, damageBonus = 0 }] = [style, input];
  if (input.surge === true || burning) payFee(run, who);
  if (braced) payForSpecial(run, who);
  const hurled = isHurled(style, input);
  if (hurled && weapon.use === "melee") payForSpecial(run, who);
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
