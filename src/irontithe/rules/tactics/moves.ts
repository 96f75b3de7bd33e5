// All that a fighter might do with its AP, each as a call to the rule that play uses.
import type { Requirement } from "../../../table/engine/gate.ts";
import type { Area } from "../../../table/engine/geometry/areas.ts";
import type { Body } from "../../../table/engine/geometry/grid.ts";
import type { Glow } from "../../../table/engine/geometry/light.ts";
import { gathers, type HeldAbility, summonsOf, words } from "../abilities/ability.ts";
import { BASIC_ACTIONS } from "../abilities/basic-actions.ts";
import { isOpen } from "../abilities/boosts.ts";
import { act, actRequirements } from "../abilities/perform.ts";
import { MOST_SUMMONED } from "../abilities/placing.ts";
import { RESULTS } from "../abilities/results.ts";
import type { AimedSite } from "../abilities/use.ts";
import { holds } from "../character/stats.ts";
import { type AttackInput, attackRequirements } from "../combat/approach.ts";
import { attack } from "../combat/attack.ts";
import { canPair, isHeld, MELEE_REACH, UNARMED, type Weapon } from "../combat/weapons.ts";
import { type Condition, isCondition } from "../conditions/conditions.ts";
import type { Context } from "../context.ts";
import { type Fighter, has, pointsIn, woundsOf } from "../fighter.ts";
import type { House } from "../house.ts";
import { cast, castRequirements } from "../magic/cast.ts";
import { type Enhancements, maxDice, maxTn, reachOf, type Spell, usefulEnhancements } from "../magic/spells.ts";
import type { Temper } from "../terms.ts";

/** One actor as it comes to the fight. */
export interface Contender {
  fighter: Fighter;
  /** The weapons in hand, and the abilities that attack. */
  weapons: Weapon[];
  spells: Spell[];
  /** Its other actions, without the basic ones. */
  actions: HeldAbility[];
  /** How many it has of each item, by id. */
  stock: Record<string, number>;
  count: number;
  temper?: Temper;
  /** On a real map: where each of its copies stands, as far as they have tokens. */
  bodies?: Body[];
  /** In feet. */
  glow?: Glow;
  /** It takes part only when its side summons a creature of this name, and its `count` is 0. */
  summonedAs?: string;
}

type Play = (ctx: Context, user: Fighter, targets: readonly Fighter[], site?: AimedSite) => boolean;

/** How far a move reaches, and how many. */
interface Span {
  /** The most targets. */
  most: number;
  /** In feet: how near its user must come. */
  range: number;
  form?: Omit<Area, "origin">;
  /** Its area spreads from its user. */
  fromUser: boolean;
}

export interface Move extends Span {
  /** Unique among one fighter's moves. */
  id: string;
  name: string;
  play: Play;
  /** Plays the move without its `when`, such as being Shaken, so that it can be measured. */
  measureMove?: Play;
  /** What the gate checks. Asking first is far quicker than being refused. */
  requires(ctx: Context, user: Fighter, targets: readonly Fighter[]): Requirement[];
  /** False where it is allowed, but nobody would do it. */
  isSensible?(user: Fighter, target: Fighter): boolean;
  /** Whom the move is for. If its data does not say, it is tried on both. */
  onFoes: boolean;
  onFriends: boolean;
  /** The conditions that it removes. */
  cures: Condition[];
  ability?: HeldAbility;
  weapon?: Weapon;
  /** The free attack that may follow it. */
  offHand?: Move;
  /** An unarmed attack by a fighter who has a weapon. */
  lastResort?: boolean;
  /** AP each turn to sustain it. */
  upkeep?: number;
  consumes?: string;
  summons?: boolean;
}

/** The most of one enhancement that is tried on a spell. */
const MOST_ENHANCED = 2;
const NO_TAGS: readonly string[] = [];

export const basicAction = (slug: string): HeldAbility[] => BASIC_ACTIONS.filter((one) => one.slug === slug);

export const isValidTarget = (ability: HeldAbility | undefined, self: Fighter, other: Fighter): boolean =>
  !ability?.only || holds(ability.only, { self, other, tags: NO_TAGS });

function spanOf({ target = "self", area = 0, count = 0, range = 0, shape }: Partial<HeldAbility>): Span {
  if (target === "self") return { most: 1, range: Infinity, form: undefined, fromUser: false };
  const most = count || (area === 0 && target === "chosen" ? 1 : Infinity);
  if (area > 0 && shape) return { most, range: area, form: { shape, feet: area }, fromUser: true };
  if (area > 0) return { most, range: range || area, form: { shape: "circle", feet: area }, fromUser: range === 0 };
  return { most, range: range || (gathers({ target }) ? Infinity : MELEE_REACH), form: undefined, fromUser: false };
}

function offHandFor(weapon: Weapon, { weapons, stock }: Contender): AttackInput | undefined {
  if (weapon === UNARMED) return { weapon, offHand: true };
  const blades = weapons.filter((one) => isHeld(one) && !one.ranged);
  const second = blades.find((one) => (one !== weapon || (stock[one.id] ?? 1) > 1) && canPair(weapon, one));
  return second && blades.includes(weapon) ? { weapon: second, offHand: true, mainHand: weapon } : undefined;
}

/**
 * Whether the forecast may use a boost. One with no AP cost and no `self:` tag depends on the story, as a charge does.
 */
const isTactical = ({ moment, ap, when }: HeldAbility) => moment === "boost" && Boolean(ap ?? when?.includes("self:"));

