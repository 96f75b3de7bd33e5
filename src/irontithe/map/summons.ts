// Gives each summoned creature an actor, a token and a place in its summoner's encounter, and takes them away again.
import { freeSpot } from "../../table/engine/geometry/room.ts";
import { bodyOf, positionOf } from "../../table/map/bodies.ts";
import { mapOf } from "../../table/map/read-map.ts";
import { isActor } from "../../table/subjects.ts";
import type { Placement } from "../actions/zones.ts";
import { findCreature, PLACED_FLAG } from "../models/creatures.ts";
import { memberships, naturalSide } from "../models/membership.ts";
import { MOST_SUMMONED } from "../rules/abilities/placing.ts";
import { type Dismissed, dismissedOn, noteDismissed, type Summoned } from "./dismissed.ts";

async function makeActor({ owner, tie, scene, placed }: Placement, what: string, mark: string, was?: Dismissed) {
  const found = await findCreature(what, owner.actor);
  const source: unknown = found && (await fromUuid(found.uuid));
  if (!isActor(source)) return undefined;
  const { _id: _source, ...data } = source.toObject();
  const { traits = [] } = data.system as { traits?: string[] };
  const flag: Summoned = { tie, mark, scene: scene.id ?? "", by: placed.by, serial: placed.serial };
  const changes = { folder: null, "system.traits": [...traits, "summoned"], [PLACED_FLAG]: flag };
  const made: object = foundry.utils.mergeObject(data, foundry.utils.expandObject(changes));
  const whole = { ...made, ...was?.actor, ownership: { ...owner.actor.ownership } };
  return Actor.implementation.create(whole as Actor.CreateData, { keepId: was !== undefined });
}

/** `former` is the token that it had when it was dismissed. */
async function placeToken(
  { owner, scene, site }: Placement,
  actor: Actor.Implementation,
  former?: object,
): Promise<void> {
  const member = memberships().get(owner.actor);
  const side = member?.side ?? naturalSide(owner);
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  const { origin } = site.area;
  const data: object = {
    actorLink: true,
    disposition: side === "party" ? FRIENDLY : HOSTILE,
    ...(actor.hasPlayerOwner && { sight: { enabled: true } }),
    ...(origin.level && { level: origin.level }),
  };
  const draft = await actor.getTokenDocument(data, { parent: scene });
  // A creature that stepped aside for a hidden token would give it away.
  const others = scene.tokens.filter(({ hidden }) => !hidden).map((token) => bodyOf(token));
  const spot = freeSpot(mapOf(scene), origin, bodyOf(draft), others, owner.token ? bodyOf(owner.token) : undefined);
  const source: object = former ?? { ...draft.toObject(), ...positionOf(draft, spot) };
  const [token] = await scene.createEmbeddedDocuments("Token", [source], { keepId: former !== undefined });
  const combatant: object = { tokenId: token?.id, sceneId: scene.id, actorId: actor.id, system: { side } };
  await member?.combat.createEmbeddedDocuments("Combatant", [combatant]);
}

const tokensOf = ({ id }: Actor.Implementation) =>
  game.scenes.contents.flatMap((scene) => scene.tokens.filter(({ actorId }) => actorId === id));

async function remove(actor: Actor.Implementation, options: object): Promise<void> {
  for (const combat of game.combats)
    for (const combatant of combat.combatants.filter(({ actorId }) => actorId === actor.id)) await combatant.delete();
  for (const token of tokensOf(actor)) await token.delete({ ...options });
  await actor.delete({ ...options });
}

const summonedAs = (actor: object) => foundry.utils.getProperty(actor, PLACED_FLAG) as Summoned | undefined;

function asDismissed(actor: Actor.Implementation): Dismissed[] {
  const flag = summonedAs(actor);
  const system = actor.toObject().system as object;
  const token = tokensOf(actor).find(({ parent }) => parent?.id === flag?.scene);
  return flag ? [{ ...flag, actor: { _id: actor.id, system }, token: token?.toObject() }] : [];
}

/** Whether any creature of this summons is still on a map. */
export const hasSummoned = (tie: string): boolean =>
  game.actors.some((actor) => summonedAs(actor)?.tie === tie && tokensOf(actor).length > 0);

/** A creature whose token the GM has deleted keeps its actor until the summons ends, and so is not placed again. */
export async function placeSummons(all: readonly Placement[], options: object): Promise<void> {
  const wanted = all.flatMap((placement) =>
    (placement.placed.summons ?? [])
      .slice(0, 2 * MOST_SUMMONED)
      .map((what, place) => ({ placement, what, mark: `${placement.tie} ${placement.placed.serial} ${place}` })),
  );
  const strays = game.actors.filter((actor) => {
    const flag = summonedAs(actor);
    return flag !== undefined && !wanted.some(({ mark }) => mark === flag.mark);
  });
  await noteDismissed(strays.flatMap(asDismissed));
  for (const actor of strays) await remove(actor, options);
  const back: string[] = [];
  for (const { placement, what, mark } of wanted) {
    if (game.actors.some((one) => summonedAs(one)?.mark === mark)) continue;
    const was = dismissedOn(placement.scene).find((one) => one.mark === mark);
    const actor = await makeActor(placement, what, mark, was);
    if (actor && (!was || was.token)) await placeToken(placement, actor, was?.token);
    if (was) back.push(mark);
  }
  if (back.length > 0) await noteDismissed([], back);
}
