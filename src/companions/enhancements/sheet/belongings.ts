// What is dropped on the sheet or chosen on it, within the limits of two hands and one familiar.
import { askAbout } from "../../../table/rulesets/dialog.ts";
import { copyItem } from "../../../table/rulesets/items.ts";
import { write } from "../../../table/sheets/controls.ts";
import { actorAt } from "../../../table/subjects.ts";
import { displacedBy, freeHandFor } from "../rules/combat/weapons.ts";
import { refuse } from "../rules/context.ts";
import { HANDS } from "../rules/terms.ts";
import { familiarsOf, fighterFor, modelOf } from "../traits.ts";

/** Whatever was in that hand is put away. */
export async function takeInHand(actor: Actor.Implementation, id: string, wanted?: string): Promise<void> {
  const who = fighterFor(actor);
  const weapon = who.weapons.find((one) => one.id === id);
  if (!weapon) return;
  const hand = HANDS.find((one) => one === wanted) ?? freeHandFor(who, weapon);
  const stowed = displacedBy(who, { ...weapon, hand }).map((other) => ({ _id: other.id, system: { hand: "stowed" } }));
  await actor.updateEmbeddedDocuments("Item", [{ _id: id, system: { hand } }, ...stowed] as Item.UpdateData[]);
}

/** A potion or a scroll from another actor changes hands, where anything else is copied. */
export async function receiveItem(actor: Actor.Implementation, item: Item.Implementation): Promise<unknown> {
  const giver = item.actor;
  if (giver && !giver.pack && fighterFor(giver).consumables.some(({ id }) => id === item.id))
    return askAbout("enhancements", "give", { actor: giver, item, targets: [actor] }, {});
  const copy = await copyItem(actor, item);
  return takeInHand(actor, copy?.id ?? "");
}

export function chooseMaster(actor: Actor.Implementation, uuid: string): Promise<unknown> {
  const master = actorAt(uuid);
  if (master && (modelOf(master).keeper || familiarsOf(master).some((other) => other !== actor)))
    refuse("oneFamiliar", { name: master.name });
  if (master && familiarsOf(actor).length > 0) refuse("oneFamiliar", { name: actor.name });
  return write(actor, { "system.master": uuid });
}
