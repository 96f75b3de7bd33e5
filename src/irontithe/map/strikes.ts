// The free strikes that a move invites, and the card that offers them.
import { feetBetween } from "../../table/engine/geometry/distance.ts";
import type { Body } from "../../table/engine/geometry/grid.ts";
import { bodyOf } from "../../table/map/bodies.ts";
import { mapOf } from "../../table/map/read-map.ts";
import { isMapRuleOn } from "../../table/map/settings.ts";
import { isDefeated, type Subject } from "../../table/subjects.ts";
import { iconPath } from "../../table/system.ts";
import { contextOf, fighterAction } from "../actions/definition.ts";
import { switchedTraits } from "../actions/enlist.ts";
import { combatantSide, type Membership, otherSide } from "../models/membership.ts";
import { leaveReach, strikersAlong } from "../rules/combat/leaving.ts";
import { preparedModelOf } from "../models/fighter-model.ts";

type Placed = TokenDocument.Implementation;

/** In feet. Foes who are further than this from every step are not looked at. */
const LONGEST_REACH = 30;

/** A GM who moves a token out of its side's turn is putting it right. */
export const isCorrection = (member: Membership | undefined, user: User.Implementation): boolean =>
  user.isGM && member?.active === false;

/** The foes who could strike at a token for these steps. A token that the GM has hidden neither strikes nor is struck. */
export function strikersOn(token: Placed, { combat, side }: Membership, steps: readonly Body[]): Subject[] {
  const { actor, parent: scene } = token;
  if (!actor || !scene || token.hidden || !isMapRuleOn("strikes")) return [];
  const map = mapOf(scene);
  const near = combat.combatants.contents.flatMap((combatant) => {
    const { actor: foe, token: theirs } = combatant;
    if (!foe || theirs?.parent !== scene || theirs.hidden || combatantSide(combatant) === side) return [];
    const [subject, body] = [{ actor: foe, token: theirs }, bodyOf(theirs)];
    const isNear = steps.some((step) => feetBetween(map.grid, step, body) <= LONGEST_REACH);
    const model = isNear ? preparedModelOf(foe) : undefined;
    return model && !isDefeated(subject) ? { subject, body, model } : [];
  });
  const mover = near.length > 0 && !isDefeated({ actor, token }) && preparedModelOf(actor)?.fighter;
  if (!mover) return [];
  const foes = near.map(({ model: { fighter, grip }, ...foe }) => ({
    ...foe,
    fighter: { ...fighter, ...grip, side: otherSide(side), traits: [...fighter.traits, ...switchedTraits()] },
  }));
  return strikersAlong(map, steps, { ...mover, side }, foes).map(({ subject }) => subject);
}

/** Its actor has left the reach of its targets. */
export const LEAVING = fighterAction<null>({
  gmOnly: true,
  untargeted: true,
  plan: () => ({ title: "IRONTITHE.Action.disengage.name", img: iconPath("sprint"), input: null }),
  play: (run, roles) => leaveReach(contextOf(run, roles), roles.actor, roles.targets),
});
