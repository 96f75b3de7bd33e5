// Moves items and coins between actors. The executor does it, since a player may own only one of the two.
import { type Fields, isFields, readInteger, readText, reject } from "../../table/engine/input.ts";
import { Refusal } from "../../table/engine/text.ts";
import { enterTransfer } from "../../table/history/direct.ts";
import { type Job, request } from "../../table/relay/jobs.ts";
import { write } from "../../table/sheets/controls.ts";
import { rounded } from "../../table/sheets/numbers.ts";
import { actorAt, nameOf, owns } from "../../table/subjects.ts";
import { SYSTEM } from "../../table/system.ts";
import { CharacterModel } from "../models/character.ts";
import { fighterModelOf } from "../models/fighter-model.ts";
import { ItemModel } from "../models/items/base.ts";
import { isGone } from "../rules/fighter.ts";

type Holder = Actor.Implementation;
type Thing = Item.Implementation;

/** An item by its id, all of it unless a quantity is given; or else coins. */
export type Gift = { item: string; quantity?: number } | { coin: number };

const KEPT_TRANSFERS = 10;

const refusal = (reason: string, actor: Holder) =>
  new Refusal(`IRONTITHE.Sheet.Refusal.${reason}`, { name: nameOf({ actor, token: actor.token }) });

/** Undefined for what cannot be carried, such as a skill. */
export function quantityOf(item: Thing): number | undefined {
  const system: object = item.system;
  return system instanceof ItemModel ? (system as { quantity?: number }).quantity : undefined;
}

export function coinOf(actor: Holder): number | undefined {
  const system: object = actor.system;
  return system instanceof CharacterModel ? system.coin : undefined;
}

/** Owners may give, and whoever can observe a defeated creature may loot it. */
export function mayTakeFrom(user: User.Implementation, giver: Holder): boolean {
  const fighter = fighterModelOf(giver)?.fighter;
  if (!fighter || giver.pack) return false;
  return owns(user, giver) || (fighter.creature && isGone(fighter) && giver.testUserPermission(user, "OBSERVER"));
}

export function mayGiveTo(user: User.Implementation, receiver: Holder): boolean {
  const fighter = fighterModelOf(receiver)?.fighter;
  return fighter !== undefined && (!fighter.creature || owns(user, receiver));
}

function likeness({ _source }: Thing): string {
  const { quantity, equipped, description, ...rest } = _source.system as Fields;
  // The server may spell the same HTML otherwise than a compendium does.
  return JSON.stringify([rest, new DOMParser().parseFromString(String(description), "text/html").body.innerHTML]);
}

/** The receiver's pile of the very same thing. Arms and armour are kept apart, as each is equipped on its own. */
export function stackFor(receiver: Holder, item: Thing): Thing | undefined {
  const stacks = ["consumable", "gear"].includes(item.type) || (item.system as { thrown?: boolean }).thrown;
  return stacks
    ? receiver.items.find(
        (held) => held.type === item.type && held.name === item.name && likeness(held) === likeness(item),
      )
    : undefined;
}

/** The data for a new copy, which remembers the compendium entry that it first came from. */
export function copyOf(item: Thing, changes: Record<string, unknown>): Item.CreateData {
  const { _id, ...data } = item.actor ? item.toObject() : game.items.fromCompendium(item, { clearFolder: true });
  return foundry.utils.mergeObject(data, changes) as Item.CreateData;
}

// Each side records a transfer's id in the write that changes it, so a job that is run again does only what is left.
const TRANSFERS = `flags.${SYSTEM}.transfers`;
const transfersOf = (document: Holder | Thing) =>
  (foundry.utils.getProperty(document, TRANSFERS) as string[] | undefined) ?? [];
const stamp = (document: Holder | Thing, id: string) => ({
  [TRANSFERS]: [...transfersOf(document), id].slice(-KEPT_TRANSFERS),
});

// The giver notes a transfer before it starts, since whoever asked for it may be the very GM who is lost half way.
const GIVING = `flags.${SYSTEM}.giving`;
const done = (document: Holder | Thing, id: string) => ({ ...stamp(document, id), [GIVING]: null });
const hasItem = (receiver: Holder, id: string) => receiver.items.some((held) => transfersOf(held).includes(id));
const purse = (actor: Holder, by: number) => ({ "system.coin": Math.max(0, rounded((coinOf(actor) ?? 0) + by)) });

