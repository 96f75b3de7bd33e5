// An actor's traits and immunities: the words on offer, and those that nothing looks for.
import { localize } from "../../../table/i18n.ts";
import { worldItems } from "../../../table/rulesets/items.ts";
import { conditionOrTag } from "../../models/creature.ts";
import { VOCABULARIES } from "../item/vocabulary.ts";

export const WORD_LISTS = ["traits", "immunities"] as const;
export type WordList = (typeof WORD_LISTS)[number];

export const storedWords = (actor: Actor.Implementation, list: WordList): string[] =>
  (foundry.utils.getProperty(actor._source, `system.${list}`) as string[] | undefined) ?? [];

const optionsOf = (vocabulary: keyof typeof VOCABULARIES): [word: string, label: string][] =>
  VOCABULARIES[vocabulary]().flatMap(({ options }) => Object.entries(options));

/** The select that adds a known word to a list. */
export function wordPicker(actor: Actor.Implementation, list: WordList): object {
  const held = storedWords(actor, list).map(conditionOrTag);
  const free = optionsOf(list).filter(([word]) => !held.includes(word));
  const options = Object.fromEntries([["", "—"], ...free]);
  return { path: `add-${list}`, label: localize(`IRONTITHE.Actor.Add.${list}`), value: "", options };
}

/** The words that the GM's own content tests for, or counts as. */
function wordsInUse(): Set<string> {
  const found = new Set<string>();
  const visit = (data: object) => {
    for (const [key, value] of Object.entries(data) as [string, unknown][]) {
      if (Array.isArray(value)) for (const one of value as unknown[]) visit(typeof one === "object" ? (one ?? {}) : {});
      else if (typeof value === "string" && ["when", "only", "tags", "weakness"].includes(key))
        for (const word of value.split(/[\s|!:]+/)) found.add(word);
    }
  };
  for (const { _source } of worldItems()) visit(_source.system as object);
  return found;
}

/** A sentence for each of these words that would change nothing. */
export function idleAmong(list: WordList, words: Iterable<string>): string[] {
  let used: Set<string> | undefined;
  const known = (list === "traits" ? [...optionsOf("traits"), ...optionsOf("grants")] : optionsOf("when")).map(
    ([word]) => word,
  );
  const isIdle = (word: string) => !known.includes(word) && !(used ??= wordsInUse()).has(word);
  return [...words]
    .filter((word) => isIdle(conditionOrTag(word)))
    .map((word) => localize(`IRONTITHE.Actor.Idle.${list}`, { word }));
}

export const idleWords = (actor: Actor.Implementation): string[] =>
  WORD_LISTS.flatMap((list) => idleAmong(list, storedWords(actor, list)));
