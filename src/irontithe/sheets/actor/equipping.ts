import { perform } from "../../../table/actions/requests.ts";
import { encounterOf } from "../../../table/encounters/model.ts";
import { systemOf } from "../../../table/narrow.ts";
import { subjectOf } from "../../../table/subjects.ts";
import { requireUnbound } from "../../actions/loot.ts";
import { ownIntent } from "../../actions/names.ts";
import { fighterModelOf } from "../../models/fighter-model.ts";
import { isEquipped } from "../../models/items/equipped.ts";
import { ArmourModel, ShieldModel } from "../../models/items/protection.ts";
import { WeaponModel } from "../../models/items/weapon.ts";
import { heldWith } from "../../rules/combat/hands.ts";

type Thing = Item.Implementation;

const handfulOf = ({ system }: { system: object }) =>
  system instanceof WeaponModel || system instanceof ShieldModel ? [system.handful] : [];

/** What must be put away for this: there is one armour, and there are two hands. */
export function rivalsOf(actor: Actor.Implementation, item: Thing): Thing[] {
  const others = actor.items.filter((held) => held !== item && isEquipped(held) === true);
  if (systemOf(item, ArmourModel)) return others.filter((held) => systemOf(held, ArmourModel));
  const [taken] = handfulOf(item);
  // An item that is being dropped may share its id with one that is held.
  const kept = taken && heldWith({ ...taken, id: "" }, others.flatMap(handfulOf));
  return others.filter((held) => kept && handfulOf(held).length > 0 && !kept.some(({ id }) => id === held.id));
}

const WIELDED = ["weapon", "armour", "shield"];

export const isWielded = ({ type }: Thing): boolean => WIELDED.includes(type);

/** The first of its kind is ready at once, unless something would have to be put away for it. */
export const isReadyAtOnce = (actor: Actor.Implementation, item: Thing): boolean =>
  isWielded(item) &&
  actor.type !== "container" &&
  !actor.items.some((held) => held.type === item.type && isEquipped(held) === true) &&
  rivalsOf(actor, item).length === 0;

/** As `isEquipped`, but of more than two hands can hold, only what is in them. */
export function isReadied(actor: Actor.Implementation, item: Thing): boolean | undefined {
  const held = handfulOf(item).length > 0 ? fighterModelOf(actor)?.inHand : undefined;
  return held ? held.some(({ parent }) => parent === item) : isEquipped(item);
}

/** Unless it is `free`, taking something in hand in an encounter is Swap Weapons. */
export async function toggleEquipped(actor: Actor.Implementation, item: Thing, free: boolean): Promise<void> {
  const equipped = isReadied(actor, item) === false;
  const moved = [item, ...(equipped ? rivalsOf(actor, item) : [])];
  for (const one of moved) requireUnbound(game.user, one);
  if (equipped && !free && handfulOf(item).length > 0 && encounterOf(actor)) {
    await perform(ownIntent("equip", [subjectOf(actor)], [], { item: item.id }, "public"));
    return;
  }
  const changes = moved.map((one) => ({
    _id: one.id,
    system: { equipped: one === item && equipped },
  }));
  await actor.updateEmbeddedDocuments("Item", changes as Item.UpdateData[]);
}
