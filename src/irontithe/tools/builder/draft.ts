// A character that is not written yet, as plain data that can be sent to the executor.
import { type Fields, readFields, readInteger, readTexts } from "../../../table/engine/input.ts";
import { localizeLabel } from "../../../table/i18n.ts";
import { quantityOf } from "../../actions/loot.ts";
import { keyOf, catalogueKind } from "../../advancement/catalogue.ts";
import { holdingIn } from "../../advancement/learner.ts";
import type { Catalogue } from "../../advancement/offers.ts";
import type { CharacterModel } from "../../models/character.ts";
import { type Characteristic, CHARACTERISTICS } from "../../rules/terms.ts";
import type { Archetype } from "./archetypes.ts";

export const KINDS = ["bloodline", "skill", "mastery", "spell", "gear"];

export interface Draft {
  characteristics: Record<Characteristic, number>;
  /** By the catalogue's key: a skill's rank, the lots of a piece of gear, and 1 for anything else. */
  taken: Partial<Record<string, number>>;
  choices: Partial<Record<string, string[]>>;
}

/** How many come in one lot, and what the lot costs. */
export function lotOf({ system }: Item.Implementation): { quantity: number; price: number } {
  const { quantity = 1, price = 0 } = system as { quantity?: number; price?: number };
  return { quantity: Math.max(1, quantity), price: Math.max(1, quantity) * price };
}

export function worthOf({ system }: Item.Implementation): number {
  const { quantity = 1, price = 0 } = system as { quantity?: number; price?: number };
  return quantity * price;
}

export function readDraft(given: Fields): Draft {
  const [points, taken, choices] = ["characteristics", "taken", "choices"].map((key) => readFields(given, key));
  const each = <T>(fields: Fields = {}, keys: readonly string[], read: (fields: Fields, key: string) => T) =>
    Object.fromEntries(keys.map((key) => [key, read(fields, key)]));
  const count = (fields: Fields, key: string) => readInteger(fields, key, 0) ?? 0;
  return {
    characteristics: each(points, CHARACTERISTICS, count) as Draft["characteristics"],
    taken: each(taken, Object.keys(taken ?? {}), count),
    choices: each(choices, Object.keys(choices ?? {}), readTexts),
  };
}

export function fromArchetype(archetype: Archetype): Draft {
  const { bloodline, characteristics, skills, choices, masteries, spells, gear } = archetype;
  const draft = readDraft({ characteristics });
  for (const [slug, rank] of Object.entries(skills)) draft.taken[`skill.${slug}`] = rank;
  for (const [slug, chosen] of Object.entries(choices)) draft.choices[`skill.${slug}`] = chosen.map(localizeLabel);
  for (const [kind, slugs] of Object.entries({ bloodline: [bloodline], mastery: masteries, spell: spells, gear }))
    for (const key of slugs.map((slug) => `${kind}.${slug}`)) draft.taken[key] = (draft.taken[key] ?? 0) + 1;
  return draft;
}

/** Whether Finish answers for this item: all that is learnt or born with, and the gear of an earlier build. */
export const isBuilt = ({ kit }: CharacterModel, item: Item.Implementation): boolean =>
  catalogueKind(item) === "gear" ? kit.items.includes(item.id ?? "") : KINDS.includes(item.type);

/** The character as it stands, to go on from. */
export function fromCharacter(character: CharacterModel, catalogue: Catalogue): Draft {
  const draft: Draft = { characteristics: { ...character.characteristics }, taken: {}, choices: {} };
  for (const item of character.parent.items) {
    const key = keyOf(item);
    const source = catalogue.get(key);
    if (!source || !isBuilt(character, item)) continue;
    const { rank, choices = [] } = holdingIn(item) ?? {};
    draft.taken[key] = rank ?? (draft.taken[key] ?? 0) + Math.ceil((quantityOf(item) ?? 1) / lotOf(source).quantity);
    draft.choices[key] = [...choices];
  }
  return draft;
}
