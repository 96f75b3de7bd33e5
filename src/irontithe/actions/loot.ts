// What actors carry, who may take it, and asking for a trade. The trades themselves are in loot/trades.ts.
import { perform } from "../../table/actions/requests.ts";
import type { Card } from "../../table/cards/model.ts";
import type { Fields } from "../../table/engine/input.ts";
import { Refusal } from "../../table/engine/text.ts";
import { systemOf } from "../../table/narrow.ts";
import { isDefeated, owns, selectedTokens, subjectOf, uuidOf } from "../../table/subjects.ts";
import { ContainerModel } from "../models/container.ts";
import { fighterModelOf } from "../models/fighter-model.ts";
import { ItemModel } from "../models/items/base.ts";
import { isEquipped } from "../models/items/equipped.ts";
import { secretOf } from "../models/items/secret.ts";
import { ownIntent } from "./names.ts";
import { unscaledData } from "./scaling.ts";

type Holder = Actor.Implementation;
type Thing = Item.Implementation;

/** An item by its id, all of it unless a quantity is given; or else coins. */
export type Gift = { item: string; quantity?: number } | { coin: number };

/** Undefined for what cannot be carried, such as a skill. */
export function quantityOf(item: Thing): number | undefined {
  const system: object = item.system;
  return system instanceof ItemModel ? (system as { quantity?: number }).quantity : undefined;
}

/** For one, and for an unidentified item its plain price. */
export function listedPrice(item: Thing): number {
  const secret = secretOf(item);
  return secret?.unidentified ? secret.price : ((item.system as { price?: number }).price ?? 0);
}

/** Undefined for an actor of another ruleset. */
export const coinOf = (actor: Holder): number | undefined =>
  (fighterModelOf(actor) ?? systemOf(actor, ContainerModel))?.coin;

export const goodsOf = (actor: Holder): Thing[] => actor.items.filter((item) => Boolean(quantityOf(item)));

export const containerKindOf = (actor: Holder) => systemOf(actor, ContainerModel)?.kind;

export const observes = (user: User.Implementation, actor: Holder): boolean =>
  actor.testUserPermission(user, "OBSERVER");

export const isLootable = (actor: Holder): boolean =>
  fighterModelOf(actor)?.fighter.creature === true && isDefeated({ actor, token: actor.token });

/** Owners may give, and whoever can observe a chest, the stash or a defeated creature may take from it. */
export function mayTakeFrom(user: User.Implementation, giver: Holder): boolean {
  if (coinOf(giver) === undefined || giver.pack) return false;
  const isOpen = isLootable(giver) || (containerKindOf(giver) ?? "shop") !== "shop";
  return owns(user, giver) || (isOpen && observes(user, giver));
}

export function mayGiveTo(user: User.Implementation, receiver: Holder): boolean {
  if (coinOf(receiver) === undefined) return false;
  const isOpen = (containerKindOf(receiver) ?? "shop") !== "shop" && observes(user, receiver);
  return receiver.type === "character" || isOpen || owns(user, receiver);
}

/** A cursed item that is equipped stays so until the GM takes it off, or its bearer is looted. */
export function requireUnbound(user: User.Implementation, item: Thing): void {
  if (!user.isGM && isEquipped(item) && secretOf(item)?.cursed && owns(user, item.actor ?? undefined))
    throw new Refusal("IRONTITHE.Loot.Refusal.Bound", { what: item.name });
}

function likeness(item: Thing): string {
  const { quantity, equipped, description, ...rest } = unscaledData(item).system as Fields;
  // The server may spell the same HTML otherwise than a compendium does.
  return JSON.stringify([rest, new DOMParser().parseFromString(String(description), "text/html").body.innerHTML]);
}

/** Whether two items make one pile. Arms and armour are kept apart, as each is equipped on its own. */
export function stacksWith(a: Thing, b: Thing): boolean {
  const stacks = ["consumable", "gear"].includes(a.type) || (a.system as { thrown?: boolean }).thrown === true;
  return stacks && a.type === b.type && a._source.name === b._source.name && likeness(a) === likeness(b);
}

export const stackFor = (receiver: Holder, item: Thing): Thing | undefined =>
  receiver.items.find((held) => stacksWith(item, held));

/** The data for a new copy, which remembers the compendium entry that it first came from. */
export function copyOf(item: Thing, changes: Record<string, unknown>): Item.CreateData {
  const { _id, ...data } = item.actor ? unscaledData(item) : game.items.fromCompendium(item, { clearFolder: true });
  return foundry.utils.mergeObject(data, changes) as Item.CreateData;
}

/** The character that this user takes, buys and examines with: the selected one, or else their own. */
export function ownCharacter(): Holder | undefined {
  const selected = selectedTokens().map(({ actor }) => actor);
  const others = game.user.isGM ? [] : game.actors.contents;
  return (
    [...selected, game.user.character, ...others].find((one) => one?.type === "character" && one.isOwner) ?? undefined
  );
}

export function requireCharacter(): Holder {
  const actor = ownCharacter();
  if (!actor) throw new Refusal("IRONTITHE.Loot.Refusal.NoCharacter");
  return actor;
}

/** Its card is public, so that the table, and the GM above all, sees what changed hands. */
export const askFor = (name: string, actor: Holder, options: Fields): Promise<Card | undefined> =>
  perform(ownIntent(name, [subjectOf(actor)], [], options, "public"));

export function give(giver: Holder, receiver: Holder, gift: Gift & { spoils?: string }): Promise<Card | undefined> {
  const actor = [giver, receiver].find(({ isOwner }) => isOwner) ?? requireCharacter();
  return askFor("give", actor, { from: uuidOf(giver), to: uuidOf(receiver), ...gift });
}

export const findStash = (): Actor.Implementation | undefined =>
  game.actors.find((actor) => containerKindOf(actor) === "stash");
