// The attack, and the manoeuvres that are attacks: what each needs and costs, and whom it strikes.
import { counterOf, setCounter, shift } from "../../../table/engine/changes.ts";
import type { Roles } from "../../../table/engine/encounter.ts";
import type { Run } from "../../../table/engine/run.ts";
import { canSpend, payFee, payForSpecial, spend, tally } from "./breath.ts";
import { demand, type Fighter, is, isBeside, isSlain, labelOf, refusal, type Style, tell } from "./fighter.ts";
import { isArmed, knows, marked, trainedRank } from "./form.ts";
import { isOf, part } from "./maximum.ts";
import { named, oneOff } from "./numbers.ts";
import { freshRound, requireAble, setMoving } from "./rounds.ts";
import { type Blow, holdsBack, strike, strikeAir } from "./strike.ts";
import { GRAND_MASTER, type Special } from "./terms.ts";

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

export interface AttackOrder extends Pick<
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

/** Checks that a fighter may go on the offensive, and notes that they have. Gives their style. */
export function takeOffensive(run: Run, who: Fighter): Style {
  const { style } = who;
  if (!style) throw refusal("noStyle", { name: who.name });
  requireAble(who);
  demand(who, !is(who, "entangled"), "unable", { condition: labelOf("entangled") });
  demand(who, isArmed(who), "disarmed");
  demand(who, !who.unqualified, "unqualified", { style: style.name });
  demand(who, !style.specials.viper, "viper");
  demand(who, !holdsBack(who), "holding");
  setCounter(run, who, "round:attacked", 1);
  return style;
}

const requireSpecial = (who: Fighter, special: Special) =>
  demand(who, knows(who, special), "special", { special: labelOf(special) });

function useSpecial(run: Run, who: Fighter, special: Special): void {
  requireSpecial(who, special);
  payForSpecial(run, who);
}

function qualify(run: Run, who: Fighter, { weapon }: Style, kind: AttackKind): void {
  demand(who, kind === "attack" || weapon.use !== "missile", "melee");
  if (kind === "arcingStrike") demand(who, weapon.twoHanded && weapon.slashing, "arcingStrike");
  if (kind === "runThrough") demand(who, weapon.piercing, "runThrough");
  if (kind === "whirlwindStrike") demand(who, trainedRank(who) === GRAND_MASTER, "whirlwindStrike");
  if (kind === "whirlwind") {
    demand(who, !marked(who, "round:whirlwind"), "once", { what: labelOf(kind) });
    useSpecial(run, who, kind);
    tally(run, who, "round:whirlwind");
  }
  if (kind === "chop") {
    demand(who, marked(who, "round:kills"), "noKill");
    demand(who, counterOf(who, "round:chops") < who.level, "chopLimit", { level: who.level });
    shift(run, who, "counters", "round:kills", -1);
    tally(run, who, "round:chops");
  }
}

function victimsOf({ actor, targets, participants }: Roles<Fighter>, { kind, gap = 0 }: AttackOrder): Fighter[] {
  if (targets.includes(actor)) throw refusal("self");
  const around = participants.filter(
    (one) => one.foe !== actor.foe && one.feet !== undefined && isBeside(one) && !isSlain(one),
  );
  const victims = isWhirl(kind) && targets.length === 0 ? around : targets;
  const most = isWhirl(kind) ? Infinity : carries(kind) || (kind === "attack" && knows(actor, "twoTargets")) ? 2 : 1;
  if (victims.length > most) throw refusal(most === 1 ? "oneTarget" : "twoTargets");
  if (isWhirl(kind)) demand(actor, victims.length > 0, "nobodyBeside");
  if (isWhirl(kind) || kind === "chop")
    for (const one of victims) demand(actor, isBeside(one), "beside", { target: one.name });
  const [, second] = victims;
  if (carries(kind) && second) demand(actor, gap <= 5 || isBeside(second), "beside", { target: second.name });
  return victims;
}

/** Pays for all that was declared, and gives the blow. */
function declare(run: Run, who: Fighter, { weapon, range }: Style, victims: Fighter[], order: AttackOrder): Blow {
  const { kind, burning, braced, thrown, bonus, damageBonus = 0 } = order;
  for (const special of order.specials ?? []) requireSpecial(who, special);
  if (burning) demand(who, isOf(who.style, "hard"), "special", { special: labelOf("burningStrike") });
  if (order.surge === true || burning) payFee(run, who);
  if (braced) useSpecial(run, who, "brace");
  const hurled = thrown === true && kind === "attack" && weapon.use !== "missile";
  if (hurled && weapon.use === "melee") useSpecial(run, who, "throw");
  for (const { name, feet = 0 } of hurled ? victims : [])
    demand(who, feet <= range.long, "range", { target: name, range: range.long });
  if (burning) spend(run, who, BURNING_COST);
  return {
    ...order,
    use: hurled ? "thrown" : weapon.use === "missile" ? "missile" : "melee",
    hit: [named(kind, isWhirl(kind) ? -4 : 0), oneOff(bonus)],
    damage: [part("damageBonus", damageBonus)],
    manoeuvre: kind === "pommelStrike" || kind === "hobblingStrike" ? kind : undefined,
  };
}

function dropDefences(run: Run, who: Fighter): void {
  demand(who, !marked(who, "round:deflects") && !marked(who, "round:counters"), "defended");
  setCounter(run, who, "round:reckless", 1);
  tell(run, who, "reckless");
}

export function attack(run: Run, actors: Roles<Fighter>, order: AttackOrder): boolean {
  const [{ actor }, { kind }] = [actors, order];
  if (kind !== "chop") freshRound(run, actor);
  const style = takeOffensive(run, actor);
  setMoving(run, actor, order.moved === true);
  const cost = costOf(actor, kind);
  qualify(run, actor, style, kind);
  const victims = victimsOf(actors, order);
  const blow = declare(run, actor, style, victims, order);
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
