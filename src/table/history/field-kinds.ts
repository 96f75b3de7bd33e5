// The kinds of change that are one stored field, of an actor or of one of its items.
import { isFields } from "../engine/input.ts";
import type { ChangeKind, Plan } from "./kind.ts";

const stored = (document: object | undefined, field: string): unknown =>
  document && foundry.utils.getProperty(document, `system.${field}`);

/** `store` is asked only when the field differs from the fold's value. */
const fieldKind = (read: ChangeKind["read"], store: ChangeKind["plan"]): ChangeKind => ({
  read,
  plan: (target) => (target.value === read(target.actor, target.id) ? undefined : store(target)),
});

function updateItem(actor: Actor.Implementation, _id: string, system: object): Plan | undefined {
  if (!actor.items.has(_id)) return undefined;
  return { write: () => actor.updateEmbeddedDocuments("Item", [{ _id, system }]) };
}

/** How a creature is disposed towards the party. */
export const ATTITUDE = fieldKind(
  (actor) => stored(actor, "attitude") ?? null,
  ({ value }) => ({ system: { attitude: value } }),
);

/** An actor's purse, in hundredths of a coin. It is written in the same update as the history, so the two never disagree. */
export const COIN: ChangeKind = {
  ...fieldKind(
    (actor) => Math.round(Number(stored(actor, "coin") ?? 0) * 100),
    ({ value }) => ({ system: { coin: Number(value) / 100 } }),
  ),
  relative: true,
};

/** Whether an item is equipped: an attack that swaps weapons is undone with the swap. */
export const EQUIPPED = fieldKind(
  (actor, id) => Number(stored(actor.items.get(id), "equipped") === true),
  ({ actor, id, value }) => updateItem(actor, id, { equipped: value === 1 }),
);

/** A flag in an item's `system.secret`, keyed `<item's id>.<field>`: identifying an item is undone with its card. */
export const SECRETS = fieldKind(
  (actor, key) => {
    const [id = "", field = ""] = key.split(".");
    return stored(actor.items.get(id), `secret.${field}`) === true;
  },
  ({ actor, id: key, value }) => {
    const [id = "", field = ""] = key.split(".");
    return updateItem(actor, id, { secret: { [field]: value } });
  },
);

const RUNE = "rune";

const abilitiesOn = (actor: Actor.Implementation, id: string) =>
  stored(actor.items.get(id)?._source, "abilities") as { slug: string }[] | undefined;
const runeOn = (actor: Actor.Implementation, id: string) =>
  abilitiesOn(actor, id)?.find(({ slug }) => slug === RUNE) ?? null;
/** The item's schema fills in the blank fields, so runes are told apart by name. */
const isSameRune = (a: unknown, b: unknown) => (isFields(a) && a.name) === (isFields(b) && b.name);

/** The one rune on an item, keyed by the item's id. It is the item's passive ability with the slug `rune`. */
export const RUNES: ChangeKind = {
  read: runeOn,
  isSame: isSameRune,
  plan({ actor, id, value }) {
    const others = abilitiesOn(actor, id)?.filter(({ slug }) => slug !== RUNE);
    if (!others || isSameRune(value, runeOn(actor, id))) return undefined;
    return updateItem(actor, id, {
      abilities: isFields(value) ? [...others, { ...value, slug: RUNE, moment: "passive" }] : others,
    });
  },
};
