// Who stands where, as the rules of melee need to know it.
import { bodyOf, feetApart } from "../../table/map/bodies.ts";
import { isDefeated, type Subject, uuidOf } from "../../table/subjects.ts";
import { type Membership, sideTakenBy } from "../models/membership.ts";
import { fighterModelOf } from "../models/fighter-model.ts";
import { isHelpless } from "../rules/fighter.ts";
import type { FighterBody } from "../rules/combat/bearings.ts";
import { OTHER_FLOOR } from "../../table/engine/geometry/grid.ts";

type Placed = TokenDocument.Implementation;
type Members = Map<Actor.Implementation, Membership>;

export const isOnAnotherFloor = (a: Placed | null, b: Placed | null): boolean => feetApart(a, b) === OTHER_FLOOR;

/** Everyone on a token's scene and floor who has an IronTithe actor. */
export const neighboursOf = (token: Placed | null): Subject[] =>
  (token?.parent?.tokens.contents ?? []).flatMap((other) =>
    other.actor && fighterModelOf(other.actor) && !isOnAnotherFloor(token, other)
      ? { actor: other.actor, token: other }
      : [],
  );

export function fighterBodyOf(subject: Subject, token: Placed, members: Members): FighterBody {
  return { ...bodyOf(token), uuid: uuidOf(subject.actor), side: sideTakenBy(subject, members) };
}

/** Whether someone counts in a melee and stops a push: seen, on their feet and not defeated. */
export function isInTheWay(subject: Subject): boolean {
  const fighter = fighterModelOf(subject.actor)?.fighter;
  return fighter !== undefined && !subject.token?.hidden && !isHelpless(fighter) && !isDefeated(subject);
}

export const crowdAround = (token: Placed, members: Members): FighterBody[] =>
  neighboursOf(token).flatMap((subject) =>
    subject.token && isInTheWay(subject) ? fighterBodyOf(subject, subject.token, members) : [],
  );
