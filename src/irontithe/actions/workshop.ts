// What a craft reads of its maker's items: the materials, and the things that it can work on.
import { normaliseName } from "../../table/engine/input.ts";
import { Refusal } from "../../table/engine/text.ts";
import { localize } from "../../table/i18n.ts";
import { packItems } from "../../table/packs.ts";
import { iconPath } from "../../table/system.ts";
import { slugOfItem } from "../models/definitions.ts";
import type { FighterModel } from "../models/fighter-model.ts";
import { type ItemModel, slugOf } from "../models/items/base.ts";
import { ConsumableModel } from "../models/items/belongings.ts";
import { ArmourModel, ShieldModel } from "../models/items/protection.ts";
import { secretOf } from "../models/items/secret.ts";
import { SpellModel } from "../models/items/spell.ts";
import { WeaponModel } from "../models/items/weapon.ts";
import type { HeldAbility } from "../rules/abilities/ability.ts";
import { isTagged } from "../rules/abilities/nature.ts";
import type { ActOptions, Supply, Workpiece } from "../rules/abilities/use.ts";
import { scrollOf, spellOn } from "../rules/magic/scrolls.ts";
import type { Spell } from "../rules/magic/spells.ts";
import { materialsOf, recipeFor } from "../rules/procedures/crafts.ts";
import { quantityOf } from "./loot.ts";

export const countHeld = (item: Item.Implementation): number => quantityOf(item) ?? 0;

export const stacksNamed = ({ items }: Actor.Implementation, slug: string): Item.Implementation[] =>
  items.filter((item) => slugOfItem(item) === slug && "quantity" in item.system);

/** The largest stack of an item. */
export function supplyOf(actor: Actor.Implementation, slug: string): Supply | undefined {
  const [item] = stacksNamed(actor, slug).sort((a, b) => countHeld(b) - countHeld(a));
  return item && { id: item.id ?? slug, quantity: countHeld(item) };
}

/** A scroll's price in coins, for each point of its TN. */
const SCROLL_PRICE = 4;

function scrollPiece(spell: Spell): Workpiece {
  const name = localize("IRONTITHE.Camp.Scroll", { name: spell.ability.name });
  const slug = `scroll-${slugOf(spell.ability.name)}`;
  const system = {
    slug,
    price: spell.tn * SCROLL_PRICE,
    abilities: [{ ...scrollOf(spell), name: spell.ability.name }],
  };
  return { id: slug, name, goods: { type: "consumable", name, img: iconPath("open-book"), system } };
}

/** The spells that a scribe knows or has a scroll of. A copy would give away an unidentified scroll. */
function scrollsFor(model: FighterModel): Workpiece[] {
  const carried = model
    .owned(ConsumableModel)
    .flatMap((one) => (secretOf(one.parent)?.unidentified ? [] : one.abilitiesInForce({})));
  const spells = [
    ...model.owned(SpellModel).map(({ spell }) => spell),
    ...carried.filter((one) => isTagged(one, "scroll")).map(spellOn),
  ];
  return [...new Map(spells.map(scrollPiece).map((piece) => [piece.id, piece])).values()];
}

/** What a scribe can copy, or a rune be cut on. Undefined for an ability that works on nothing. */
export function piecesFor(model: FighterModel, ability: HeldAbility): Workpiece[] | undefined {
  const { procedure } = ability;
  if (procedure === "scribe") return scrollsFor(model);
  if (procedure !== "inscribe") return undefined;
  const isForArmour = isTagged(ability, "on-armour");
  const gear = isForArmour ? [...model.owned(ArmourModel), ...model.owned(ShieldModel)] : model.owned(WeaponModel);
  return gear.flatMap(({ parent: { id, name }, quantity }) => (id && quantity > 0 ? { id, name } : []));
}

/** By its id, its name or its spell's. With none named it is the first. */
function pieceNamed(pieces: Workpiece[], named: string | number | undefined, what: string): Workpiece | undefined {
  if (named === undefined) return pieces[0];
  const [wanted, spell] = [normaliseName(String(named)), `scroll-${slugOf(String(named))}`];
  const piece = pieces.find(({ id, name }) => id === named || id === spell || normaliseName(name) === wanted);
  if (!piece) throw new Refusal("IRONTITHE.Camp.NoSuchPiece", { what, piece: named });
  return piece;
}

/** The abilities of the item being brewed, which a fumble can set off. */
async function batchOf(slug: string): Promise<HeldAbility[] | undefined> {
  const item = (await packItems("equipment")).find((one) => slugOfItem(one) === slug);
  return (item?.system as ItemModel | undefined)?.heldAbilities({});
}

/** Nothing, for an ability that is no craft. */
export async function craftOptions(
  model: FighterModel,
  ability: HeldAbility,
  answers: ActOptions["answers"] = {},
): Promise<ActOptions> {
  const pieces = piecesFor(model, ability);
  if (!pieces && ability.procedure !== "craft") return {};
  const held = materialsOf(ability).map(([slug]) => [slug, supplyOf(model.parent, slug)] as const);
  return {
    supplies: model.fighter.creature ? undefined : Object.fromEntries(held),
    ...(pieces
      ? { piece: pieceNamed(pieces, answers.piece, ability.name) }
      : { batch: await batchOf(recipeFor(ability, answers)) }),
  };
}
