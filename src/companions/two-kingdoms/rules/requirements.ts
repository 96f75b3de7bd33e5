// What each action requires. The gate checks it as the action begins; Breath for the pain of a toss is checked as it is spent.
import { effectOf } from "../../../table/engine/changes.ts";
import type { Requirement } from "../../../table/engine/gate.ts";
import { APART } from "./attack.ts";
import { affording, breathOf } from "./breath.ts";
import { type Check, isMystical } from "./check.ts";
import { has, type Hero, isDown, need, skillLabel, type TossOptions, UNARMED, type Weapon, weaponsOf } from "./hero.ts";
import { woundToTreat } from "./injury.ts";
import { painOf } from "./pools.ts";
import { gradeOf, PIN, type Skill, type Wound } from "./table.ts";
import { isAimed, type Talent, type TalentOptions, upkeepId, weaponOf } from "./talents.ts";

type Heroes = readonly Hero[];

/** A stun costs a turn, so it stops nothing where there are no turns. */
export const able = (who: Hero, escaping = false): Requirement[] => [
  need("state", who, !isDown(who), "down"),
  who.fighting && need("state", who, !has(who, "stunned"), "stunned"),
  !escaping && need("state", who, !effectOf(who, PIN), "pinned"),
];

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

const holding = (who: Hero, { id, name }: Weapon): Requirement =>
  id !== UNARMED.id &&
  need(
    "held",
    who,
    weaponsOf(who).some((held) => held.id === id),
    "notHeld",
    { what: name },
  );

const reaching = (actor: Hero, targets: Heroes, { range, area }: Weapon): Requirement[] => [
  ...aimed(actor, targets, area),
  ...(range ? targets.map((target) => need("reach", target, (target.feet ?? 0) <= range, "range", { range })) : []),
];

export const toAttack = (actor: Hero, targets: Heroes, weapon: Weapon): Requirement[] => [
  ...able(actor),
  holding(actor, weapon),
  ...reaching(actor, targets, weapon),
];

/** Fortitude is never an action, so it can be tossed in any state. */
export const toCheck = (actor: Hero, targets: Heroes, { skill, against }: Check): Requirement[] => [
  ...(skill === "fortitude" ? [] : able(actor)),
  ...gifted(actor, skill),
  ...(against ? aimed(actor, targets, true) : []),
];

export const toPin = (actor: Hero, targets: Heroes): Requirement[] => [...able(actor), ...aimed(actor, targets)];

export const toThrow = (
  actor: Hero,
  targets: Heroes,
  { weapon = UNARMED }: { weapon?: Weapon } = {},
): Requirement[] => [
  holding(actor, weapon),
  need("held", actor, weapon.skill === "melee" || weapon.skill === "handToHand", "noTrip", { what: weapon.name }),
  ...toPin(actor, targets),
];

export const toDisarm = (actor: Hero, targets: Heroes): Requirement[] => [
  ...targets.flatMap((target) => [
    need("targets", target, weaponsOf(target).length > 0, "unarmed"),
    need("reach", target, (target.feet ?? 0) < APART, "notAdjacent"),
  ]),
  ...toPin(actor, targets),
];

export const toEscape = (actor: Hero): Requirement[] => [
  need("state", actor, effectOf(actor, PIN) !== undefined, "notPinned"),
  ...able(actor, true),
];

export function toTreat(healer: Hero, patient: Hero, { wound, pain }: TossOptions & { wound?: Wound }): Requirement[] {
  const cost = gradeOf(woundToTreat(patient, wound));
  // One who treats themselves through the pain spends a Breath on that first.
  const spent = Number(patient === healer && pain === true && painOf(healer) > 0);
  return [
    ...able(healer),
    need("targets", patient, has(patient, woundToTreat(patient, wound)), wound ? "noSuchWound" : "unwounded"),
    need("cost", patient, breathOf(patient) - spent >= cost, "breath", { cost }),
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
  affording(actor, talent.cost),
];

export const toIgnorePain = (who: Hero): Requirement[] => [
  need("state", who, painOf(who) > 0, "noPain"),
  need("state", who, who.fighting, "noTurns"),
  affording(who),
];

export const toRest = (who: Hero): Requirement[] => [need("state", who, !who.fighting, "fighting")];
