// Takes figures off the front of a clause, one by one. Whatever is not taken is handed back, so nothing can be lost.
import { DAMAGE_TYPES } from "./values.ts";

/** What has been taken, as it was written. */
export interface Taken {
  bonus?: string;
  damage?: string;
  type?: string;
  ap?: string;
  distance?: string;
  longRange?: string;
  measure?: string;
}

/** Words that lead up to a figure and do not change what it means. */
export const LEAD_IN = String.raw`(?:(?:melee|ranged|weapon|spell|attack|hit|on a hit|if it hits|damage|dmg|it|deals?|dealing|does|doing|inflicts?|for|costs?|at|with|and|or|(?:one|a|the) (?:target|creature)(?: takes)?)\b[: ]*){0,8}`;
const ATOM = String.raw`(?:\d+d\w+|d\d+|\d+|@[\w.]*\w)`;
const SUM = String.raw`${ATOM}(?: ?[-+*/×] ?${ATOM}(?!\w| ?(?:to[- ]?hit|AP\b)))*`;
const FEET = String.raw`[ -]?(?:ft\b\.?|feet\b|foot\b|['′’])`;
/** A distance or a cost is the attack's own only if no other word follows, as one does in "10 ft radius". */
const ALONE = String.raw`(?= *(?:$|[-+(\d]|(?:and|or|for|deals?|dealing|range|reach|to[- ]?hit|damage)\b))`;
const TYPE = String.raw`(?: (?<type>(?!and\b|damage\b)(?:non-)?[a-z]+)(?= (?:damage|dmg)\b)| (?<bare>${DAMAGE_TYPES})\b)?`;

const FIGURE_FORMS: [keyof Taken, RegExp][] = (
  [
    ["bonus", String.raw`(?:1?d10 ?(?=[-+]))?(?<bonus>(?:[-+] ?)?\d+) to[- ]?hit\b`],
    ["bonus", String.raw`to[- ]?hit:? (?<bonus>[-+]?\d+)\b`],
    ["ap", String.raw`(?<ap>\d+) ?(?:AP|action points?)\b${ALONE}`],
    ["ap", String.raw`AP(?: cost)?:? (?<ap>\d+)\b${ALONE}`],
    [
      "distance",
      String.raw`(?<measure>range|rng|reach|within)(?: of)?:? (?<distance>\d+)(?:/(?<longRange>\d+))?(?:${FEET})?${ALONE}(?!\d)`,
    ],
    ["distance", String.raw`(?<distance>\d+)(?:/(?<longRange>\d+))?${FEET}(?: (?<measure>range|reach))?${ALONE}`],
    ["damage", String.raw`\d+ ?\((?<damage>${SUM})\)${TYPE}(?: (?:damage|dmg|wounds)\b)?`],
    ["damage", String.raw`(?<damage>${SUM})${TYPE} (?:damage|dmg|wounds)\b`],
    [
      "damage",
      String.raw`(?=\d*d\d|(?<=(?:damage|dmg):? ))(?<damage>${SUM})\b${TYPE}(?= *(?:$|\(|(?:and|plus)\b|\d+ ?AP\b))`,
    ],
  ] as const
).map(([slot, form]) => [
  slot,
  new RegExp(String.raw`^ *(?<open>\()?${LEAD_IN}${form.replace(ALONE, `(?:(?=\\))|${ALONE})`)}(?<close>\))?`, "i"),
]);

/** Adds to `taken` the figures that the clause starts with, and gives the rest of it. Each figure is taken once. */
export function takeFigures(clause: string, taken: Taken): string {
  const plain = clause.replace(/[−–]/g, "-");
  for (const [slot, form] of FIGURE_FORMS) {
    const match = taken[slot] === undefined ? form.exec(plain) : null;
    const { open, close, bare, ...found } = match?.groups ?? {};
    if (!match || Boolean(open) !== Boolean(close)) continue;
    Object.assign(taken, found, bare && { type: bare });
    return takeFigures(clause.slice(match[0].length), taken);
  }
  return clause.trim();
}
