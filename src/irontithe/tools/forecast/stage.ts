// Puts both sides on the viewed scene, as far as they are not there yet, and starts the encounter.
import { viewedLevel } from "../../../table/compat.ts";
import { feetBetween, overlap } from "../../../table/engine/geometry/distance.ts";
import { type Body, overhang, type Point, spaceAt } from "../../../table/engine/geometry/grid.ts";
import { routesFrom } from "../../../table/engine/geometry/paths.ts";
import type { SceneMap } from "../../../table/engine/geometry/scene-map.ts";
import { hasLineOfSight } from "../../../table/engine/geometry/sight.ts";
import { Refusal } from "../../../table/engine/text.ts";
import { bodyOf, positionOf } from "../../../table/map/bodies.ts";
import { mapOf } from "../../../table/map/read-map.ts";
import { startEncounter } from "../../combat/start.ts";
import { combatantSide, memberships } from "../../models/membership.ts";
import { type Side, SIDES } from "../../rules/terms.ts";
import { inWorld } from "../browser/take.ts";
import { type Member, type Roster, tokensOf } from "./roster.ts";
import { scaleTo, stepOf, withinScale } from "../../actions/scaling.ts";

type Placed = TokenDocument.Implementation;

/** In feet: the gap between the sides, as on the forecast's plain field, and how far to look for room. */
const GAP = 30;
const SEARCH = 90;
/** How many feet of the gap are given up to stand in the other side's sight. */
const SIGHT = 10;

/**
 * The nearest free place to its friends that keeps the gap from its foes. The first of a side has only foes to start
 * from, and goes towards the `middle` of the scene.
 */
function placeFor(
  map: SceneMap,
  body: Body,
  { friends, foes, taken }: Record<"friends" | "foes" | "taken", Body[]>,
  middle: Point,
) {
  const { grid } = map;
  const [from, towards] = [friends[0] ?? foes[0] ?? middle, friends[0] ?? middle];
  const merit = (place: Body) =>
    Math.min(GAP, ...foes.map((one) => feetBetween(grid, place, one))) +
    (foes.some((one) => hasLineOfSight(map, one, place)) ? SIGHT : 0);
  const { x, y } = spaceAt(grid, from);
  const [dx, dy] = grid.kind === "squares" ? [overhang(grid, body.width), overhang(grid, body.height)] : [0, 0];
  const free = routesFrom(map, { ...body, x: x + dx, y: y + dy }, { allowance: SEARCH })
    .map(({ to, feet }) => ({ to, feet, merit: merit(to), off: Math.hypot(to.x - towards.x, to.y - towards.y) }))
    .toSorted((a, b) => b.merit - a.merit || a.feet - b.feet || a.off - b.off)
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

/** An encounter that the GM has begun to set up for these same tokens is the one that starts, with its surprise and terrain. */
async function start(sides: Record<Side, Placed[]>): Promise<unknown> {
  const { combat } = game;
  const members = SIDES.flatMap((side) => sides[side].map((token) => ({ token, side })));
  const sideOf = (token: Placed | null) => members.find((one) => one.token === token)?.side;
  if (!combat || combat.started || combat.combatants.some(({ token }) => !sideOf(token))) return startEncounter(sides);
  for (const one of combat.combatants)
    if (combatantSide(one) !== sideOf(one.token)) await one.update({ system: { side: sideOf(one.token) } });
  const joining = members
    .filter(({ token }) => !combat.combatants.some((one) => one.token === token))
    .map(({ token, side }) => ({
      actorId: token.actorId,
      tokenId: token.id,
      sceneId: token.parent?.id,
      system: { side },
    }));
  if (joining.length > 0) await combat.createEmbeddedDocuments("Combatant", joining);
  // The tracker may show one that is not active, for which Foundry records no movement.
  await combat.activate();
  return combat.startCombat();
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
    for (const member of roster[side]) {
      let draft: Placed | undefined;
      for (let made = present(member).length; made < member.count; made++) {
        draft ??= await draftFor(member, scene);
        const body = placeFor(map, bodyOf(draft), { friends: bodies[side], foes: bodies[other], taken }, middle);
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
  await start(sides);
}