async function takeItem(id: string, item: Thing, quantity: number): Promise<void> {
  await enterTransfer(id, item, -quantity);
  const left = (quantityOf(item) ?? 0) - quantity;
  await (left > 0 ? write(item, { "system.quantity": left, ...done(item, id) }) : item.delete());
}

const takeCoin = (id: string, giver: Holder, amount: number) =>
  write(giver, { ...purse(giver, -amount), ...done(giver, id) });

/**
 * Finishes an interrupted gift by removing from the giver what the receiver already has. An owner could forge the note,
 * so only the giver is updated.
 */
export async function finishGiving(source: Holder | Thing): Promise<void> {
  const note: unknown = foundry.utils.getProperty(source, GIVING);
  if (!isFields(note)) return;
  const [id, receiver, amount] = [String(note.id), actorAt(String(note.to)), Number(note.amount)];
  const isItem = source instanceof Item;
  const arrived = receiver && amount > 0 && (isItem ? hasItem(receiver, id) : transfersOf(receiver).includes(id));
  if (!arrived) await write(source, { [GIVING]: null });
  else await (isItem ? takeItem(id, source, amount) : takeCoin(id, source, amount));
}

async function moveItem(
  id: string,
  giver: Holder,
  receiver: Holder,
  payload: Fields,
  sender: User.Implementation,
): Promise<void> {
  const arrived = () => hasItem(receiver, id);
  const item = giver.items.get(readText(payload, "item") ?? "");
  if (item ? transfersOf(item).includes(id) : arrived()) return;
  const held = item && quantityOf(item);
  if (!item || held === undefined) throw refusal("ItemGone", giver);
  const quantity = readInteger(payload, "quantity", 1) ?? held;

  // The receiver comes first, so that a failure half way loses nothing.
  if (!arrived()) {
    if (quantity > held) throw refusal("TooFew", giver);
    await write(item, { [GIVING]: { id, to: receiver.uuid, amount: quantity } });
    const stack = stackFor(receiver, item);
    if (stack) await enterTransfer(id, stack, quantity);
    if (stack) await write(stack, { "system.quantity": (quantityOf(stack) ?? 0) + quantity, ...stamp(stack, id) });
    else {
      const system = { quantity, ...("equipped" in item.system && { equipped: false }) };
      // An Active Effect could change anything on its holder, so it is for the holder's owner to switch on.
      const effects = item.toObject().effects.map((one) => (owns(sender, receiver) ? one : { ...one, disabled: true }));
      await receiver.createEmbeddedDocuments("Item", [
        copyOf(item, { system, effects, [TRANSFERS]: [id], [GIVING]: null }),
      ]);
    }
    if (!arrived()) throw refusal("NotTaken", receiver);
  }
  await takeItem(id, item, quantity);
}

async function moveCoin(id: string, giver: Holder, receiver: Holder, amount: unknown): Promise<void> {
  if (typeof amount !== "number" || !(amount > 0)) return reject("coin", amount, "count");
  if (transfersOf(giver).includes(id)) return;
  if (!transfersOf(receiver).includes(id)) {
    if (amount > (coinOf(giver) ?? 0)) throw refusal("TooFew", giver);
    await write(giver, { [GIVING]: { id, to: receiver.uuid, amount } });
    if (coinOf(receiver) !== undefined) await write(receiver, { ...purse(receiver, amount), ...stamp(receiver, id) });
    if (!transfersOf(receiver).includes(id)) throw refusal("NotTaken", receiver);
  }
  await takeCoin(id, giver, amount);
}

export const transfer: Job = async (payload, sender) => {
  const [giver, receiver] = ["from", "to"].map((key) => actorAt(readText(payload, key) ?? ""));
  if (!giver || !receiver) throw new Refusal("IRONTITHE.Refusal.ActorGone");
  if (!mayTakeFrom(sender, giver)) throw refusal("NotYours", giver);
  if (giver === receiver || !mayGiveTo(sender, receiver)) throw refusal("NotTaken", receiver);
  if (!giver.isOwner || !receiver.isOwner) throw refusal("NeedsGm", receiver);
  const id = readText(payload, "id") ?? reject("id", undefined, "text");
  await ("coin" in payload
    ? moveCoin(id, giver, receiver, payload.coin)
    : moveItem(id, giver, receiver, payload, sender));
};

export function give(giver: Holder, receiver: Holder, gift: Gift): Promise<void> {
  return request(`${SYSTEM}.give`, { id: foundry.utils.randomID(), from: giver.uuid, to: receiver.uuid, ...gift });
}
