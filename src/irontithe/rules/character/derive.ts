// Turns what an actor stores into a Fighter. Every derived number is a list of modifiers, so each can be explained.
import type { Part } from "../../../table/engine/lines.ts";
import type { State } from "../../../table/engine/state.ts";
import { type HeldAbility, INTERRUPTS, type Stat, words, type StatModifier } from "../abilities/ability.ts";
import { conditionLabel, conditionsWith } from "../conditions/conditions.ts";
import { type Fighter, pointsIn, stacksOf, type TimedEffect } from "../fighter.ts";
import type { House } from "../house.ts";
import {
  type Characteristic,
  characteristicLabel,
  CHARACTERISTICS,
  type Discipline,
  DISCIPLINE_NAMES,
  DISCIPLINES,
  FAMILIES,
  type Size,
  type Tier,
} from "../terms.ts";
import { explain, modifiersOf, statOf } from "./stats.ts";

export interface Protection {
  name: string;
  shield?: boolean;
  mitigation: number;
  enchanted?: boolean;
  agilityPenalty?: number;
  /** Lighter than leather, so unarmed attacks have no Disadvantage To-Wound against it. */
  soft?: boolean;
  /** Its To-Cast penalty for each discipline. */
  casting?: Partial<Record<Discipline, number>>;
}

export interface StatBlock {
  tier: Tier;
  defense: number;
  mitigation: number;
  /** Null when the one figure counts against both kinds of damage. */
  magicalMitigation: number | null;
  resist: number | null;
  initiative: number;
  wounds: number;
  ap: number;
}

export interface Build extends State<TimedEffect> {
  uuid: string;
  name: string;
  size: Size;
  movement: number;
  base: Record<Characteristic, number>;
  skills: { slug: string; points: number; raises?: Characteristic }[];
  proficiencies: string[];
  traits: string[];
  immunities: string[];
  /** Every ability that is unlocked or equipped. */
  abilities: HeldAbility[];
  worn: Protection[];
  /** From Active Effects. */
  bonuses?: StatModifier[];
  /** A character's base Wounds. */
  bloodline?: { name: string; wounds: number };
  /** A creature's typed numbers. */
  statBlock?: StatBlock;
}

const BASE_AP = 3;
const BOSS_RESIST = 3;
const POWER_OF_THREE = 3;
const WOUNDS_BY_SIZE: Record<Size, number> = { small: 1, medium: 1, large: 2, giant: 3 };
const WASTING = conditionsWith("wasting");
const MUNDANE = "!bypass";
const label = (name: string) => `IRONTITHE.Modifier.${name}`;

function put(fighter: Fighter, modifier: StatModifier): void {
  (fighter.modifiers[modifier.stat] ??= []).push(modifier);
}

function add(fighter: Fighter, stat: Stat, source: string, value: number, when?: string): void {
  if (value !== 0) put(fighter, { id: `${stat}.${source}`, label: source, stat, value, when });
}

/** Light-Soul and Dark-Soul cancel point for point, for every purpose but the characteristic. */
export function effectivePoints(skills: Build["skills"]): Record<string, number> {
  const points = Object.fromEntries(skills.map(({ slug, points }) => [slug, points]));
  const overlap = Math.min(points["light-soul"] ?? 0, points["dark-soul"] ?? 0);
  if (overlap > 0) for (const soul of ["light-soul", "dark-soul"]) points[soul] = (points[soul] ?? 0) - overlap;
  return points;
}

/** Adds what passive abilities and Active Effects do to the stats that are `wanted`. */
function putModifiers(
  fighter: Fighter,
  { bonuses = [] }: Build,
  passives: HeldAbility[],
  house: House,
  wanted: (stat: Stat) => boolean,
): void {
  for (const ability of passives) {
    if (!ability.modifiers?.some(({ stat }) => wanted(stat))) continue;
    for (const modifier of modifiersOf(ability, fighter, house)) if (wanted(modifier.stat)) put(fighter, modifier);
  }
  for (const bonus of bonuses) if (wanted(bonus.stat)) put(fighter, bonus);
}

