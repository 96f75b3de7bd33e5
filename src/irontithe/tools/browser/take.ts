// Adds a browser entry to an actor or a scene without dragging, for keyboard users.
import { viewedLevel } from "../../../table/compat.ts";
import { Refusal } from "../../../table/engine/text.ts";
import { notify } from "../../../table/i18n.ts";
import { selectedTokens } from "../../../table/subjects.ts";
import { receive } from "../../sheets/actor/drops.ts";

export async function addToActors(item: Item.Implementation): Promise<void> {
  const selected = selectedTokens().flatMap(({ actor }) => (actor?.isOwner ? actor : []));
  const { character } = game.user;
  const actors = new Set(selected.length === 0 && character ? [character] : selected);
  if (actors.size === 0) throw new Refusal("IRONTITHE.Browser.Refusal.Nobody");
  for (const actor of actors) {
    if (!(await receive(actor, item))) continue;
    notify("info", { key: "IRONTITHE.Browser.Added", slots: { name: item.name, actor: actor.name } });
  }
}

export const mayPlace = (): boolean => game.user.can("TOKEN_CREATE") && game.user.can("ACTOR_CREATE");

/** A creature is imported once, however many tokens are made of it, unless no earlier import `serves`. */
export async function inWorld(
  actor: Actor.Implementation,
  serves = ({ name }: Actor.Implementation) => name === actor.name,
): Promise<Actor.Implementation | undefined> {
  if (!actor.pack) return actor;
  const imported = game.actors.find((one) => one._stats.compendiumSource === actor.uuid && serves(one));
  return imported ?? Actor.implementation.create(game.actors.fromCompendium(actor) as Actor.CreateData);
}

/** In the middle of the view, or the first free space to the right of it. */
export async function placeOnScene(source: Actor.Implementation): Promise<void> {
  const { scene } = canvas;
  if (!scene) throw new Refusal("IRONTITHE.Browser.Refusal.NoScene");
  const actor = await inWorld(source);
  if (!actor) return;
  const { grid, dimensions } = scene;
  const middle = canvas.canvasCoordinatesFromClient({ x: innerWidth / 2, y: innerHeight / 2 });
  const { sceneX, sceneY, sceneWidth, sceneHeight } = dimensions;
  const last = sceneX + sceneWidth - grid.size;
  const spot = grid.getTopLeftPoint({
    x: Math.clamp(middle.x, sceneX, last),
    y: Math.clamp(middle.y, sceneY, sceneY + sceneHeight - grid.size),
  });
  const isTaken = () => scene.tokens.some(({ x, y }) => Math.hypot(x - spot.x, y - spot.y) < grid.size / 2);
  while (spot.x < last && isTaken()) spot.x += grid.size;
  const place = { x: Math.round(spot.x), y: Math.round(spot.y), ...viewedLevel() };
  const token = await actor.getTokenDocument(place, { parent: scene });
  await scene.createEmbeddedDocuments("Token", [token.toObject()]);
  notify("info", { key: "IRONTITHE.Browser.Placed", slots: { name: actor.name } });
}
