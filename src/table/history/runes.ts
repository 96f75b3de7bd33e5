// The one rune on an item, keyed by the item's id. It is the item's passive ability with the slug `rune`.
import { isFields } from "../engine/input.ts";
import type { ChangeKind } from "./kind.ts";

const SLUG = "rune";

function abilitiesOn(actor: Actor.Implementation, id: string): { slug: string }[] | undefined {
  return (actor.items.get(id)?._source.system as { abilities?: { slug: string }[] } | undefined)?.abilities;
}

const read = (actor: Actor.Implementation, id: string) =>
  abilitiesOn(actor, id)?.find(({ slug }) => slug === SLUG) ?? null;

/** The item's schema fills in the blank fields, so runes are told apart by name. */
const isSame = (a: unknown, b: unknown) => (isFields(a) && a.name) === (isFields(b) && b.name);

export const RUNES: ChangeKind = {
  read,
  isSame,
  plan({ actor, id, value }) {
    const others = abilitiesOn(actor, id)?.filter(({ slug }) => slug !== SLUG);
    if (!others || isSame(value, read(actor, id))) return undefined;
    const abilities = isFields(value) ? [...others, { ...value, slug: SLUG, moment: "passive" }] : others;
    const changes = { _id: id, system: { abilities } };
    return { write: () => actor.updateEmbeddedDocuments("Item", [changes as Item.UpdateData]) };
  },
};