function deriveCharacteristics(fighter: Fighter, build: Build, passives: HeldAbility[], house: House): void {
  for (const name of CHARACTERISTICS) {
    const pooled = build.skills.reduce((sum, { raises, points }) => sum + (raises === name ? points : 0), 0);
    add(fighter, name, label("base"), build.base[name]);
    add(fighter, name, label("skills"), Math.floor(pooled / POWER_OF_THREE));
    for (const [condition, taken] of WASTING)
      add(fighter, name, conditionLabel(condition), -(build.counters[taken(name)] ?? 0));
  }
  // Other modifiers read the characteristics, so those that change one are settled first, on the base values.
  putModifiers(fighter, build, passives, house, (stat) => stat in build.base);
  for (const name of CHARACTERISTICS) fighter.characteristics[name] = statOf(name, fighter);
}

const REFLEX_STOPPERS = conditionsWith("stopsReflexes").map(([condition]) => condition);
const WITH_REFLEXES = REFLEX_STOPPERS.map((condition) => `!self:${condition}`).join(" ");
const ROLL_PENALTIES = conditionsWith("rollPenalty");
const AP_PENALTIES = conditionsWith("apPenalty");

function addCharacterBasics(fighter: Fighter, { bloodline, worn }: Build, house: House): void {
  const { physique, agility, awareness } = fighter.characteristics;
  const reflexes = Math.floor((agility + awareness) / Math.max(1, house.defenseDivisor));
  const burden = worn.reduce((sum, { agilityPenalty = 0 }) => sum + agilityPenalty, 0);
  const evasion = Math.floor(pointsIn(fighter, "evasion") / POWER_OF_THREE);
  add(fighter, "wounds", bloodline?.name ?? label("base"), bloodline?.wounds ?? house.baseWounds);
  add(fighter, "wounds", characteristicLabel("physique"), physique * house.woundsPerPhysique);
  add(fighter, "ap", label("base"), BASE_AP);
  add(fighter, "defense", label("base"), house.baseDefense);
  add(fighter, "defense", label("reflexes"), reflexes, WITH_REFLEXES);
  add(fighter, "defense", label("armourBurden"), -Math.min(evasion, burden));
}

function addStatBlock(fighter: Fighter, block: StatBlock, house: House): void {
  const resistByTier = { minion: 0, standard: house.standardResist, elite: house.eliteResist, boss: BOSS_RESIST };
  const typed = label("statBlock");
  add(fighter, "wounds", typed, block.wounds);
  add(fighter, "ap", typed, block.ap);
  add(fighter, "initiative", typed, block.initiative);
  add(fighter, "defense", typed, block.defense);
  // A creature's Agility and Awareness are all of its Defense that exceeds the base, and are lost only once.
  REFLEX_STOPPERS.forEach((condition, index) => {
    const when = [`self:${condition}`, ...REFLEX_STOPPERS.slice(0, index).map((other) => `!self:${other}`)].join(" ");
    add(fighter, "defense", conditionLabel(condition), Math.min(0, house.baseDefense - block.defense), when);
  });
  if (block.resist === null) add(fighter, "resist", `IRONTITHE.Tier.${block.tier}`, resistByTier[block.tier]);
  else add(fighter, "resist", typed, block.resist);
  const armour = "IRONTITHE.Stat.mitigation";
  const split = block.magicalMitigation !== null;
  add(fighter, "mitigation", armour, block.mitigation, split ? `physical ${MUNDANE}` : MUNDANE);
  add(fighter, "mitigation", armour, block.magicalMitigation ?? 0, "magical");
}

function addProtection(fighter: Fighter, { name, shield, soft, mitigation, enchanted, casting }: Protection): void {
  // A shield may be put away in the middle of an action.
  const when = [...(shield ? ["self:shield"] : []), ...(enchanted ? [] : [MUNDANE])].join(" ");
  add(fighter, "mitigation", name, mitigation, when);
  for (const discipline of DISCIPLINE_NAMES) add(fighter, "toCast", name, -(casting?.[discipline] ?? 0), discipline);
  if (!soft) fighter.traits.push(shield ? "shield" : "armoured");
}

