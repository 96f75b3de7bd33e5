// What the GM keeps from players about an item. The item's own name, picture, price and abilities are the true ones.
import { count, decimal, flag, text } from "../../../table/fields.ts";
import { localize } from "../../../table/i18n.ts";
import type { DataOf } from "../../../table/narrow.ts";
import type { Ability } from "../../rules/abilities/ability.ts";

const schema = () => ({
  unidentified: flag(),
  /** With `img`, `price` and `looks`: what it passes for until it is identified. */
  name: text(),
  img: text(),
  price: decimal(),
  looks: text(),
  /** The DV of identifying it. */
  dv: count(8),
  /** Once equipped, only the GM can take it off. */
  cursed: flag(),
  curseKnown: flag(),
  notes: text(),
});

export type Secret = DataOf<typeof schema>;

export const secretField = () => new foundry.data.fields.SchemaField(schema());

export const secretOf = (item: Item.Implementation): Secret | undefined => (item.system as { secret?: Secret }).secret;

export const plainName = ({ name }: Secret, type: string): string =>
  name || localize("IRONTITHE.Loot.Unidentified", { type: localize(`TYPES.Item.${type}`) });

/** What this user is told of it. Only a GM is told of a curse that nobody has found. */
export function secretMarks(secret: Secret | undefined): { id: string; text: string }[] {
  const marks = { unidentified: secret?.unidentified, cursed: secret?.cursed && (secret.curseKnown || game.user.isGM) };
  return Object.entries(marks).flatMap(([id, shown]) =>
    shown ? { id, text: localize(`IRONTITHE.Loot.Mark.${id}`) } : [],
  );
}

/** All of an unidentified item's abilities are secret, and those tagged `curse` stay so until the curse is known. */
export const isSecretAbility = (secret: Secret | undefined, { tags = "" }: Partial<Ability>): boolean =>
  secret !== undefined && (secret.unidentified || (!secret.curseKnown && tags.split(" ").includes("curse")));

/** The ability as it works, under its item's name and without its words. */
export const unnamed = (ability: Ability, name: string): Ability => ({
  ...ability,
  name,
  text: undefined,
  modifiers: ability.modifiers?.map(({ label: _label, ...modifier }) => modifier),
});

/** Only the GM edits an item that has or had a secret, so that the lack of an Edit button does not mark out a curse. */
export function isGuarded(item: Item.Implementation): boolean {
  const secret = secretOf(item);
  return !game.user.isGM && secret !== undefined && (secret.unidentified || secret.cursed || secret.name !== "");
}
