// What can be imported: each kind's fields, with the labels that people give them. The first label is the one exported.
import { normaliseName } from "../../../../table/engine/input.ts";
import { BYPASSES, RESISTS } from "../../../rules/abilities/ability.ts";
import { CATEGORIES, CHARACTERISTICS, DISCIPLINE_NAMES, SIZES, TIERS } from "../../../rules/terms.ts";
import {
  decimalNumber,
  feet,
  figure,
  diceFormula,
  isDash,
  list,
  money,
  oneOf,
  penalty,
  prose,
  type Reader,
  truth,
  wholeNumber,
  wordList,
} from "./values.ts";

export const IMPORT_KINDS = ["creature", "spell", "weapon", "armour", "shield"] as const;
export type ImportKind = (typeof IMPORT_KINDS)[number];

export interface ImportField {
  /** Its path under `system`. */
  path: string;
  labels: string[];
  read: Reader;
  /** `always` must be given. `stated` may be left out, but a blank under its header is a slip and not a 0. */
  need?: "always" | "stated";
  /** Turns what another game would write into what `read` takes. The preview tells of each such change. */
  adapt?: (text: string) => string;
}

const field = (path: string, labels: string, read: Reader, need?: ImportField["need"]): ImportField => ({
  path,
  labels: labels.split("|"),
  read,
  need,
});
const capital = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);

