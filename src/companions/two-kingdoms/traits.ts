// Reads an actor and its items for the rules.
import { fieldsOf, recordOf } from "../../table/engine/lists.ts";
import { requireSystem } from "../../table/narrow.ts";
import { HeroModel, type ItemData, type ItemType } from "./models.ts";
import type { Traits, Weapon } from "./rules/hero.ts";
import { ELEMENTS, SKILLS } from "./rules/table.ts";
import type { Talent } from "./rules/talents.ts";

export type Owned<T extends ItemType> = ItemData<T> & {
  id: string;
  name: string;
  description: string;
  item: Item.Implementation;
};

export const dataOf = (actor: Actor.Implementation): HeroModel => requireSystem(actor, HeroModel);

export const ownedAs = <T extends ItemType>(item: Item.Implementation): Owned<T> =>
  ({ ...(item.system as { toObject(): object }).toObject(), id: item.id ?? "", name: item.name, item }) as Owned<T>;

export const ownedBy = <T extends ItemType>(actor: Actor.Implementation, type: T): Owned<T>[] =>
  actor.items
    .filter((item) => item.type === type)
    .toSorted((a, b) => a.sort - b.sort)
    .map((item) => ownedAs<T>(item));

export const weaponFrom = (owned: Owned<"twoKingdomsWeapon">): Weapon =>
  fieldsOf(owned, ["id", "name", "skill", "finesse", "damage", "range", "area", "element"]);

export const talentFrom = (owned: Owned<"twoKingdomsTalent">): Talent =>
  fieldsOf(owned, ["id", "name", "skill", "toss", "against", "cost", "upkeep", "damage", "element", "boosts", "bonus"]);

export function traitsOf(actor: Actor.Implementation): Traits {
  const { attributes, classes, skills, load } = dataOf(actor);
  const inUse = ({ equipped }: { equipped: boolean }) => equipped;
  return {
    load,
    attributes: { ...attributes },
    classes: { ...classes },
    skills: recordOf(SKILLS, (skill) => fieldsOf(skills[skill], ["rank", "first", "second"])),
    weapons: ownedBy(actor, "twoKingdomsWeapon").filter(inUse).map(weaponFrom),
    armour: ownedBy(actor, "twoKingdomsArmour")
      .filter(inUse)
      .map(({ name, fortitude, penalty, negates }) => ({
        name,
        bonus: fortitude,
        penalty,
        negates: ELEMENTS.filter((element) => negates[element]),
      })),
    styles: ownedBy(actor, "twoKingdomsStyle")
      .filter(inUse)
      .map(({ name, damage }) => ({ name, damage })),
    modifiers: ownedBy(actor, "twoKingdomsGear").flatMap(({ id, name, boosts, bonus, quantity }) =>
      boosts && bonus && quantity > 0 ? { id, label: name, stat: boosts, value: bonus } : [],
    ),
    gifted: ownedBy(actor, "twoKingdomsTalent").map(({ skill }) => skill),
  };
}
