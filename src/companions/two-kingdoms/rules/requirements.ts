// What each action requires. The gate checks it as the action begins.
import { counterOf, effectOf, hasCondition } from "../../../table/engine/state.ts";
import { type Requirement, firm } from "../../../table/engine/gate.ts";
import { APART } from "./attack.ts";
import { affording, STRUGGLED, toBearPain } from "./breath.ts";
import { type Check, isMystical } from "./check.ts";
import {
  type Hero,
  isDown,
  isStunned,
  need,
  skillLabel,
  type TossOptions,
  UNARMED,
  type Weapon,
  weaponsOf,
} from "./hero.ts";
import { woundToTreat } from "./injury.ts";
import { painOf } from "./pools.ts";
import { gradeOf, PIN, type Skill, type Wound } from "./table.ts";
import { isAimed, type Talent, type TalentOptions, upkeepId, weaponOf } from "./talents.ts";
import type { GrappleOptions } from "./grapple.ts";

type Heroes = readonly Hero[];

/** A stun costs a turn, so it stops nothing where there are no turns. */
export const able = (who: Hero, escaping = false): Requirement[] => [
  need("state", who, !isDown(who) && !who.defeated, "down"),
  who.fighting && need("state", who, !isStunned(who), "stunned"),
  !escaping && need("state", who, !effectOf(who, PIN), "pinned"),
];

/** The Breath for the pain of a toss, on top of `cost`. */
export const paying = (who: Hero, { pain }: TossOptions = {}, cost = 0): Requirement =>
  affording(who, cost + Number(pain === true && painOf(who) > 0));

function gifted(who: Hero, skill: Skill): Requirement[] {
  if (!isMystical(skill)) return [];
  const slots = { skill: skillLabel(skill) };
  return [
    need("state", who, who.skills[skill].rank > 0, "noRank", slots),
    need("state", who, who.gifted.includes(skill), "noTalent", slots),
  ];
}

const aimed = (actor: Hero, targets: Heroes, area = false): Requirement[] => [
  need("targets", actor, !targets.includes(actor), "self"),
  need("targets", actor, area || targets.length <= 1, "oneTarget"),
];

function holding(who: Hero, { id, name }: Weapon): Requirement {
  const isHeld = id === UNARMED.id || weaponsOf(who).some((held) => held.id === id);
  return need("held", who, isHeld, "notHeld", { what: name });
}

const reaching = (actor: Hero, targets: Heroes, { range, area }: Weapon): Requirement[] => [
  ...aimed(actor, targets, area),
  ...(range ? targets.map((target) => need("reach", target, (target.feet ?? 0) <= range, "range", { range })) : []),
];

export const toAttack = (actor: Hero, targets: Heroes, weapon: Weapon, options?: TossOptions): Requirement[] => [
  ...able(actor),
  holding(actor, weapon),
  ...reaching(actor, targets, weapon),
  paying(actor, options),
];

/** Fortitude is never an action, so it can be tossed in any state. */
export const toCheck = (actor: Hero, targets: Heroes, { skill, against, pain }: Check): Requirement[] => [
  ...(skill === "fortitude" ? [] : able(actor)),
  ...gifted(actor, skill),
  ...(against ? aimed(actor, targets, true) : []),
  paying(actor, { pain }),
  firm(need("state", actor, skill !== "breath", "neverTossed")),
];

export const toPin = (actor: Hero, targets: Heroes, options?: TossOptions): Requirement[] => [
  ...able(actor),
  ...aimed(actor, targets),
  paying(actor, options),
];

export const toThrow = (
  actor: Hero,
  targets: Heroes,
  { weapon = UNARMED, pain }: GrappleOptions = {},
): Requirement[] => [
  holding(actor, weapon),
  need("held", actor, weapon.skill === "melee" || weapon.skill === "handToHand", "noTrip", { what: weapon.name }),
  ...toPin(actor, targets, { pain }),
];

export const toDisarm = (actor: Hero, targets: Heroes, options?: TossOptions): Requirement[] => [
  ...targets.flatMap((target) => [
    need("targets", target, weaponsOf(target).length > 0, "unarmed"),
    need("reach", target, (target.feet ?? 0) < APART, "notAdjacent"),
  ]),
  ...toPin(actor, targets, options),
];

export const toEscape = (actor: Hero, options?: TossOptions): Requirement[] => [
  need("state", actor, effectOf(actor, PIN) !== undefined, "notPinned"),
  ...able(actor, true),
  actor.fighting && need("uses", actor, actor.active && !counterOf(actor, STRUGGLED), "oneEscape"),
  paying(actor, options),
];

export function toTreat(healer: Hero, patient: Hero, { wound, pain }: TossOptions & { wound?: Wound }): Requirement[] {
  const cost = gradeOf(woundToTreat(patient, wound));
  return [
    ...able(healer),
    need("targets", patient, hasCondition(patient, woundToTreat(patient, wound)), wound ? "noSuchWound" : "unwounded"),
    need("reach", patient, (patient.feet ?? 0) < APART, "outOfReach"),
    affording(patient, cost),
    paying(healer, { pain }, patient === healer ? cost : 0),
  ];
}

function talentTargets(actor: Hero, targets: Heroes, talent: Talent, { sample }: TalentOptions): Requirement[] {
  if (talent.skill === "sorcery")
    return [
      ...aimed(actor, targets),
      sample && need("targets", actor, targets.length > 0, "noVictim"),
      sample && need("held", actor, sample.quantity > 0, "noSample", { what: sample.name }),
    ];
  if (talent.skill === "breath" || !isAimed(talent)) return [];
  return talent.toss === "attack" ? reaching(actor, targets, weaponOf(actor, talent)) : aimed(actor, targets, true);
}

export const toUseTalent = (
  actor: Hero,
  targets: Heroes,
  talent: Talent,
  options: TalentOptions = {},
): Requirement[] => [
  ...able(actor),
  ...gifted(actor, talent.skill),
  talent.skill === "mentalism" && isAimed(talent) && need("reach", actor, options.contact === true, "contact"),
  need("uses", actor, !effectOf(actor, upkeepId(talent)), "keptUp", { what: talent.name }),
  ...talentTargets(actor, targets, talent, options),
  paying(actor, options, talent.cost),
];

export const toIgnorePain = (who: Hero): Requirement[] => [
  ...toBearPain(who),
  need("state", who, who.fighting, "noTurns"),
];

export const toRest = (who: Hero): Requirement[] => [need("state", who, !who.fighting, "fighting")];
