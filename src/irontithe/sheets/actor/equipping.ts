import { systemOf } from "../../../table/narrow.ts";
import { isEquipped, isStowed } from "../../models/items/equipped.ts";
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

export async function toggleEquipped(actor: Actor.Implementation, item: Thing): Promise<void> {
  const equipped = isStowed(item);
  const changes = [item, ...(equipped ? rivalsOf(actor, item) : [])].map((one) => ({
    _id: one.id,
    system: { equipped: one === item && equipped },
  }));
  await actor.updateEmbeddedDocuments("Item", changes as Item.UpdateData[]);
}
