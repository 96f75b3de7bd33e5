// Sums the modifiers that bear on one stat in one situation.
import { type Formula, parseFormula } from "../../../table/engine/formula.ts";
import { memo } from "../../../table/engine/memo.ts";
import { conditionals, type Predicate, type Switches, Tally } from "../../../table/engine/modifiers.ts";
import { Refusal } from "../../../table/engine/text.ts";
import type { HeldAbility, Stat, StatModifier } from "../abilities/ability.ts";
import { bothTags } from "../abilities/defaults.ts";
import { isCondition } from "../conditions/conditions.ts";
import { barOn, burdenOf, counterOf, type Fighter, has, isGone, isOverwhelmed, sizeOf, woundsOf } from "../fighter.ts";
import { type House, HOUSE } from "../house.ts";
import { isCharacteristic } from "../terms.ts";
import { circumstancesOf } from "./circumstances.ts";

/** What the one who rolls may choose, in the dialog or from a macro. */
export interface RollOptions extends Switches {
  advantage?: boolean;
  disadvantage?: boolean;
  bonus?: number;
}

export interface Situation {
  self: Fighter;
  other?: Fighter;
  /** What is being done, such as `attack`, `melee` or `stealth`. */
  tags: readonly string[];
  switches?: Switches;
  /** Modifiers for this action alone. */
  extra?: readonly StatModifier[];
}

/** A fighter has no Wounds while its maximum is being derived, and counts as unhurt until then. */
const hasWounds = ({ pools }: Fighter) => pools.wounds !== undefined;

function feature(name: string): (fighter: Fighter) => boolean {
  if (isCondition(name)) return (fighter) => (fighter.stacks[name] ?? 0) > 0;
  if (name === "overwhelmed") return isOverwhelmed;
  if (name === "gone") return isGone;
  if (name === "creature") return (fighter) => fighter.creature;
  if (name === "wielding") return (fighter) => fighter.drawn !== undefined && !barOn(fighter, "wield");
  if (name === "fighting") return (fighter) => fighter.fighting;
  if (name === "down") return (fighter) => hasWounds(fighter) && woundsOf(fighter) <= 0;
  if (name === "stirring") return (fighter) => counterOf(fighter, "collapsed") > 0 && woundsOf(fighter) > 0;
  if (name === "bloodied") return (fighter) => hasWounds(fighter) && woundsOf(fighter) * 2 <= fighter.maxWounds;
  return (fighter) => has(fighter, name);
}

/**
 * `self:x` and `other:x` test for a condition, trait or effect, and `other:x-by-you` for a trait that this fighter gave the
 * other. Any other word is one of the action's tags.
 */
function tag(name: string): Predicate<Situation> {
  const [subject, word = ""] = name.split(":");
  if (name === "other:larger") return ({ self, other }) => other !== undefined && sizeOf(other) > sizeOf(self);
  if (name === "other:self") return ({ self, other }) => other === self;
  if (name === "other:ally") return ({ self, other }) => other?.side === self.side;
  const given = /^other:(.+)-by-you$/.exec(name)?.[1];
  if (given)
    return ({ self, other }) =>
      other?.effects.some(({ from, traits }) => from === self.uuid && traits?.includes(given)) === true;
  const test = feature(word);
  if (subject === "self") return ({ self }) => test(self);
  if (subject === "other") return ({ other }) => other !== undefined && test(other);
  return ({ tags }) => tags.includes(name);
}

export const holds = conditionals(tag);

const isAimed = ({ when }: StatModifier) => when?.includes("other:") === true;

/** Conditions, size and a mount are plain to see. Any other fact about a creature is its secret. */
const isPlainToSee = memo((when: string) => {
  const facts = [...when.matchAll(/other:([\w-]+)/g)].map(([, fact = ""]) => fact);
  const plain = (fact: string) => isCondition(fact) || ["larger", "mounted", "armoured", "ally"].includes(fact);
  return facts.every(plain);
});

const secretOf = ({ when = "" }: StatModifier, other?: Fighter) => (isPlainToSee(when) ? undefined : other?.uuid);

