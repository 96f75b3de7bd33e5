// What each action requires. The gate checks it as the action begins.
import { counterOf, effectOf, fork } from "../../../table/engine/state.ts";
import type { Roles } from "../../../table/engine/encounter.ts";
import { firstUnmet, type Requirement } from "../../../table/engine/gate.ts";
import { sumOf } from "../../../table/engine/lists.ts";
import { Preview } from "../../../table/engine/simulation.ts";
import {
  type AttackKind,
  type AttackChoices,
  carries,
  isHurled,
  isWhirl,
  priceOf,
  specialsIn,
  victimsOf,
} from "./attacks.ts";
import { affording, feeOwed } from "./breath.ts";
import { type Fighter, is, isBeside, labelOf, need, type Style } from "./fighter.ts";
import { helplessness, isArmed, isPeaking, knows, marked, trainedRank, windOf } from "./form.ts";
import { type Gaps, MANOEUVRE_COST, mayJoinWall, touchesWall, wallOf } from "./manoeuvres.ts";
import { hasEndurance, isOf } from "./maximum.ts";
import { speedParts } from "./numbers.ts";
import { freshRound, setMoving, VORTEX_FEET } from "./rounds.ts";
import { holdsBack } from "./strike.ts";
import { GRAND_MASTER, type Special } from "./terms.ts";
import { COURSE, SILVER } from "./training.ts";
import { FAST_DAYS } from "./trial.ts";

type Requires = (roles: Roles<Fighter>) => Requirement[];

/** A copy of a fighter, in the round that their action will fall in. */
function inItsRound(who: Fighter, regardless = false): Fighter {
  const copy = fork(who);
  freshRound(new Preview(), copy, regardless);
  return copy;
}

function able(who: Fighter): Requirement {
  const condition = helplessness(who);
  return need("state", who, !condition, "unable", { condition: labelOf(condition ?? "slain") });
}

const freeOf = (who: Fighter, condition: string) =>
  need("state", who, !is(who, condition), "unable", { condition: labelOf(condition) });
const once = (who: Fighter, used: boolean, what: string) => need("uses", who, !used, "once", { what: labelOf(what) });
const knowing = (who: Fighter, special: Special) =>
  need("state", who, knows(who, special), "special", { special: labelOf(special) });
const notAttacked = (who: Fighter) => need("state", who, !marked(who, "round:attacked"), "attacked");
const shielded = (who: Fighter) => need("held", who, who.shield !== "", "shield");
const inMelee = (who: Fighter) => need("held", who, who.style?.weapon.use !== "missile", "melee");
const beside = (who: Fighter, met: boolean, { name }: Fighter) => need("reach", who, met, "beside", { target: name });

function offensive(who: Fighter): Requirement[] {
  const { style } = who;
  if (!style) return [need("held", who, false, "noStyle")];
  return [
    able(who),
    freeOf(who, "entangled"),
    need("held", who, isArmed(who), "disarmed"),
    need("state", who, !who.unqualified, "unqualified", { style: style.name }),
    need("state", who, !style.specials.viper, "viper"),
    need("state", who, !holdsBack(who), "holding"),
  ];
}

function ofKind(who: Fighter, { weapon }: Style, kind: AttackKind): Requirement[] {
  return [
    kind !== "attack" && inMelee(who),
    kind === "arcingStrike" && need("held", who, weapon.twoHanded && weapon.slashing, kind),
    kind === "runThrough" && need("held", who, weapon.piercing, kind),
    kind === "whirlwindStrike" && need("state", who, trainedRank(who) === GRAND_MASTER, kind),
    kind === "whirlwind" && once(who, marked(who, "round:whirlwind"), kind),
    kind === "whirlwind" && knowing(who, kind),
    kind === "chop" && need("state", who, marked(who, "round:kills"), "noKill"),
    kind === "chop" && need("uses", who, counterOf(who, "round:chops") < who.level, "chopLimit", { level: who.level }),
  ];
}

function ofVictims(who: Fighter, style: Style, victims: Fighter[], input: AttackChoices): Requirement[] {
  const [{ kind, gap = 0 }, [, second], { long }] = [input, victims, style.range];
  const hurled = isHurled(style, input);
  const defended = marked(who, "round:deflects") || marked(who, "round:counters");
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
  const own = style ? [...basics, ...ofKind(who, style, kind)] : basics;
  if (!style || firstUnmet(own)) return own;
  const targets = roles.targets.map((one) => (one === roles.actor ? who : one));
  return [
    ...ofVictims(who, style, victimsOf({ ...roles, actor: who, targets }, input), input),
    ...[...specials, ...specialsIn(style, input)].map((special) => knowing(who, special)),
    burning && need("state", who, isOf(style, "hard"), "special", { special: labelOf("burningStrike") }),
    ...affording(who, priceOf(who, style, input)),
  ];
}

