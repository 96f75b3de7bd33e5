// What happens to an item that is dropped on an actor.
import { Refusal } from "../../../table/engine/text.ts";
import { notify } from "../../../table/i18n.ts";
import { systemOf } from "../../../table/narrow.ts";
import { write } from "../../../table/sheets/controls.ts";
import { nameOf } from "../../../table/subjects.ts";
import { copyOf, give, quantityOf, stackFor } from "../../actions/loot.ts";
import { slugOfItem } from "../../models/definitions.ts";
import { fighterModelOf } from "../../models/fighter-model.ts";
import { ItemModel } from "../../models/items/base.ts";
import { isEquipped } from "../../models/items/equipped.ts";
import { rivalsOf } from "./equipping.ts";

const HELD_ONCE = ["skill", "mastery", "spell"];
const WIELDED = ["weapon", "armour", "shield"];

async function addCopy(actor: Actor.Implementation, item: Item.Implementation): Promise<void> {
  const slots = { name: actor.name, item: item.name };
  const alike = actor.items.filter(({ type }) => type === item.type);
  const fighter = fighterModelOf(actor)?.fighter;
  const fits =
    systemOf(item, ItemModel) !== undefined &&
    item.type !== "trap" &&
    !(item.type === "bloodline" && fighter?.creature);
  if (!fighter || !fits) throw new Refusal("IRONTITHE.Sheet.Refusal.WrongItem", slots);
  const slug = slugOfItem(item);
  // A renamed copy of a spell is another spell, but one of a skill is the same skill.
  const isSame = (held: Item.Implementation) =>
    slugOfItem(held) === slug && (item.type !== "spell" || held.name === item.name);
  if (HELD_ONCE.includes(item.type) && alike.some(isSame)) throw new Refusal("IRONTITHE.Sheet.Refusal.Held", slots);

  const stack = stackFor(actor, item);
  if (stack) return write(stack, { "system.quantity": (quantityOf(stack) ?? 0) + (quantityOf(item) ?? 0) });
  // The first of its kind is ready at once, unless something would have to be put away for it.
  const equipped = !alike.some((held) => isEquipped(held) === true) && rivalsOf(actor, item).length === 0;
  const hasOwnSlug = (item.system as { renamed?: boolean }).renamed && quantityOf(item) === undefined;
  const changes = WIELDED.includes(item.type) ? { system: { equipped } } : hasOwnSlug ? { system: { slug } } : {};
  const made = await actor.createEmbeddedDocuments("Item", [copyOf(item, changes)]);
  if (item.type === "bloodline" && made.length > 0 && alike.length > 0)
    await actor.deleteEmbeddedDocuments(
      "Item",
      alike.map(({ id }) => id ?? ""),
    );
}

/** What another actor carries is moved. Anything else is copied. */
export async function receive(actor: Actor.Implementation, item: Item.Implementation): Promise<void> {
  const name = nameOf({ actor, token: actor.token });
  if (item.actor && !item.pack && !actor.pack && quantityOf(item) !== undefined) {
    await give(item.actor, actor, { item: item.id ?? "" });
    notify("info", { key: "IRONTITHE.Sheet.Give.done", slots: { name, what: item.name } });
  } else if (actor.isOwner) await addCopy(actor, item);
  else throw new Refusal("IRONTITHE.Refusal.NotYours", { name });
}
