// What a character can roll, and the code that each comes to.
import { normaliseName } from "../../../table/engine/input.ts";
import type { EncounterParticipant } from "../../../table/engine/encounter.ts";
import { Refusal } from "../../../table/engine/text.ts";
import { type Attribute, ATTRIBUTES, DEFENCES, LABELS } from "./terms.ts";
import type { Effect } from "../../../table/engine/state.ts";

const BY_ATTRIBUTE: Record<Attribute, string> = {
  knowledge: `brilliance botany bureaucracy business politics religion scholar streetwise survival tactics sailing
    crafting firstAid tracking society animalTraining otherProfession`,
  perception: "clarity charisma intimidate con hideSneak persuasion search forge",
  strength: "endurance lifting climbing swimming jumping grappling",
  dexterity: `agility khirka bow slashBlade pierceBlade polearm clubMace staff blowgun throwing whipFlail unarmed
    pickPocket riding`,
  will: "resolve controlPain resistPoison resistIllness resistFear mindfulness maintainSanity focus",
  mysticism: "mediation commune",
};

export const LISTED = ATTRIBUTES.flatMap((attribute) =>
  BY_ATTRIBUTE[attribute].split(/\s+/).map((key) => ({ key, attribute, defence: DEFENCES.some((one) => one === key) })),
);

/** An ability, specialty or feat that a character has put something into. */
export interface Learnt {
  id: string;
  name: string;
  /** The listed ability that it is, whatever it has been renamed to. */
  slug?: string;
  attribute: Attribute;
  /** The ability that it is a specialty of. */
  under?: string;
  feat?: boolean;
  increase: number;
}

export interface Traits {
  attributes: Record<Attribute, number>;
  learnt: Learnt[];
  armour: number;
  monster: boolean;
}

export type Character = EncounterParticipant<Effect, "initiative" | "tactics" | "turn:declared" | "turn:taken"> &
  Traits;

export interface Skill {
  /** A listed ability's or an attribute's key, or else the item's id. */
  key: string;
  label: string;
  attribute: Attribute;
  kind: "attribute" | "ability" | "defence" | "specialty" | "feat";
  /** The item that holds its increase. */
  id?: string;
  /** What that item is called. */
  name?: string;
  /** What it adds to `over`, in pips. */
  increase: number;
  pips: number;
  over?: Skill;
}

function raise(over: Skill, skill: Pick<Skill, "key" | "label" | "kind">, learnt?: Learnt): Skill {
  const increase = learnt?.increase ?? 0;
  return {
    ...skill,
    over,
    increase,
    attribute: over.attribute,
    id: learnt?.id,
    name: learnt?.name,
    pips: over.pips + increase,
  };
}

const isCalled = (skill: Skill, name: string) =>
  skill.id === name ||
  [skill.key, skill.label, skill.name ?? skill.key].some((one) => normaliseName(one) === normaliseName(name));

/** All that someone can roll: attributes, listed and custom abilities, feats, then specialties. */
export function skillsOf({ attributes, learnt }: Traits): Skill[] {
  const root = (attribute: Attribute): Skill => {
    const pips = attributes[attribute];
    return {
      key: attribute,
      label: `${LABELS}.Attribute.${attribute}`,
      kind: "attribute",
      attribute,
      pips,
      increase: pips,
    };
  };
  const own = (over: Skill, one: Learnt, kind: Skill["kind"]) =>
    raise(over, { key: one.id, label: one.name, kind }, one);
  const general = learnt.filter(({ under }) => !under);
  const listed = LISTED.map(({ key, attribute, defence }) => {
    const bought = general.find(
      ({ slug, name, feat }) => !feat && [slug ?? "", name].some((one) => normaliseName(one) === normaliseName(key)),
    );
    const kind = defence ? "defence" : "ability";
    return raise(root(attribute), { key, label: `${LABELS}.Ability.${key}`, kind }, bought);
  });
  const custom = general.filter((one) => !listed.some(({ id }) => id === one.id));
  const broad = [...listed, ...custom.map((one) => own(root(one.attribute), one, one.feat ? "feat" : "ability"))];
  const specialties = learnt.flatMap((one) =>
    one.under
      ? own(broad.find((skill) => isCalled(skill, one.under ?? "")) ?? root(one.attribute), one, "specialty")
      : [],
  );
  return [...ATTRIBUTES.map(root), ...broad, ...specialties];
}

/** A specialty is found as "Music" or as "Scholar: Music". */
export function findSkill(who: Traits, name: string): Skill | undefined {
  const skills = skillsOf(who);
  const [broad = "", narrow] = name.split(":");
  const isSpecialty = (skill: Skill) => skill.over && isCalled(skill.over, broad) && isCalled(skill, narrow ?? "");
  return skills.find((skill) => isCalled(skill, name)) ?? (narrow === undefined ? undefined : skills.find(isSpecialty));
}

export function requireSkill(who: Character, name: string): Skill {
  const skill = findSkill(who, name);
  if (!skill) throw new Refusal(`${LABELS}.Refusal.Unknown`, { name: who.name, what: name });
  return skill;
}

/** A skill and all that it is built on, broadest first. */
export const lineageOf = (skill: Skill): Skill[] => [...(skill.over ? lineageOf(skill.over) : []), skill];