/** For what starts a round outside an encounter, and needs a fighter who can act. */
const whenAble =
  (more: (who: Fighter, others: Fighter[]) => Requirement[]): Requires =>
  ({ actor, targets }) => {
    const who = inItsRound(actor);
    return [
      able(who),
      ...more(
        who,
        targets.filter((one) => one !== actor),
      ),
    ];
  };

function toEngage({ actor }: Roles<Fighter>): Requirement[] {
  const who = inItsRound(actor);
  return [...offensive(who), inMelee(who), ...affording(who, MANOEUVRE_COST)];
}

const toRaiseWall = (roles: Roles<Fighter>, gaps: Gaps = {}) =>
  whenAble((who, others) => {
    const wall = wallOf(who, others.filter(mayJoinWall), gaps);
    return [
      shielded(who),
      need("state", who, !marked(who, "round:reckless"), "reckless"),
      ...others.map(({ foe, name }) => need("targets", who, foe === who.foe, "notAlly", { target: name })),
      need("targets", who, wall.length > 1, "wall"),
      ...others.map((one) => need("reach", who, touchesWall(wall, one, gaps), "offWall", { target: one.name })),
      ...affording(who, MANOEUVRE_COST),
    ];
  })(roles);

function toRun({ actor }: Roles<Fighter>, unpaid = false): Requirement[] {
  const who = inItsRound(actor, marked(actor, "round:ran"));
  const fee = unpaid || windOf(who) === "winded" ? 0 : feeOwed(who);
  return [able(who), freeOf(who, "exhausted"), freeOf(who, "entangled"), ...affording(who, fee)];
}

const toTrain = (who: Fighter) => [need("state", who, !who.fighting, "training"), able(who)];

const untried = (who: Fighter) => need("state", who, !hasEndurance(who, who.counters), "hasEndurance");
const atPeace: Requires = ({ actor }) => [need("state", actor, !actor.fighting, "fighting")];

/** By the action's name. Each takes the same input as its rule. */
export const REQUIREMENTS = {
  wardingWield: whenAble((who) => [
    need("held", who, isArmed(who), who.style ? "disarmed" : "noStyle"),
    once(who, effectOf(who, "wardingWield") !== undefined, "wardingWield"),
    notAttacked(who),
    ...affording(who, MANOEUVRE_COST),
  ]),
  bringShieldToBear: whenAble((who) => [
    shielded(who),
    once(who, effectOf(who, "covered") !== undefined, "bringShieldToBear"),
    notAttacked(who),
    ...affording(who, MANOEUVRE_COST),
  ]),
  shieldWall: toRaiseWall,
  feint: toEngage,
  sweep: (roles) => [
    need("held", roles.actor, roles.actor.style?.weapon.polearm !== false, "sweep"),
    ...toEngage(roles),
    ...roles.targets.map(({ size, name }) =>
      need("targets", roles.actor, size === "small" || size === "medium", "tooLarge", { target: name }),
    ),
  ],
  // Anyone may drop the stance.
  defensiveStance: (roles) =>
    effectOf(roles.actor, "defensiveStance") ? [] : whenAble((who) => [notAttacked(who)])(roles),
  catchYourBreath: whenAble((who) => [
    need("state", who, effectOf(who, "defensiveStance") !== undefined, "stance"),
    need("state", who, who.fighting, "noFight"),
    once(who, marked(who, "round:caught"), "catchYourBreath"),
    notAttacked(who),
  ]),
  surge: whenAble((who) => [need("uses", who, !isPeaking(who), "paid"), ...affording(who, feeOwed(who))]),
  forceMove: toRun,
  task: ({ actor }) => [able(actor)],
  keepMoving: ({ actor }) => [
    able(actor),
    need("state", actor, sumOf(speedParts(actor, true)) >= VORTEX_FEET, "tooSlow"),
  ],
  endurance({ actor }) {
    const who = inItsRound(actor, true);
    return [able(who), need("state", who, windOf(who) !== "fresh", "fresh")];
  },
  rest: atPeace,
  newDay: atPeace,
  deepBreath({ actor }) {
    const [{ price }, left] = [COURSE, counterOf(actor, SILVER)];
    return [...toTrain(actor), need("cost", actor, left >= price, "silver", { price, left })];
  },
  trialFast: ({ actor }) => [
    untried(actor),
    need("uses", actor, counterOf(actor, "trialDays") < FAST_DAYS, "fastOver"),
    need("held", actor, actor.load > 800, "fastLoad"),
    ...toTrain(actor),
  ],
  trialDuel: ({ actor }) => [
    untried(actor),
    need("state", actor, counterOf(actor, "trialDays") >= FAST_DAYS, "fastFirst"),
    need("state", actor, windOf(actor) === "fresh", "spent", { condition: labelOf(windOf(actor)) }),
    ...toTrain(actor),
  ],
} satisfies Record<string, (roles: Roles<Fighter>, input: never) => Requirement[]>;
