// A click on a rank's button, with the questions that it may need.
import { normaliseName } from "../../../table/engine/input.ts";
import { localizeText } from "../../../table/i18n.ts";
import { confirm } from "../../../table/questions.ts";
import type { TableActorSheet } from "../../../table/sheets/actor-sheet.ts";
import { buy, buyerOf, obstacle } from "../advancement.ts";
import { EntryModel } from "../items.ts";
import { ranksOf } from "../rules/buying.ts";
import { entryOf, fighterFor, modelOf, slugOf } from "../traits.ts";
import { sheetText } from "./parts.ts";

/** The first thing of the right sort that has no copy yet. */
function likelySubject(actor: Actor.Implementation, entry: EntryModel): string {
  const { weapons, armour, spells, powers } = fighterFor(actor);
  const kinds = {
    weapon: weapons.map(({ kind }) => kind),
    armour: armour.map(({ kind }) => kind),
    spell: spells.map(({ name }) => name),
  };
  const isTaken = (kind: string) =>
    powers.some(({ slug, subject }) => slug === slugOf(entry) && normaliseName(subject) === normaliseName(kind));
  return (
    (entry.repeat === "" || entry.repeat === "language"
      ? undefined
      : kinds[entry.repeat].find((kind) => !isTaken(kind))) ?? ""
  );
}

/** Buys the next rank of an item that is held, or the first of one that is not. A GM is asked whether to overrule. */
export async function buyOnSheet({ actor }: TableActorSheet, item: Item.Implementation): Promise<unknown> {
  const entry = entryOf(item);
  const copy = modelOf(actor)
    .owned(EntryModel)
    .find((one) => one === entry || (!entry.repeat && slugOf(one) === slugOf(entry)));
  const rank = (copy?.rank ?? 0) + 1;
  const why = game.user.isGM && rank <= ranksOf(entry).length && obstacle(await buyerOf(actor), entry, rank);
  if (why && !(await confirm(item.name, sheetText("overrule", { why: localizeText(why) })))) return undefined;
  const fields = { actor, entry: item, subject: likelySubject(actor, entry), override: Boolean(why) };
  return buy(fields, (needs) => confirm(item.name, sheetText("vouch", { name: actor.name, needs })));
}
