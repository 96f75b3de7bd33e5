// Puts both sides on the viewed scene, as far as they are not there yet, and starts the encounter.
import { viewedLevel } from "../../../table/compat.ts";
import { feetBetween, overlap } from "../../../table/engine/geometry/distance.ts";
import { type Body, overhang, type Point, spaceAt } from "../../../table/engine/geometry/grid.ts";
import { routesFrom } from "../../../table/engine/geometry/paths.ts";
import type { SceneMap } from "../../../table/engine/geometry/scene-map.ts";
import { Refusal } from "../../../table/engine/text.ts";
import { bodyOf, positionOf } from "../../../table/map/bodies.ts";
import { mapOf } from "../../../table/map/read-map.ts";
import { startEncounter } from "../../combat/start.ts";
import { memberships } from "../../models/membership.ts";
import type { Side } from "../../rules/terms.ts";
import { inWorld } from "../browser/take.ts";
import { type Member, type Roster, tokensOf } from "./roster.ts";
import { scaleTo, stepOf, withinScale } from "./scale.ts";

type Placed = TokenDocument.Implementation;

/** In feet: the gap between the sides, as on the forecast's plain field, and how far to look for room. */
const GAP = 30;
const SEARCH = 90;

/** Of the places that can be walked to from `from`, the nearest that is free and suits. */
function placeNear(map: SceneMap, from: Point, body: Body, taken: readonly Body[], merit: (place: Body) => number) {
  const { grid } = map;
  const { x, y } = spaceAt(grid, from);
  const [dx, dy] = grid.kind === "squares" ? [overhang(grid, body.width), overhang(grid, body.height)] : [0, 0];
  const free = routesFrom(map, { ...body, x: x + dx, y: y + dy }, { allowance: SEARCH })
    .map(({ to }) => ({ to, merit: merit(to) }))
    .toSorted((a, b) => b.merit - a.merit)
    .find(({ to }) => !taken.some((other) => overlap(grid, to, other)));
  if (!free) throw new Refusal("IRONTITHE.Muster.Refusal.NoRoom");
  return free.to;
}

const numbersOf = ({ name, _source, items }: Actor.Implementation) =>
  JSON.stringify([name, _source.system, items.map((item) => JSON.stringify(item._source.system)).toSorted()]);

/** An import that the GM has changed since is not the creature that was forecast. A creature's scale goes on its tokens, so that the actor in the sidebar stays as it is. */
async function draftFor({ actor, scale, count }: Member, scene: Scene.Implementation): Promise<Placed> {
  const base =
    game.actors.get(actor.token?.actorId ?? "") ?? (await inWorld(actor, (one) => numbersOf(one) === numbersOf(actor)));
  if (!base) throw new Refusal("IRONTITHE.Refusal.NotCreated", { name: actor.name });
  const isCopy = count > 1 || Boolean(scale);
  return base.getTokenDocument({ ...viewedLevel(), ...(isCopy && { actorLink: false }) }, { parent: scene });
}

export async function placeAndStart(roster: Roster): Promise<void> {
  const { scene } = canvas;
  if (!scene) throw new Refusal("IRONTITHE.Browser.Refusal.NoScene");
  const fighting = memberships();
  const busy = [...roster.party, ...roster.adversaries].find(({ actor }) => fighting.has(actor));
  if (busy) throw new Refusal("IRONTITHE.Muster.Refusal.Fighting", { name: busy.actor.name });
  const map = mapOf(scene);
  const taken = scene.tokens.map((token) => bodyOf(token));
  const present = (member: Member) => tokensOf(member, scene).slice(0, member.count);
  const stands = (side: Side) => roster[side].flatMap(present).map((token) => bodyOf(token));
  const bodies = { party: stands("party"), adversaries: stands("adversaries") };
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const middle = { x: sceneX + sceneWidth / 2, y: sceneY + sceneHeight / 2 };

  // Every place is found before any token is made, so that a want of room leaves the scene as it was.
  const arrivals: { side: Side; member: Member; data: { _id: string } }[] = [];
  for (const [side, other] of [
    ["party", "adversaries"],
    ["adversaries", "party"],
  ] as const) {
    const apart = (place: Body) => Math.min(GAP, ...bodies[other].map((one) => feetBetween(map.grid, place, one)));
    for (const member of roster[side]) {
      let draft: Placed | undefined;
      for (let made = present(member).length; made < member.count; made++) {
        draft ??= await draftFor(member, scene);
        const body = placeNear(map, bodies[side][0] ?? bodies[other][0] ?? middle, bodyOf(draft), taken, apart);
        for (const list of [taken, bodies[side]]) list.push(body);
        arrivals.push({
          side,
          member,
          data: { ...draft.toObject(), ...positionOf(draft, body), _id: foundry.utils.randomID() },
        });
      }
    }
  }
  const sides = { party: roster.party.flatMap(present), adversaries: roster.adversaries.flatMap(present) };
  const steps = new Map<Placed, number>();
  const stepFor = ({ actor, scale = 0 }: Member) => withinScale(stepOf(actor) + scale);
  for (const member of roster.adversaries) for (const token of present(member)) steps.set(token, stepFor(member));
  await scene.createEmbeddedDocuments(
    "Token",
    arrivals.map(({ data }) => data),
    { keepId: true },
  );
  for (const { side, member, data } of arrivals) {
    const token = scene.tokens.get(data._id);
    if (!token) continue;
    sides[side].push(token);
    steps.set(token, stepFor(member));
  }
  for (const [{ actor }, step] of steps) if (actor && step !== stepOf(actor)) await scaleTo(actor, step);
  await startEncounter(sides);
}
