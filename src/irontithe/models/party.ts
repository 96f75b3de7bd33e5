// Who the party is.
import { type Fields, reject } from "../../table/engine/input.ts";
import { Refusal } from "../../table/engine/text.ts";
import { byName } from "../../table/sheets/rows.ts";
import { distinct, type Subject, subjectOf } from "../../table/subjects.ts";

export const characters = (): Actor.Implementation[] =>
  game.actors.filter(({ type }) => type === "character").toSorted(byName);

/** The characters that players own, or all of them in a world that has none. */
export function party(): Actor.Implementation[] {
  const played = characters().filter(({ hasPlayerOwner }) => hasPlayerOwner);
  return played.length > 0 ? played : characters();
}

export function actorsIn({ actor, actors = actor === undefined ? party() : [actor] }: Fields): Subject[] {
  if (!Array.isArray(actors)) return reject("actors", actors, "list");
  if (actors.length === 0) throw new Refusal("IRONTITHE.Party.Nobody");
  return distinct(actors.map((one) => subjectOf(one, "actors")));
}
