// The macro calls for shops and secrets.
import { type Fields, readInteger, readName, readText } from "../../table/engine/input.ts";
import { isItem, subjectOf, uuidOf } from "../../table/subjects.ts";
import { askFor } from "../actions/loot.ts";

const itemIn = (fields: Fields) => (isItem(fields.item) ? fields.item.id : readName(fields, "item"));
const uuidIn = (fields: Fields, key: string) => uuidOf(subjectOf(fields[key], key).actor);
const askAs = (name: string, fields: Fields, options: Fields) => askFor(name, subjectOf(fields.actor).actor, options);
const goodsIn = (fields: Fields) => ({ item: itemIn(fields), quantity: readInteger(fields, "quantity", 1) });

export const LOOT_CALLS = {
  purchase: (fields: Fields) => askAs("purchase", fields, { shop: uuidIn(fields, "from"), ...goodsIn(fields) }),
  sell: (fields: Fields) => askAs("sell", fields, { shop: uuidIn(fields, "to"), ...goodsIn(fields) }),
  /** `from` and `to` are each `actor` unless named. */
  give(fields: Fields) {
    const [from, to] = ["from", "to"].map((key) => uuidIn(fields, key in fields ? key : "actor"));
    return askAs("give", fields, { from, to, ...("coins" in fields ? { coin: fields.coins } : goodsIn(fields)) });
  },
  haggle: (fields: Fields) =>
    askAs("haggle", fields, { shop: uuidIn(fields, "shop"), skill: readText(fields, "skill") }),
  examine(fields: Fields) {
    const holder = isItem(fields.item) ? fields.item.actor : undefined;
    return askAs("examine", fields, { item: itemIn(fields), ...(holder && { holder: uuidOf(holder) }) });
  },
};