/** `aimed` takes only the modifiers that depend on the other fighter, or only those that do not. */
function takeAll(sum: Tally, list: readonly StatModifier[], stat: Stat, situation: Situation, aimed?: boolean): void {
  for (const modifier of list) {
    if (modifier.stat !== stat || (aimed !== undefined && isAimed(modifier) !== aimed)) continue;
    if (!sum.heeds(modifier, situation.switches) || !holds(modifier.when, situation)) continue;
    sum.take(modifier, situation.switches, sum.parts ? secretOf(modifier, situation.other) : undefined);
  }
}

/** Adds to a tally all that changes a stat: the fighter's own modifiers, its effects and the circumstances. */
export function gatherModifiers(sum: Tally, stat: Stat, situation: Situation, aimed?: boolean): Tally {
  const { self, extra } = situation;
  const own = self.modifiers[stat];
  if (own) takeAll(sum, own, stat, situation, aimed);
  for (const { modifiers } of self.effects) if (modifiers) takeAll(sum, modifiers, stat, situation, aimed);
  if (extra) takeAll(sum, extra, stat, situation, aimed);
  const { all, hale } = circumstancesOf(stat);
  if (all.length > 0) takeAll(sum, burdenOf(self) > 0 ? all : hale, stat, situation, aimed);
  return sum;
}

/** Adds what the other fighter does to rolls made against it. */
export function gatherIncoming(sum: Tally, { self, other, tags, switches }: Situation): void {
  if (!other) return;
  const before = sum.parts?.length;
  gatherModifiers(sum, "incoming", { self: other, other: self, tags, switches });
  if (sum.parts) for (const part of sum.parts.slice(before)) part.secret = other.uuid;
}

const NO_TAGS: readonly string[] = [];

export const explain = (stat: Stat, self: Fighter, tags = NO_TAGS): Tally =>
  gatherModifiers(new Tally(true), stat, { self, tags });

export const statOf = (stat: Stat, self: Fighter, tags = NO_TAGS, other?: Fighter): number =>
  gatherModifiers(new Tally(false), stat, { self, other, tags }).total;

type Holder = Pick<Fighter, "characteristics" | "skills" | "maxWounds">;

const skillSlug = memo((name: string) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`));
const partsOf = memo((name: string) => name.split("."));

/** The names that a formula may use, such as `@rank`, `@physique`, `@skills.lightSoul` and `@house.inspireDv`. */
export function isVariable(name: string): boolean {
  const [group, key = ""] = partsOf(name);
  if (group === "house") return typeof HOUSE[key as keyof House] === "number";
  return group === "skills" ? key !== "" : ["rank", "blow", "maxWounds"].includes(name) || isCharacteristic(name);
}

/** The flat part of a formula. `@blow` is the total of the roll, or the damage, that an interrupt answers. */
export function flatOf(formula: Formula, holder: Holder, house: House, rank = 0, blow = 0): number {
  return formula.flat((name) => {
    if (name === "rank") return rank;
    if (name === "blow") return blow;
    if (name === "maxWounds") return holder.maxWounds;
    if (isCharacteristic(name)) return holder.characteristics[name];
    if (!isVariable(name)) throw new Refusal("IRONTITHE.Refusal.Formula", { formula: `@${name}` });
    const [group, key = ""] = partsOf(name);
    return group === "house" ? Number(house[key as keyof House]) : (holder.skills[skillSlug(key)] ?? 0);
  });
}

export const valueOf = (
  source: string | undefined,
  holder: Holder,
  house: House,
  rank?: number,
  blow?: number,
): number => (source ? flatOf(parseFormula(source), holder, house, rank, blow) : 0);

/** An ability's modifiers with their formulas worked out for its holder. Those that come to nothing are left out. */
export function modifiersOf(ability: HeldAbility, holder: Holder, house: House): StatModifier[] {
  const modifiers: StatModifier[] = [];
  ability.modifiers?.forEach(({ stat, value: source = "", edge, when, toggle, label }, index) => {
    const formula = parseFormula(source);
    const value = flatOf(formula, holder, house, ability.points);
    if (value === 0 && formula.count === 0 && !edge) return;
    modifiers.push({
      id: `${ability.id}.${label ?? index}`,
      label: label ?? ability.name,
      stat,
      value,
      dice: formula.count || undefined,
      edge: edge && (edge === "advantage" ? 1 : -1),
      // Nothing uses a passive, so its own `when` is tested with each of its modifiers.
      when: (ability.moment === "passive" ? bothTags(ability.when, when) : when) || undefined,
      toggle: toggle || undefined,
    });
  });
  return modifiers;
}
