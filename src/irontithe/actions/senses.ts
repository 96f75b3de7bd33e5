// What an ability that senses reads of the map. It reaches hidden tokens, and keeps nothing of them but their places.
import { bodyOf, feetApart } from "../../table/map/bodies.ts";
import type { Subject } from "../../table/subjects.ts";
import type { HeldAbility } from "../rules/abilities/ability.ts";
import { isTagged } from "../rules/abilities/nature.ts";
import type { ActOptions } from "../rules/abilities/use.ts";
import { HIDDEN } from "../rules/combat/hiding.ts";
import { has } from "../rules/fighter.ts";
import { SENSED } from "../rules/procedures/senses.ts";
import { eligibleFor } from "./areas.ts";
import { modelOf } from "./enlist.ts";
import { neighboursOf } from "./positions.ts";
import { isSet, trapsOn } from "./traps.ts";

/** What these learn is for their user and the GM. */
export const isWhispered = (ability: HeldAbility): boolean =>
  isTagged(ability, "ask-gm") || ability.procedure === "diagnose" || Object.hasOwn(SENSED, ability.procedure ?? "");

export function senseOptions(user: Subject, { procedure = "", range = 0 }: HeldAbility): ActOptions {
  const [senses, { token }] = [Object.hasOwn(SENSED, procedure) && SENSED[procedure], user];
  if (!senses || !token?.parent) return {};
  const [from, present] = [bodyOf(token), neighboursOf(token)];
  const foes = eligibleFor(user, { target: "enemies" }, present);
  const sensed = present.flatMap((other) => {
    const [{ fighter }, feet = Infinity] = [modelOf(other), feetApart(token, other.token)];
    const lurks = foes.includes(other) && (other.token?.hidden === true || has(fighter, HIDDEN));
    if (!other.token || other.token === token || feet > range || !senses(fighter, lurks)) return [];
    const { x, y } = bodyOf(other.token);
    return { east: x - from.x, south: y - from.y, feet };
  });
  return { sensed, ...(procedure === "sense-danger" && { trapsSet: trapsOn(token.parent).filter(isSet).length }) };
}