const [count, integer] = [wholeNumber(0), wholeNumber()];
const AP = "AP|Action Points|AP Cost";
export const OTHER_SIZES = new Map([
  ["tiny", "small"],
  ["huge", "giant"],
  ["gargantuan", "giant"],
]);
const size: ImportField = {
  ...field("size", "Size", oneOf(SIZES)),
  adapt: (text) => OTHER_SIZES.get(normaliseName(text)) ?? text,
};
/** "47 (5d8+25)" is 47. */
const withoutDice = (text: string) => text.replace(/(?<=^\d+) ?\(\d*d\d[\dd +−–-]*\)$/i, "");
/** "100/300 ft" is 100 ft. */
const shortRange = (text: string) => text.replace(/(?<=^\d+) ?\/ ?\d+(?= ?(?:ft|feet))/i, "");
/** "7 (9 with a shield)" is 7. */
const withoutAside = (text: string) => text.replace(/(?<=^\d+) ?\([^()]*\p{L}{3}[^()]*\)$/u, "");
/** "30 ft, fly 60 ft" is 30 ft. */
const firstSpeed = (text: string) =>
  text.replace(/(?<=^\d+(?: ?(?:ft\.?|feet))?)(?:[,;] | \()(?:fly|swim|climb|burrow|hover).*$/i, "");
const MITIGATION = "Mitigation|Damage Mitigation|Physical Mitigation|DM|WM|Mit";
const protection = field("mitigation", MITIGATION, figure(0), "always");
/** Books print a dash for a creature with no armour. */
const hide: Reader = (text, decimal) => (isDash(text) ? 0 : (count(text, decimal) ?? figure(0)(text)));
const damage = (need?: ImportField["need"]) => field("damage", "Damage|Dmg", diceFormula, need);
const range = { ...field("range", "Range|Reach", feet), adapt: shortRange };
const area = field("area", "Area|AoE|Radius", feet);
const enchanted = field("enchanted", "Enchanted", truth);
const goods = [field("price", "Price|Cost|Value", money), field("weight", "Weight|Wt", decimalNumber)];
export const DESCRIPTION = field("description", "Description|Notes|Text|Effect", prose);

const DISCIPLINE_ALIASES = { wizard: "wizardry", druid: "druidism", druidic: "druidism", shaman: "shamanism" };
const CATEGORY_ALIASES = { thrown: "throwing", firearm: "blackPowder", bow: "shortbow" };

export const FIELDS: Record<ImportKind, ImportField[]> = {
  creature: [
    field("tier", "Tier", oneOf(TIERS)),
    size,
    field("traits", "Traits|Trait|Tags", list),
    { ...field("wounds.max", "Wounds|HP|Hit Points|Health|Max Wounds", figure(1), "always"), adapt: withoutDice },
    { ...field("defense", "Defense|Defence|Def", figure(0), "always"), adapt: withoutAside },
    field("mitigation", MITIGATION, hide, "stated"),
    field("magicalMitigation", "Magical Mitigation|Magic Mitigation", count),
    field("ap.max", AP, figure(0), "stated"),
    field("resist", "Resist|Resist Bonus", integer),
    field("initiative", "Initiative|Init", integer),
    { ...field("movement", "Movement|Move|Speed", feet), adapt: firstSpeed },
    field("fear", "Fear|Fear Rating", count),
    field("immunities", "Immunities|Immune|Immune To|Immunity", wordList),
    ...CHARACTERISTICS.map((name) => field(`characteristics.${name}`, capital(name), integer)),
    DESCRIPTION,
  ],
  spell: [
    field("discipline", "Discipline|School|Tradition", oneOf(DISCIPLINE_NAMES, DISCIPLINE_ALIASES), "always"),
    field("tn", "TN|Target Number", figure(1), "always"),
    field("ap", AP, figure(0), "stated"),
    damage(),
    field("healing", "Healing|Heal|Heals", diceFormula),
    range,
    area,
    field("resist", "Resist|Save", oneOf(RESISTS, { negates: "negate", halves: "half", none: "" })),
    field("bypass", "Bypass", oneOf(BYPASSES, { full: "all", none: "" })),
    field("tithe", "Tithe", count),
    field("sustained", "Sustained", truth),
    field("upkeep", "Upkeep", count),
    DESCRIPTION,
  ],
  weapon: [
    field("category", "Category|Proficiency", oneOf(CATEGORIES, CATEGORY_ALIASES), "stated"),
    size,
    field("ap", AP, figure(0), "stated"),
    damage("stated"),
    field("toHit", "To-Hit|To Hit|Hit Bonus", integer),
    range,
    area,
    field("finesse", "Finesse", truth),
    field("twoHanded", "Two-Handed|Two Handed|2H", truth),
    ...goods,
    DESCRIPTION,
  ],
  armour: [
    protection,
    field("agilityPenalty", "Agility Penalty|Penalty", penalty),
    field("casting.arcane", "Wizardry Penalty|Casting Penalty|Arcane Penalty", penalty),
    field("casting.devotion", "Devotion Penalty", penalty),
    field("casting.breath", "Ki Penalty|Vibhuti Penalty", penalty),
    enchanted,
    ...goods,
    DESCRIPTION,
  ],
  shield: [protection, enchanted, ...goods, DESCRIPTION],
};

/** Labels that are not one field of `system`. Automation is JSON for whatever the other labels cannot say. */
export const SPECIAL = {
  name: ["Name"],
  type: ["Type", "Kind"],
  attacks: ["Attacks", "Attack"],
  powers: ["Abilities", "Powers", "Special"],
  automation: ["Automation"],
  id: ["Foundry ID"],
  /** These have no field, so they are kept in the description. */
  remark: ["Duration", "Properties"],
};
export type Special = keyof typeof SPECIAL;

const STEM = 4;
const bare = (label: string) => normaliseName(label.replace(/\([^()]*\)/, ""));
/** Whether a header names a unit that the game does not count in, as "Range (m)" does. */
export const hasOtherUnit = (label: string): boolean =>
  /\((?:in )?(?:c?m|met(?:re|er)s?|sq(?:uares?)?|hexes|yds?|yards?|k?g|kilos?)\.?\)/i.test(label);
const byLabel = <T>(pairs: [string[], T][]) =>
  new Map(pairs.flatMap(([labels, value]) => labels.map((label) => [normaliseName(label), value] as const)));
const fieldsByLabel = new Map(
  IMPORT_KINDS.map((kind) => [kind, byLabel(FIELDS[kind].map((one) => [one.labels, one]))]),
);
const specials = byLabel(Object.entries(SPECIAL).map(([special, labels]) => [labels, special as Special]));

export const fieldFor = (kind: ImportKind, label: string): ImportField | undefined =>
  fieldsByLabel.get(kind)?.get(bare(label));
export const specialFor = (label: string): Special | undefined => specials.get(bare(label));

/** Whether an unknown label starts as one of a field that none of `others` names, and so is probably a slip for it. */
export function isMisspelt(kind: ImportKind, label: string, others: readonly string[]): boolean {
  const stem = (word: string) => bare(word).slice(0, STEM);
  return FIELDS[kind].some(
    (one) =>
      one.labels.some((name) => stem(name) === stem(label)) && !others.some((other) => fieldFor(kind, other) === one),
  );
}

export const kindNamed = (word: string): ImportKind | undefined =>
  IMPORT_KINDS.find((kind) => [kind, `${kind}s`].includes(normaliseName(word).replace("armor", "armour")));

const TELLS: [ImportKind, string[]][] = [
  ["spell", ["discipline", "tn"]],
  ["creature", ["wounds.max", "defense", "tier"]],
  ["armour", ["mitigation"]],
  ["weapon", ["damage", "category"]],
];

/** The kind of document that these labels describe. */
export function kindLabelled(labels: readonly string[]): ImportKind | undefined {
  return TELLS.find(([kind, paths]) => labels.some((label) => paths.includes(fieldFor(kind, label)?.path ?? "")))?.[0];
}
