// Finds the traps on a scene, and reads them for the rules.
import { type Body, spacesOf } from "../../table/engine/geometry/grid.ts";
import { Refusal } from "../../table/engine/text.ts";
import { bodyOf, gridOf } from "../../table/map/bodies.ts";
import { insideOf } from "../../table/map/read-map.ts";
import { systemOf } from "../../table/narrow.ts";
import { isItem, type Subject, uuidOf } from "../../table/subjects.ts";
import { TrapBehavior } from "../models/behaviors.ts";
import { TrapModel } from "../models/items/trap.ts";
import type { Trap } from "../rules/abilities/use.ts";

export interface PlacedTrap {
  uuid: string;
  region: RegionDocument.Implementation;
  system: TrapBehavior;
  /** Whether any of a body's spaces is in it. */
  holds: (body: Body) => boolean;
}

export function trapsOn(scene: Scene.Implementation): PlacedTrap[] {
  const grid = gridOf(scene);
  return scene.regions.contents.flatMap((region) =>
    region.behaviors.contents.flatMap((behavior) => {
      const system = behavior.disabled ? undefined : systemOf(behavior, TrapBehavior);
      if (!system) return [];
      const inside = insideOf(region);
      const holds = (body: Body) => spacesOf(grid, body).some((space) => inside({ ...body, ...space }));
      return { uuid: uuidOf(behavior), region, system, holds };
    }),
  );
}

export const isSet = ({ system: { state } }: PlacedTrap): boolean => state === "armed" || state === "noticed";

/** Only for a GM, since the item may be in a compendium that players cannot open. */
export async function readTrap({ uuid, region, system }: PlacedTrap): Promise<Trap & { name: string; img?: string }> {
  const item: unknown = system.trap && (await fromUuid(system.trap));
  const model = isItem(item) ? systemOf(item, TrapModel) : undefined;
  if (!model) throw new Refusal("IRONTITHE.Trap.Refusal.NoItem", { region: region.name });
  const { notice, disarm, resets, parent } = model;
  const abilities = model.heldAbilities({}).filter(({ moment }) => moment === "action");
  return { uuid, notice, disarm, resets, abilities, name: parent.name, img: parent.img ?? undefined };
}

/** A noticed trap beside someone. A player's client needs only to know that there is one: the GM's reads it. */
export async function trapBeside({ token }: Subject): Promise<Trap | undefined> {
  if (!token?.parent) return undefined;
  const body = bodyOf(token);
  const reach = { ...body, width: body.width + 2, height: body.height + 2 };
  const found = trapsOn(token.parent).find(({ system, holds }) => system.state === "noticed" && holds(reach));
  if (!found || game.user.isGM) return found && readTrap(found);
  if (!game.users.activeGM) throw new Refusal("IRONTITHE.Trap.Refusal.NeedsGm");
  return { uuid: found.uuid, notice: 0, disarm: 0, resets: false, abilities: [] };
}
