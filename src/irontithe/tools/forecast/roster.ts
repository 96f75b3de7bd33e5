// Who fights: actors with counts, and what the rules need to know of them.
import type { Computation } from "../../../table/engine/odds.ts";
import { Refusal } from "../../../table/engine/text.ts";
import { actorAt, distinct, isActor, selectedTokens, type Subject, uuidOf } from "../../../table/subjects.ts";
import { entrantOf } from "../../actions/contenders.ts";
import { modelOf } from "../../actions/enlist.ts";
import { memberships, sideTakenBy } from "../../models/membership.ts";
import { fighterModelOf } from "../../models/fighter-model.ts";
import { isGone } from "../../rules/fighter.ts";
import type { Side } from "../../rules/terms.ts";

export interface Member {
  actor: Actor.Implementation;
  count: number;
  /** It fights this many steps stronger than it is. */
  scale?: number;
  /** The actors of the tokens that were counted together, `actor` first. */
  alike?: Actor.Implementation[];
  /** The tokens that were pointed out. A linked actor may have others. */
  picked?: TokenDocument.Implementation[];
}

export type Roster = Record<Side, Member[]> & {
  /** The scene whose tokens they are. */
  scene?: Scene.Implementation;
};

/** Who an actor, a token or a UUID stands for, in the world or in a compendium. */
export async function memberFor(given: unknown, count = 1): Promise<Member> {
  const named: unknown = typeof given === "string" && given.includes(".") ? await fromUuid(given) : given;
  const document = named instanceof foundry.canvas.placeables.Token ? named.document : named;
  const token = document instanceof TokenDocument ? document : undefined;
  const found = token ? token.actor : document;
  if (!isActor(found)) throw new Refusal("IRONTITHE.Forecast.Refusal.NotActor");
  return { actor: modelOf({ actor: found, token: null }).parent, count, picked: token && [token] };
}

export const actorFor = async (given: unknown): Promise<Actor.Implementation> => (await memberFor(given)).actor;

/** The tokens on a scene that stand for a member, each actor's picked ones first. */
export const tokensOf = (
  { actor, alike = [actor], picked = [] }: Member,
  scene: Scene.Implementation,
): TokenDocument.Implementation[] =>
  alike.flatMap((one) =>
    scene.tokens
      .filter((token) => token.actor === one)
      .sort((a, b) => Number(picked.includes(b)) - Number(picked.includes(a))),
  );

/** All that a forecast reads of an actor. Those for whom it is the same are counted together. */
export function likenessOf(actor: Actor.Implementation): string {
  const { fighter, ...kit } = entrantOf({ actor, count: 1 });
  return JSON.stringify([actor.id, { ...fighter, uuid: "" }, kit]);
}

function currentOf(actor: Actor.Implementation): Actor.Implementation[] {
  const model = fighterModelOf(actor.pack ? actor : actorAt(uuidOf(actor)));
  return model && !(actor.isToken && isGone(model.fighter)) ? [model.parent] : [];
}

/** A member as things stand now: without the deleted and the dead tokens, and with those apart that have come to differ. */
export function regroup({ actor, count, alike = [actor], picked }: Member): Member[] {
  const present = alike.slice(0, Math.max(1, count)).flatMap(currentOf);
  const groups = [...Map.groupBy(present, likenessOf).values()].toSorted((a, b) => b.length - a.length);
  // Any beyond the tokens are copies of the largest group, or else of the tokens' actor in the sidebar.
  const copies = count - Math.min(alike.length, Math.max(1, count));
  const base = game.actors.get(actor.token?.actorId ?? "");
  if (groups.length === 0) return base && copies > 0 ? [{ actor: base, count: copies }] : [];
  return groups.map((group, place) => ({
    actor: group[0] ?? actor,
    count: group.length + (place === 0 ? copies : 0),
    alike: group,
    picked,
  }));
}

const sceneTokens = () => (canvas.scene ?? game.scenes.active)?.tokens.contents ?? [];

/** Those on the scene who are in the tracker's encounter, started or not. */
export const encounterTokens = (): TokenDocument.Implementation[] =>
  sceneTokens().filter((token) => game.combat?.combatants.some((one) => one.token === token));

/**
 * The first of these choices that has any tokens, or else all on the scene, but for the dead. Those that are alike are
 * counted together.
 */
export function* sceneRoster(choices = [selectedTokens()]): Computation<Roster> {
  const subjects: Subject[] = [];
  for (const token of choices.find(({ length }) => length > 0) ?? sceneTokens()) {
    const model = fighterModelOf(token.actor);
    if (model && !isGone(model.fighter)) subjects.push({ actor: model.parent, token });
    yield;
  }
  if (subjects.length === 0) throw new Refusal("IRONTITHE.Forecast.Refusal.NoTokens");

  const roster: Roster = { party: [], adversaries: [], scene: subjects[0]?.token?.parent ?? undefined };
  const [members, kinds] = [memberships(), new Map<string, Member>()];
  for (const subject of distinct(subjects)) {
    const { actor, token } = subject;
    const side = sideTakenBy(subject, members);
    const kind = side + likenessOf(actor);
    const member = kinds.get(kind) ?? { actor, count: 0, alike: [], picked: [] };
    member.alike?.push(actor);
    if (token) member.picked?.push(token);
    if (member.count++ === 0) roster[side].push(member);
    kinds.set(kind, member);
    yield;
  }
  return roster;
}
