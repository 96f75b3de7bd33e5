// How much of a spell or ability an immunity stops. Its conditions are checked again, each as it is inflicted.
import { memoOn } from "../../../table/engine/memo.ts";
import { type HeldAbility, words } from "../abilities/ability.ts";
import { RULE_TAGS } from "../abilities/nature.ts";
import { statOf } from "../character/stats.ts";
import type { Fighter } from "../fighter.ts";
import { isCondition } from "./conditions.ts";

/** Tags that say how an ability is used, rather than what kind of harm it does. */
const MANNERS = ["melee", "ranged", "potion", "weapon", ...RULE_TAGS];

const kindsOf = memoOn(({ tags, skill }: HeldAbility) =>
  words(tags).filter((tag) => !MANNERS.includes(tag) && !words(skill).includes(tag)),
);

/** Whether the target is immune to only some of an ability's tags, such as the fear but not the fire. */
export function getsPastImmunity(ability: HeldAbility, target: Fighter, tags: readonly string[]): boolean {
  const kinds = kindsOf(ability);
  if (kinds.length < 2 || statOf("immune", target, tags) <= 0) return false;
  const general = tags.filter((tag) => !kinds.includes(tag));
  return kinds.some((kind) => statOf("immune", target, [...general, kind]) <= 0);
}

/** Whether the target is immune to every one of an ability's damage types. */
export function isImmuneToDamage(ability: HeldAbility, target: Fighter): boolean {
  if (!ability.tags || ability.resist === "effects") return false;
  const harms = kindsOf(ability).filter((kind) => !isCondition(kind) && kind !== "compulsion");
  return harms.length > 0 && harms.every((kind) => statOf("immune", target, [kind]) > 0);
}
