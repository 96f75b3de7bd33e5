// The book's table of skills, and the sums that an actor needs as soon as the world starts.
import { keysOf } from "../../../table/engine/lists.ts";

export const ATTRIBUTES = [
  "vigor",
  "vitality",
  "finesse",
  "perception",
  "valor",
  "cunning",
  "grace",
  "wisdom",
] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

const [VIG, VIT, FIN, PER, VAL, CUN, GRA, WIS] = ATTRIBUTES;

/** Each class is a column. */
const TABLE = {
  martial: {
    handToHand: [VIG, VIT],
    melee: [VIG, FIN],
    sharpshooting: [PER, FIN],
    explosives: [PER, VAL],
    fortitude: [VAL, VIT],
    fortune: [VAL, CUN],
  },
  subtle: {
    stealth: [FIN, PER],
    larceny: [FIN, CUN],
    athletics: [VIG, VIT],
    acrobatics: [VIG, FIN],
    awareness: [PER, CUN],
    survival: [CUN, VIT],
  },
  civil: {
    persuasion: [GRA, WIS],
    deception: [GRA, CUN],
    bravado: [VAL, VIG],
    insight: [GRA, PER],
    scholarship: [WIS, CUN],
    streetwise: [CUN, GRA],
    law: [WIS, GRA],
  },
  technical: {
    craftsmanship: [WIS, VIG],
    engineering: [WIS, FIN],
    alchemistry: [WIS, PER],
    medicine: [WIS, FIN],
    pharmacology: [WIS, CUN],
    piloting: [FIN, VAL],
  },
  mystical: {
    internalAlchemy: [VIT, PER],
    shamanism: [WIS, VAL],
    mentalism: [GRA, PER],
    sorcery: [VAL, CUN],
    geomancy: [PER, WIS],
    breath: [VIT, WIS],
  },
} as const;

export type SkillClass = keyof typeof TABLE;
export type Skill = { [C in SkillClass]: keyof (typeof TABLE)[C] }[SkillClass];

export const CLASSES = keysOf(TABLE);
export const skillsIn = (column: SkillClass) => Object.keys(TABLE[column]) as Skill[];
export const SKILLS = CLASSES.flatMap(skillsIn);
export const classOf = (skill: Skill) => CLASSES.find((column) => skill in TABLE[column]) ?? "martial";
export const pairOf = (skill: Skill) =>
  (TABLE[classOf(skill)] as Record<string, unknown>)[skill] as [Attribute, Attribute];

export const ATTACK_SKILLS = [
  "melee",
  "handToHand",
  "sharpshooting",
  "explosives",
  "alchemistry",
  "pharmacology",
] as const;
export const ELEMENTS = ["fire", "lightning", "cold"] as const;
export type Element = (typeof ELEMENTS)[number];

export interface Ranks {
  attributes: Record<Attribute, number>;
  classes: Record<SkillClass, number>;
  skills: Record<Skill, { rank: number; first: Attribute; second: Attribute }>;
}

export function totalOf({ attributes, classes, skills }: Ranks, skill: Skill): number {
  const { rank, first, second } = skills[skill];
  return rank + classes[classOf(skill)] + attributes[first] + attributes[second];
}

/** Each is a condition that counts such wounds. Its grade is its place here, from 1. */
export const WOUNDS = ["lightWound", "moderateWound", "seriousWound", "grievousWound"] as const;
export type Wound = (typeof WOUNDS)[number];

type Injured = Ranks & { stacks: Record<string, number> };

export const gradeOf = (wound: Wound): number => WOUNDS.indexOf(wound) + 1;

export const penaltyOf = ({ stacks }: Injured): number =>
  WOUNDS.reduce((sum, wound) => sum + gradeOf(wound) * (stacks[wound] ?? 0), 0);

/** Past the wound limit, from which no Breath brings anyone back. */
export const isOut = (who: Injured): boolean => penaltyOf(who) > totalOf(who, "fortitude");

/** The id of the effect that a pin leaves. */
export const PIN = "pin";
