// The Enhancements page: what is held, and the catalogue to buy from.
import { isFound } from "../../../table/engine/search.ts";
import { plainText } from "../../../table/html.ts";
import { localize, localizeText } from "../../../table/i18n.ts";
import type { Page } from "../../../table/rulesets/sheet-plan.ts";
import type { TableActorSheet } from "../../../table/sheets/actor-sheet.ts";
import {
  adders,
  byName,
  type Detail,
  expanderFor,
  type Figure,
  itemRow,
  type Row,
} from "../../../table/sheets/rows.ts";
import { type Buyer, buyerOf, ENTRY, needText, obstacle, pointsOf } from "../advancement.ts";
import { EntryModel } from "../items.ts";
import { ranksOf } from "../rules/buying.ts";
import { grants } from "../rules/powers.ts";
import { term } from "../rules/terms.ts";
import { movesIn } from "../rules/use.ts";
import { parseRule } from "../rules/vocabulary.ts";
import { modelOf, slugOf, titleOf } from "../traits.ts";
import { button, figure, section, sheetText } from "./parts.ts";

/** The tag that each open sheet is browsing. */
export const browsing = new WeakMap<TableActorSheet, string>();

const tagName = (tag: string) => {
  const key = `IRONTITHE.Enhancements.Tag.${tag}`;
  return game.i18n.has(key) ? localize(key) : tag;
};

function ranksIn(buyer: Buyer, entry: EntryModel, held: number): Detail["entries"] {
  return ranksOf(entry).map(({ cost, needs, text, narrative }, place) => {
    const required =
      needs.length > 0
        ? sheetText("needs", { needs: needs.map((need) => needText(need, buyer.entries)).join("; ") })
        : "";
    const said = [text, narrative ? sheetText("narrative") : "", required].join(" ");
    return {
      name: sheetText("rank", { rank: place + 1, cost }),
      figures: [],
      text: said,
      locked: place >= held,
    };
  });
}

/** The price of the next rank and the button that buys it. */
function offerOf(
  { playable }: TableActorSheet,
  buyer: Buyer,
  entry: EntryModel,
  held: number,
): { figures: Figure[]; buttons: Row["buttons"] } {
  const [next, why] = [ranksOf(entry)[held], obstacle(buyer, entry, held + 1)];
  if (!next) return { figures: [], buttons: [] };
  const figures = [
    figure("ap", next.cost, {
      sheetOnly: true,
      warns: why !== undefined,
      tip: foundry.utils.escapeHTML(why ? localizeText(why) : next.text),
    }),
  ];
  const label = sheetText("buy", { name: titleOf(entry), rank: held + 1 });
  return {
    figures,
    buttons: playable ? [{ action: "buy", icon: why ? "lock" : "plus", label, what: slugOf(entry) }] : [],
  };
}

const SHOWN = ["senses", "telepathy", "empathy"] as const;

function heldRow(sheet: TableActorSheet, buyer: Buyer, entry: EntryModel): Promise<Row> {
  const { parent: item, rank, repeat, subject } = entry;
  const [ranks, offer] = [ranksOf(entry), offerOf(sheet, buyer, entry, rank)];
  const unread = ranks.flatMap(({ rules }) => rules).filter((line) => !parseRule(line));
  const reach = grants(buyer.who, SHOWN).flatMap(({ power, word, amount }) =>
    power.id === item.id ? figure(word, amount) : [],
  );
  const label = repeat && sheetText("subject", { what: term(repeat) });
  const fields = repeat && sheet.isEditable ? [{ label, value: subject, itemField: "system.subject" }] : undefined;
  const row: Partial<Row> & Pick<Row, "key"> = {
    key: item.id ?? "",
    note:
      unread.length > 0
        ? sheetText("unread", { rules: unread.join(", ") })
        : subject || (repeat && sheetText("noSubject")),
    use: { kind: "use", what: item.id ?? "" },
    figures: [...reach, figure("rank", `${rank}/${ranks.length}`, { sheetOnly: true }), ...offer.figures],
    sheetOnly: !buyer.who.powers.some((power) => power.id === item.id && movesIn(power).length > 0),
    buttons: [
      ...(offer.buttons ?? []),
      ...(sheet.editing && sheet.playable ? [button("refund", "minus", titleOf(entry))] : []),
    ],
  };
  return itemRow(sheet, item, row, () => ({ entries: ranksIn(buyer, entry, rank), fields }));
}

function shelfRow(sheet: TableActorSheet, buyer: Buyer, entry: EntryModel): Row {
  const { name, img } = entry.parent;
  const key = `shelf ${slugOf(entry)}`;
  const detail = sheet.expanded.has(key)
    ? { text: plainText(entry.description), entries: ranksIn(buyer, entry, 0) }
    : undefined;
  return {
    key,
    name,
    img,
    note: entry.tags.map(tagName).join(", "),
    expander: expanderFor(name),
    detail,
    ...offerOf(sheet, buyer, entry, 0),
  };
}

export async function entriesPage(sheet: TableActorSheet): Promise<Page> {
  const { actor, search, isEditable } = sheet;
  const [buyer, owned, tag] = [await buyerOf(actor), modelOf(actor).owned(EntryModel), browsing.get(sheet) ?? ""];
  const isSought = ({ parent, tags }: EntryModel) => isFound(search, [parent.name, ...tags.map(tagName)].join(" "));
  const isTagged = ({ tags }: EntryModel) => tag === "" || tags.includes(tag) || (tag === "none" && tags.length === 0);
  const isNew = (entry: EntryModel) => entry.repeat !== "" || !owned.some((held) => slugOf(held) === slugOf(entry));
  const held = await Promise.all(owned.filter(isSought).map((entry) => heldRow(sheet, buyer, entry)));
  const shelf = buyer.entries
    .filter((entry) => isSought(entry) && isTagged(entry) && isNew(entry))
    .map((entry) => shelfRow(sheet, buyer, entry));
  const tags = [...new Set(buyer.entries.flatMap((entry) => entry.tags))].toSorted();
  const options = {
    "": sheetText("everyTag"),
    ...Object.fromEntries([...tags, "none"].map((one) => [one, tagName(one)])),
  };
  const filter = {
    key: "tag",
    name: sheetText("tag"),
    field: { label: sheetText("tag"), value: tag, options, change: "tag" },
  };
  const points = pointsOf(actor);
  const left = figure("apLeft", points.left, { tip: sheetText("apTip", points), warns: points.left < 0 });
  return {
    searchable: true,
    fields: buyer.master ? ["apElsewhere"] : ["ap", "apElsewhere"],
    sections: [
      section("entries", held.toSorted(byName), {
        figures: [left],
        empty: sheetText(points.earned > 0 || search ? "none" : "noAp"),
        buttons: adders(sheet, "enhancements", [ENTRY]),
      }),
      ...(isEditable ? [section("catalogue", [filter, ...shelf.toSorted(byName)])] : []),
    ],
  };
}
