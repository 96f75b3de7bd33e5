// The entry points to IronTithe's actions that are loaded at world start.
import type { Shortcut } from "../../table/dialog/hotbar.ts";
import type { Fields } from "../../table/engine/input.ts";
import { launchAction } from "../../table/rulesets/launch.ts";
import { uuidOf } from "../../table/subjects.ts";
import { SYSTEM } from "../../table/system.ts";
import { slugOfItem } from "../models/definitions.ts";
import { fighterModelOf } from "../models/fighter-model.ts";

export type ActionKind = "test" | "attack" | "groupAttack" | "cast" | "act";

/** A click on something that can be rolled or used. `fields` are those of the macro call; targets default to the user's. */
export async function launch(kind: ActionKind, fields: Fields, event?: Event): Promise<void> {
  await launchAction(SYSTEM, kind, fields, event);
}

/** What an owned item does when it is dropped on the hotbar. */
export function shortcutTo(item: Item.Implementation): Shortcut | undefined {
  const model = !item.pack && fighterModelOf(item.actor);
  if (!model) return undefined;
  const { id, type, name, img } = item;
  const to = (kind: ActionKind, what: string) => ({
    ruleset: SYSTEM,
    kind,
    what,
    actor: uuidOf(model.parent),
    name,
    img: img ?? "",
  });
  if (type === "skill") return to("test", slugOfItem(item));
  if (type === "spell") return to("cast", id ?? "");
  const ability = model.usable.find((usable) => usable.item === item)?.ability;
  const weapon = model.weapons.find((one) => one.id === id || one.id === ability?.id);
  return weapon ? to("attack", weapon.id) : ability && to("act", ability.id);
}
