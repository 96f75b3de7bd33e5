// Puts one line of a stat block into the form that the reader knows.
import { normaliseName } from "../../../../table/engine/input.ts";
import { DISCIPLINE_NAMES, FAMILIES, SIZES, TIERS } from "../../../rules/terms.ts";
import { OTHER_SIZES } from "./fields.ts";

/** "Attacks: Bite: +2 to hit", where the heading shares its line with the first of them. */
const RUN_IN_HEADING = /^(?:attacks?|abilities|powers|special): (?=\p{L}[^:,.]{0,40}(?::| [-+−]\d+ to[- ]?hit\b))/iu;
/** "Club +4 to hit, 2d6 damage", with nothing or a dash after its name. */
const BARE_ATTACK = /^(\p{Lu}[\p{L}'’-]*(?: \p{Lu}[\p{L}'’-]*){0,3})(?: [-–—])? (?=[-+−]\d+ to[- ]?hit[,;] \d*d\d)/u;

export const tidy = (raw: string): string =>
  raw
    .replace(/[\uFB00-\uFB06]/g, (ligature) => ligature.normalize("NFKC"))
    .replace(/\u00AD\s*$/, "-")
    .replace(/[\u2010\u2011]/g, "-")
    .replace(/[\u00AD\u200B]|\*\*/g, "")
    .replace(/\s+/g, " ")
    .trim()
    .replace(/^(?:[•·*]|#+|-(?= )) ?/, "")
    .replace(RUN_IN_HEADING, "")
    .replace(BARE_ATTACK, "$1: ");

const ALIGNMENT = /, (?:unaligned|any alignment|neutral|(?:lawful|neutral|chaotic) (?:good|neutral|evil))$/i;
const OTHER_TRAITS = "aberration celestial dragon elemental fey fiend monstrosity ooze plant spirit".split(" ");
const SUBTITLE_WORDS = Object.entries({
  Tier: TIERS,
  Size: [...SIZES, ...OTHER_SIZES.keys()],
  Discipline: DISCIPLINE_NAMES,
  Traits: [
    ...Object.entries(FAMILIES).flat(2),
    "beast",
    "mortal",
    "mindless",
    "humanoid",
    "construct",
    "demon",
    ...OTHER_TRAITS,
  ],
  Type: ["spell", "creature"],
});

const SUBTITLE_LABELS = new Map(
  SUBTITLE_WORDS.toReversed().flatMap(([label, known]) => known.map((word) => [normaliseName(word), label] as const)),
);

/** What books print under a name, such as "Elite Undead, Large", as labelled values. Undefined if it is anything else. */
export function subtitleOf(line: string): [label: string, text: string][] | undefined {
  if (line.length > 80) return undefined;
  const words = line
    .replace(ALIGNMENT, "")
    .split(/[ ,;|•·()–—]+/)
    .filter(Boolean);
  const pairs = words.flatMap((word): [string, string][] => {
    const label = SUBTITLE_LABELS.get(normaliseName(word));
    return label ? [[label, word]] : [];
  });
  const isTold = pairs.some(([label]) => ["Tier", "Size", "Discipline"].includes(label));
  // "Giant" alone is as likely a name.
  return isTold && pairs.length === words.length && normaliseName(line) !== "giant" ? pairs : undefined;
}
