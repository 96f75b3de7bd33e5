import { isEquipped, isStowed } from "../../models/items/equipped.ts";
import { ArmourModel, ShieldModel } from "../../models/items/protection.ts";
import { WeaponModel } from "../../models/items/weapon.ts";

type Thing = Item.Implementation;

function clash(a: object, b: object): boolean {
  if (a instanceof ArmourModel) return b instanceof ArmourModel;
  return a instanceof ShieldModel && (b instanceof ShieldModel || (b instanceof WeaponModel && b.twoHanded));
}

/**
 * The items to unequip when this one is equipped: there is one armour and one shield, and no shield beside a two-handed
 * weapon.
 */
export const rivalsOf = (actor: Actor.Implementation, { system }: Thing): Thing[] =>
  actor.items.filter((held) => isEquipped(held) === true && (clash(system, held.system) || clash(held.system, system)));

export async function toggleEquipped(actor: Actor.Implementation, item: Thing): Promise<void> {
  const equipped = isStowed(item);
  const changes = [item, ...(equipped ? rivalsOf(actor, item) : [])].map((one) => ({
    _id: one.id,
    system: { equipped: one === item && equipped },
  }));
  await actor.updateEmbeddedDocuments("Item", changes as Item.UpdateData[]);
}