export function explainWounds(fighter: Fighter): { total: number; parts: Part[] } {
  const sum = explain("wounds", fighter);
  if (!fighter.creature) sum.add(`IRONTITHE.Size.${fighter.size}`, sum.total * (WOUNDS_BY_SIZE[fighter.size] - 1));
  return { total: Math.max(1, sum.total), parts: sum.parts ?? [] };
}

export function explainEssence(fighter: Fighter, house: House): { total: number; parts: Part[] } {
  const sum = explain("essence", fighter);
  const [best] = DISCIPLINE_NAMES.toSorted((a, b) => pointsIn(fighter, b) - pointsIn(fighter, a));
  if (!house.essence || !best || pointsIn(fighter, best) === 0) return { total: 0, parts: [] };
  sum.add(characteristicLabel(DISCIPLINES[best]), fighter.characteristics[DISCIPLINES[best]]);
  sum.add(`IRONTITHE.Discipline.${best}`, pointsIn(fighter, best) * house.essencePerPoint);
  return { total: Math.max(0, sum.total), parts: sum.parts ?? [] };
}

export function explainAp(fighter: Fighter, house: House): { total: number; parts: Part[] } {
  const sum = explain("ap", fighter);
  for (const [condition, penalty] of AP_PENALTIES) {
    const felt = Math.max(0, stacksOf(fighter, condition) - Number(fighter.traits.includes(penalty.easedBy)));
    sum.add(conditionLabel(condition), -felt * penalty.perStack(house));
  }
  return { total: Math.max(0, sum.total), parts: sum.parts ?? [] };
}

/** An ability as the rules offer it unprompted. An action is listed once for each interrupt that its tags name. */
function unasked(ability: HeldAbility): HeldAbility | HeldAbility[] {
  if (ability.moment === "passive") return [];
  if (ability.moment !== "action") return ability;
  return INTERRUPTS.filter((moment) => words(ability.tags).includes(moment)).map((moment) => ({ ...ability, moment }));
}

export function derive(build: Build, house: House): Fighter {
  const { uuid, name, size, pools, stacks, counters, effects, proficiencies, statBlock } = build;
  const passives = build.abilities.filter(({ moment }) => moment === "passive");
  const traits = [...build.traits, ...passives.flatMap(({ grants }) => words(grants))];
  for (const [family, members] of Object.entries(FAMILIES)) {
    if (members.some((member) => traits.includes(member))) traits.push(family);
  }
  const fighter: Fighter = {
    uuid,
    name,
    pools,
    stacks,
    counters,
    effects,
    creature: statBlock !== undefined,
    side: statBlock ? "adversaries" : "party",
    size,
    fighting: false,
    active: false,
    characteristics: { ...build.base },
    skills: effectivePoints(build.skills),
    proficiencies,
    traits,
    maxWounds: 0,
    maxEssence: 0,
    modifiers: {},
    abilities: build.abilities.flatMap(unasked),
    standing: {},
    wielded: undefined,
    bearings: undefined,
  };

  deriveCharacteristics(fighter, build, passives, house);
  if (statBlock) addStatBlock(fighter, statBlock, house);
  else addCharacterBasics(fighter, build, house);
  add(fighter, "movement", build.bloodline?.name ?? label("base"), build.movement);
  for (const [condition, penalty] of ROLL_PENALTIES)
    add(fighter, "roll", conditionLabel(condition), -penalty(house), `self:${condition}`);
  for (const condition of build.immunities) add(fighter, "immune", label("statBlock"), 1, condition);
  for (const protection of build.worn) addProtection(fighter, protection);
  // Other modifiers may read `@maxWounds`, so Wounds are settled first. Their own see the maximum without any of them.
  fighter.maxWounds = explainWounds(fighter).total;
  putModifiers(fighter, build, passives, house, (stat) => stat === "wounds");
  fighter.maxWounds = explainWounds(fighter).total;
  putModifiers(fighter, build, passives, house, (stat) => stat !== "wounds" && !(stat in build.base));
  fighter.maxEssence = explainEssence(fighter, house).total;
  return fighter;
}
