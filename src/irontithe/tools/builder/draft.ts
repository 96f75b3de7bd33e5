// A character that is not written yet, as plain data that can be sent to the executor.
import { type Fields, readFields, readInteger, readText, readTexts } from "../../../table/engine/input.ts";
import { recordOf } from "../../../table/engine/lists.ts";
import { localizeLabel } from "../../../table/i18n.ts";
import type { Archetype } from "../../advancement/archetypes.ts";
import { keyOf, catalogueKind } from "../../advancement/catalogue.ts";
import { holdingIn } from "../../advancement/learner.ts";
import type { Catalogue } from "../../advancement/offers.ts";
import { archetypeIn } from "../../advancement/path.ts";
import type { CharacterModel } from "../../models/character.ts";
import { type Characteristic, CHARACTERISTICS } from "../../rules/terms.ts";
import { kitOf, lotsIn } from "./gear.ts";

export const KINDS = ["bloodline", "skill", "mastery", "spell", "gear"];

export interface Draft {
  /** The key of the archetype that it started from, or a blank. */
  archetype: string;
  characteristics: Record<Characteristic, number>;
  /** By the catalogue's key: a skill's rank, the lots of a piece of gear, and 1 for anything else. */
  taken: Partial<Record<string, number>>;
  choices: Partial<Record<string, string[]>>;
}

export function readDraft(given: Fields): Draft {
  const [points = {}, taken = {}, choices = {}] = ["characteristics", "taken", "choices"].map((key) =>
    readFields(given, key),
  );
  return {
    archetype: readText(given, "archetype") ?? "",
    characteristics: recordOf(CHARACTERISTICS, (key) => readInteger(points, key, 0) ?? 0),
    taken: recordOf(Object.keys(taken), (key) => readInteger(taken, key, 0) ?? 0),
    choices: recordOf(Object.keys(choices), (key) => readTexts(choices, key)),
  };
}

export function fromArchetype(key: string, archetype: Archetype): Draft {
  const { bloodline, characteristics, skills, choices, masteries, spells, gear } = archetype;
  const draft = readDraft({ archetype: key, characteristics });
  for (const [slug, rank] of Object.entries(skills)) draft.taken[`skill.${slug}`] = rank;
  for (const [slug, chosen] of Object.entries(choices)) draft.choices[`skill.${slug}`] = chosen.map(localizeLabel);
  for (const [kind, slugs] of Object.entries({ bloodline: [bloodline], mastery: masteries, spell: spells, gear }))
    for (const one of slugs.map((slug) => `${kind}.${slug}`)) draft.taken[one] = (draft.taken[one] ?? 0) + 1;
  return draft;
}

/** What the character has learnt or was born with, by the catalogue's key. */
export const learntBy = ({ parent }: CharacterModel): Map<string, Item.Implementation[]> =>
  Map.groupBy(
    parent.items.filter((item) => catalogueKind(item) !== "gear" && KINDS.includes(item.type)),
    keyOf,
  );

/** The character as it stands, to go on from. */
export function fromCharacter(character: CharacterModel, catalogue: Catalogue): Draft {
  const draft: Draft = {
    archetype: archetypeIn(character.ledger),
    characteristics: { ...character.characteristics },
    taken: {},
    choices: {},
  };
  for (const key of learntBy(character).keys()) {
    const item = catalogue.get(key);
    const { rank = 1, choices = [] } = (item && holdingIn(item)) ?? {};
    draft.taken[key] = rank;
    draft.choices[key] = [...choices];
  }
  for (const [key, held] of kitOf(character, catalogue)) {
    const ware = catalogue.get(key);
    if (ware) draft.taken[key] = lotsIn(held, ware);
  }
  return draft;
}
