// The attack, and the manoeuvres that are attacks: what each costs, and whom it strikes.
import { setCounter, shift } from "../../../table/engine/changes.ts";
import { counterOf, fork } from "../../../table/engine/state.ts";
import type { Roles } from "../../../table/engine/encounter.ts";
import type { Run } from "../../../table/engine/run.ts";
import { canSpend, feeOwed, payFee, payForSpecial, priceOfSpecials, spend, spendUse, affording } from "./breath.ts";
import { type Fighter, isBeside, isSlain, refusal, type Style, addNote, labelOf, need } from "./fighter.ts";
import { isArmed, knows, hasCounter, trainedRank } from "./form.ts";
import { part, isOf } from "./maximum.ts";
import { namedPart, oneOff } from "./numbers.ts";
import { freshRound, setMoving } from "./rounds.ts";
import { type Blow, strike, strikeUntargeted } from "./strike.ts";
import { type Special, GRAND_MASTER } from "./terms.ts";
import { firm, type Requirement } from "../../../table/engine/gate.ts";
import { Preview } from "../../../table/engine/simulation.ts";
import { inItsRound, inMelee, offensive, once } from "./requirements.ts";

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
const carries = (kind: AttackKind): boolean => kind === "arcingStrike" || kind === "runThrough";
export const costOf = (who: Fighter, kind: AttackKind): number =>
  ATTACKS[kind] + (kind === "chop" ? counterOf(who, "round:chops") : 0);

/** Notes that a fighter has gone on the offensive. Gives their style. */
export function takeOffensive(run: Run, who: Fighter): Style {
  const { style } = who;
  if (!style) throw refusal("noStyle", { name: who.name });
  setCounter(run, who, "round:attacked", 1);
  return style;
}

const isHurled = ({ weapon }: Style, { kind, thrown }: AttackChoices): boolean =>
  thrown === true && kind === "attack" && weapon.use !== "missile";

/** The specials that are paid for as the attack is declared. */
const specialsIn = (style: Style, input: AttackChoices): Special[] => [
  ...(input.kind === "whirlwind" ? [input.kind] : []),
  ...(input.braced ? (["brace"] as const) : []),
  ...(isHurled(style, input) && style.weapon.use === "melee" ? (["throw"] as const) : []),
];

/** All the breath that declaring the attack takes. */
function priceOf(who: Fighter, style: Style, input: AttackChoices): number {
  const { kind, surge, burning } = input;
  const fee = surge === true || burning ? feeOwed(who) : priceOfSpecials(who, specialsIn(style, input).length);
  return fee + costOf(who, kind) + (burning ? BURNING_COST : 0);
}

function countUse(run: Run, who: Fighter, kind: AttackKind): void {
  if (kind === "whirlwind") {
    payForSpecial(run, who);
    spendUse(run, who, "round:whirlwind");
  }
  if (kind === "chop") {
    shift(run, who, "counters", "round:kills", -1);
    spendUse(run, who, "round:chops");
  }
}

function victimsOf({ actor, targets, participants }: Roles<Fighter>, { kind }: AttackChoices): Fighter[] {
  const around = participants.filter(
    (one) => one.foe !== actor.foe && one.feet !== undefined && isBeside(one) && !isSlain(one) && !one.defeated,
  );
  return isWhirl(kind) && targets.length === 0 ? around : targets;
}

const knowing = (who: Fighter, special: Special) =>
  need("state", who, knows(who, special), "special", { special: labelOf(special) });
const beside = (who: Fighter, met: boolean, { name }: Fighter) => need("reach", who, met, "beside", { target: name });

function ofKind(who: Fighter, { weapon }: Style, kind: AttackKind): Requirement[] {
  return [
    kind !== "attack" && inMelee(who),
    kind === "arcingStrike" && need("held", who, weapon.twoHanded && weapon.slashing, kind),
    kind === "runThrough" && need("held", who, weapon.piercing, kind),
    kind === "whirlwindStrike" && need("state", who, trainedRank(who) === GRAND_MASTER, kind),
    kind === "whirlwind" && once(who, hasCounter(who, "round:whirlwind"), kind),
    kind === "whirlwind" && knowing(who, kind),
    kind === "chop" && need("state", who, hasCounter(who, "round:kills"), "noKill"),
    kind === "chop" && need("uses", who, counterOf(who, "round:chops") < who.level, "chopLimit", { level: who.level }),
  ];
}

function ofVictims(who: Fighter, style: Style, victims: Fighter[], input: AttackChoices): Requirement[] {
  const [{ kind, gap = 0 }, [, second], { long }] = [input, victims, style.range];
  const hurled = isHurled(style, input);
  const defended = hasCounter(who, "round:deflects") || hasCounter(who, "round:counters");
  return [
    isWhirl(kind) && need("targets", who, victims.length > 0, "nobodyBeside"),
    ...victims.map(
      (one) => (isWhirl(kind) || kind === "chop" || kind === "pommelStrike") && beside(who, isBeside(one), one),
    ),
    carries(kind) && second && beside(who, gap <= 5 || isBeside(second), second),
    ...victims.map(
      ({ name, feet = 0 }) => hurled && need("reach", who, feet <= long, "range", { target: name, range: long }),
    ),
    kind === "attack" && second && style.school === "chaos" && need("state", who, !defended, "defended"),
  ];
}

export function toAttack(roles: Roles<Fighter>, input: AttackChoices): Requirement[] {
  const { kind, specials = [], burning } = input;
  const who = kind === "chop" ? fork(roles.actor) : inItsRound(roles.actor);
  const [{ style }, basics] = [who, offensive(who)];
  setMoving(new Preview(), who, input.moved === true);
  if (!style) return basics;
  const victims = victimsOf(roles, input);
  const most = isWhirl(kind)
    ? Infinity
    : carries(kind) || (kind === "attack" && knows({ ...who, forced: roles.forced }, "twoTargets"))
      ? 2
      : 1;
  return [
    ...basics,
    ...ofKind(who, style, kind),
    firm(need("targets", who, !victims.includes(roles.actor), "self")),
    firm(need("targets", who, victims.length <= most, most === 1 ? "oneTarget" : "twoTargets")),
    ...ofVictims(who, style, victims, input),
    ...[...specials, ...specialsIn(style, input)].map((special) => knowing(who, special)),
    burning && need("state", who, isOf(style, "hard"), "special", { special: labelOf("burningStrike") }),
    ...affording(who, priceOf(who, style, input)),
  ];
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
    hit: [namedPart(kind, isWhirl(kind) ? -4 : 0), oneOff(bonus)],
    damage: [part("damageBonus", damageBonus)],
    manoeuvre: kind === "pommelStrike" || kind === "hobblingStrike" ? kind : undefined,
  };
}

function dropDefences(run: Run, who: Fighter): void {
  setCounter(run, who, "round:reckless", 1);
  addNote(run, who, "reckless");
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
  if (!first) return strikeUntargeted(run, actor, blow);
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
  if (counterOf(actor, "round:kills") > kills && mayChop) addNote(run, actor, "mayChop", { price }, true);
  return landed;
}
