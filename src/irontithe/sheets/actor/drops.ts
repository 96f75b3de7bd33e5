// What happens to an item that is dropped on an actor.
import { Refusal } from "../../../table/engine/text.ts";
import { systemOf } from "../../../table/narrow.ts";
import { write } from "../../../table/sheets/controls.ts";
import { nameOf } from "../../../table/subjects.ts";
import { copyOf, give, quantityOf, stackFor } from "../../actions/loot.ts";
import { scaleTo, stepOf } from "../../actions/scaling.ts";
import { slugOfItem } from "../../models/definitions.ts";
import { fighterModelOf } from "../../models/fighter-model.ts";
import { ItemModel } from "../../models/items/base.ts";
import { lotPrice, offerToBuy } from "./buying.ts";
import { isReadyAtOnce, isWielded } from "./equipping.ts";

const HELD_ONCE = ["skill", "mastery", "spell"];

async function addCopy(actor: Actor.Implementation, item: Item.Implementation): Promise<void> {
  const slots = { name: actor.name, item: item.name };
  const alike = actor.items.filter(({ type }) => type === item.type);
  const fighter = fighterModelOf(actor)?.fighter;
  const fits =
    systemOf(item, ItemModel) !== undefined &&
    item.type !== "trap" &&
    !(item.type === "bloodline" && fighter?.creature);
  if (fighter ? !fits : quantityOf(item) === undefined) throw new Refusal("IRONTITHE.Sheet.Refusal.WrongItem", slots);
  const slug = slugOfItem(item);
  // A renamed copy of a spell is another spell, but one of a skill is the same skill.
  const isSame = (held: Item.Implementation) =>
    slugOfItem(held) === slug && (item.type !== "spell" || held.name === item.name);
  if (HELD_ONCE.includes(item.type) && alike.some(isSame)) throw new Refusal("IRONTITHE.Sheet.Refusal.Held", slots);

  const stack = stackFor(actor, item);
  if (stack) return write(stack, { "system.quantity": (quantityOf(stack) ?? 0) + (quantityOf(item) ?? 0) });
  const equipped = isReadyAtOnce(actor, item);
  const hasOwnSlug = (item.system as { renamed?: boolean }).renamed && quantityOf(item) === undefined;
  const changes = isWielded(item) ? { system: { equipped } } : hasOwnSlug ? { system: { slug } } : {};
  const made = await actor.createEmbeddedDocuments("Item", [copyOf(item, changes)]);
  if (stepOf(actor) !== 0 && !actor.pack) await scaleTo(actor, stepOf(actor));
  if (item.type === "bloodline" && made.length > 0 && alike.length > 0)
    await actor.deleteEmbeddedDocuments(
      "Item",
      alike.map(({ id }) => id ?? ""),
    );
}

/** What another actor carries is moved. Anything else is copied, and a player is offered it at its price. False if they back out. */
export async function receive(actor: Actor.Implementation, item: Item.Implementation): Promise<boolean> {
  if (item.actor && !item.pack && !actor.pack && quantityOf(item) !== undefined)
    await give(item.actor, actor, { item: item.id ?? "" });
  else if (!actor.isOwner)
    throw new Refusal("IRONTITHE.Refusal.NotYours", { name: nameOf({ actor, token: actor.token }) });
  else if (!game.user.isGM && actor.type === "character" && !actor.pack && lotPrice(item) > 0)
    return offerToBuy(actor, item);
  else await addCopy(actor, item);
  return true;
}