function attackOf(input: AttackInput): Move {
  const { weapon } = input;
  const { id, name, ability, consumes = ability?.consumes, area, range } = weapon;
  return {
    ...spanOf({ ...ability, target: "chosen", area, range: area && ability ? ability.range : range }),
    id: [id, ...(input.on ?? [])].join(" "),
    name,
    play: (ctx, user, targets) => attack(ctx, user, targets, input),
    requires: (ctx, user, targets) => attackRequirements(ctx, user, targets, input),
    onFoes: true,
    onFriends: false,
    cures: [],
    ability,
    weapon,
    consumes,
  };
}

function attacksWith(weapon: Weapon, entrant: Contender): Move[] {
  const { fighter, weapons } = entrant;
  const { name, ranged, category } = weapon;
  const tags = ["attack", "paid", ranged ? "ranged" : "melee", category];
  const boosts = [...fighter.abilities, ...(weapon.extras ?? [])].filter(isTactical);
  const second = offHandFor(weapon, entrant);
  return [undefined, ...boosts].map((boost) => ({
    ...attackOf({ weapon, on: boost && [boost.id] }),
    name: boost?.name ?? name,
    isSensible: boost && ((self, other) => isOpen(boost, { self, other, tags })),
    offHand: second && attackOf(second),
    lastResort: weapon === UNARMED && weapons.length > 0 && pointsIn(fighter, "brawling") === 0,
  }));
}

function termsOf(ability: HeldAbility): Omit<Move, "play" | "requires"> {
  const { id, name, target = "self", damage, healing, resist, test = "dv", results = [], consumes } = ability;
  const heals = Boolean(healing) || results.some((result) => RESULTS[result.do].worth === "heals");
  const friendly = target === "self" || target === "allies" || (heals && !damage);
  const hostile = !friendly && (target !== "chosen" || test !== "dv" || Boolean(damage ?? resist));
  const cured = results.flatMap((result) => (RESULTS[result.do].worth === "cures" ? words(result.what) : []));
  const cures = cured.filter(isCondition);
  const summons = summonsOf(ability).length > 0;
  return { id, name, ...spanOf(ability), onFoes: !friendly, onFriends: !hostile, cures, ability, consumes, summons };
}

/** The name of each creature that a fighter's effects have summoned. */
export const summonedBy = ({ effects }: Fighter): string[] => effects.flatMap(({ placed }) => placed?.summons ?? []);

export const maySummonMore = (fighter: Fighter): boolean => summonedBy(fighter).length < MOST_SUMMONED;

/** The names of the creatures that one could summon, by a move, a phase or a reaction. */
export const summonableBy = ({ fighter, weapons, spells, actions }: Contender): string[] =>
  [...fighter.abilities, ...actions, ...[...weapons, ...spells].flatMap(({ ability }) => ability ?? [])].flatMap(
    summonsOf,
  );

function castsOf(spell: Spell, caster: Fighter, house: House): Move[] {
  const { ability, discipline, tn, tithe = 0, sustained, upkeep } = spell;
  if (tn > maxTn(caster, discipline, house)) return [];
  const sustaining = `sustains-${ability.slug}`;
  const counts = Array.from({ length: Math.min(MOST_ENHANCED, maxDice(caster, discipline, house)) }, (_, at) => at + 1);
  const enhanced = usefulEnhancements(spell)
    .filter((name) => name === "precision" || name === "empower")
    .flatMap((name) => counts.map((count): Enhancements => ({ [name]: count })));
  return [{}, ...enhanced].map((enhancements) => ({
    ...termsOf(ability),
    id: [ability.id, ...Object.entries(enhancements).flat()].join(" "),
    range: spanOf(reachOf(spell, ability)).range,
    play: (ctx, user, targets, site) => cast(ctx, user, targets, { spell, enhancements, site }),
    requires: (ctx, user, targets) => castRequirements(ctx, user, targets, { spell, enhancements }),
    isSensible: (user) => !has(user, sustaining) && tithe * house.woundsPerTithe * 2 < woundsOf(user),
    upkeep: sustained ? upkeep : 0,
  }));
}

function actionOf(ability: HeldAbility): Move {
  return {
    ...termsOf(ability),
    play: (ctx, user, targets, site) => act(ctx, user, targets, ability, site && { site }),
    measureMove: (ctx, user, targets) => act(ctx, user, targets, { ...ability, when: undefined }),
    requires: (ctx, user, targets) => actRequirements(ctx, user, targets, ability),
  };
}

/** The forecast skips actions that are free and unlimited, such as springing a trap: only the story limits them. */
const isPlayable = ({ narrative, ap, uses, consumes, when }: HeldAbility) =>
  !narrative && Boolean(ap ?? uses ?? consumes) && !words(when).includes("!self:fighting");

export function movesOf(entrant: Contender, house: House): Move[] {
  const { fighter, weapons, spells, actions } = entrant;
  const brawls = !fighter.creature || weapons.every(({ ability }) => !ability);
  const preparations = fighter.creature ? [] : ["size-up", "aim"].flatMap(basicAction);
  return [
    ...[...weapons, ...(brawls ? [UNARMED] : [])].flatMap((weapon) => attacksWith(weapon, entrant)),
    ...spells.flatMap((spell) => castsOf(spell, fighter, house)),
    ...[...actions, ...preparations].filter(isPlayable).map(actionOf),
  ];
}
