// Who stands where, as the rules of melee need to know it.
import type { Subject } from "../../table/subjects.ts";
import { boxOf } from "../../table/tokens/distance.ts";
import { type Membership, naturalSide } from "../models/membership.ts";
import { fighterModelOf } from "../models/fighter-model.ts";
import { isHelpless } from "../rules/fighter.ts";
import type { Body } from "../rules/combat/geometry.ts";

type Placed = TokenDocument.Implementation;

/** Everyone on a token's scene who has an IronTithe actor. */
export const neighboursOf = (token: Placed | null): Subject[] =>
  (token?.parent?.tokens.contents ?? []).flatMap((other) =>
    other.actor && fighterModelOf(other.actor) ? { actor: other.actor, token: other } : [],
  );

export function bodyOf(subject: Subject, token: Placed, members: Map<Actor.Implementation, Membership>): Body {
  return { ...boxOf(token), side: members.get(subject.actor)?.side ?? naturalSide(subject) };
}

/** Those on a token's scene who count in a melee: seen, and on their feet. */
export function crowdAround(token: Placed, members: Map<Actor.Implementation, Membership>): Map<Placed, Body> {
  const crowd = new Map<Placed, Body>();
  for (const subject of neighboursOf(token)) {
    const fighter = fighterModelOf(subject.actor)?.fighter;
    if (subject.token && fighter && !subject.token.hidden && !isHelpless(fighter))
      crowd.set(subject.token, bodyOf(subject, subject.token, members));
  }
  return crowd;
}
