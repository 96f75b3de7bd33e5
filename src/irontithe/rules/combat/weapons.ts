import { memoOn } from "../../../table/engine/memo.ts";
import { type BYPASSES, type HeldAbility, words } from "../abilities/ability.ts";
import { type Category, RANGED_CATEGORIES, type Size } from "../terms.ts";

/** Anything that attacks: a weapon, a fist, or an ability that rolls To-Hit. */
export interface Weapon {
  id: string;
  name: string;
  /** `natural` needs no proficiency, and its numbers are typed in whole. */
  category: Category | "unarmed" | "natural";
  ap: number;
  damage: string;
  toHit?: number;
  /** In feet: the reach of a melee weapon, or the range of any other. */
  range: number;
  area?: number;
  size?: Size;
  finesse?: boolean;
  twoHanded?: boolean;
  ranged?: boolean;
  magical?: boolean;
  bypass?: (typeof BYPASSES)[number];
  /** For an item: the hands that it takes. */
  hands?: number;
  /** The ammunition that it needs, if its owner has none. */
  lacks?: string;
  /** The item that each attack uses up. */
  consumes?: string;
  /** For an ability that attacks: its uses, and what it does to whoever it hits. */
  ability?: HeldAbility;
  /** Boosts and riders that belong to this weapon alone. */
  extras?: HeldAbility[];
}

export const MELEE_REACH = 5;

export const UNARMED: Weapon = {
  id: "unarmed",
  name: "IRONTITHE.Weapon.unarmed",
  category: "unarmed",
  ap: 1,
  damage: "1d10",
  range: MELEE_REACH,
};

export const isRangedCategory = (category: string): boolean => RANGED_CATEGORIES.some((one) => one === category);

/** A bow takes both hands, and so does any crossbow or firearm but a Small one. */
export function handsFor({
  twoHanded,
  ranged,
  category,
  size,
}: Pick<Weapon, "twoHanded" | "ranged" | "category" | "size">): number {
  const isLaunched = ranged === true && category !== "throwing" && category !== "entangling";
  return twoHanded || (isLaunched && size !== "small") ? 2 : 1;
}

/** An off-hand attack needs two one-handed weapons of Medium size or less, or one of those beside a Large one. */
export function canPair(main: Weapon, offHand: Weapon): boolean {
  const light = ({ size }: Weapon) => size === "small" || size === "medium";
  return handsFor(main) + handsFor(offHand) === 2 && !reloads(offHand) && (light(main) || light(offHand));
}

/** The counter that is set while a slow ranged weapon is not loaded. */
export const unloadedCounter = memoOn((weapon: Pick<Weapon, "id">) => `encounter:unloaded:${weapon.id}` as const);
export const reloads = (weapon: Weapon): boolean => weapon.ranged === true && weapon.ap > 1 && !weapon.ability;

/** Whether it can be disarmed: a weapon or an attack tagged `weapon`, but no bite or fist. */
export const isHeld = ({ category, ability }: Weapon): boolean =>
  category === "natural" ? words(ability?.tags).includes("weapon") : category !== "unarmed";
