// The words that tags are made of: what the pickers offer, and how a tag reads.
import { listOf, localize } from "../../../table/i18n.ts";
import { worldItems } from "../../../table/rulesets/items.ts";
import { definitionsOf, shippedNames, slugOfItem } from "../../models/definitions.ts";
import { slugOf } from "../../models/items/base.ts";
import { words } from "../../rules/abilities/ability.ts";
import { CONDITION_NAMES } from "../../rules/conditions/conditions.ts";
import { CATEGORIES, CHARACTERISTICS, FAMILIES } from "../../rules/terms.ts";

export interface OptionGroup {
  label: string;
  options: Record<string, string>;
}

const KINDS = ["attack", "melee", "ranged", "unarmed", "natural", "cast", "spell", "offensive", "test", "resist"];
const MANNERS = [
  "ability",
  "area",
  "adjacent",
  "two-handed",
  "off-hand",
  "outnumbered",
  "ambush",
  "backstab",
  "snap",
  "falling",
];
const NATURES = ["physical", "magical", "fire", "cold", "lightning", "acid", "holy", "poison", "mental", "compulsion"];
const STATES = ["bloodied", "down", "fighting", "creature", "mounted", "armoured", "shield"];
const TRAITS = [...Object.entries(FAMILIES).flat(2), "vraxxal", "beast", "mortal", "mindless", "flying", "grounded"];
/** Traits that the rules themselves look for. */
const KNACKS = ["always-ready", "battle-ready", "cannot-cast", "composed", "first-blood", "ignores-stun", "immovable"];
const MORE_KNACKS = ["no-two-handed", "sees-hidden", "sharpshooter", "sure-footed", "unflankable", "unharmed"];
const PATHS = ["guardian", "predator", "skybound"];

const NAMESPACES = ["IRONTITHE.Condition", "IRONTITHE.Characteristic", "IRONTITHE.Category", "IRONTITHE.Ability.Word"];

/** The GM's own skills and masteries are offered beside the shipped ones. */
function learnt(type: "skill" | "mastery"): Record<string, string> {
  const items = [...definitionsOf(type), ...game.items.filter((item) => item.type === type)];
  return Object.fromEntries(
    items.sort((a, b) => a.name.localeCompare(b.name)).map((item) => [slugOfItem(item), item.name]),
  );
}

/** A word that nothing defines is the GM's own, and reads as it was typed. */
export function wordLabel(word: string): string {
  const key = NAMESPACES.map((space) => `${space}.${word}`).find((one) => game.i18n.has(one, true));
  if (key) return localize(key);
  const items = [...definitionsOf("skill"), ...definitionsOf("mastery"), ...game.items];
  return items.find((item) => slugOfItem(item) === word)?.name ?? word.replaceAll("-", " ");
}

function literalLabel(literal: string): string {
  const negated = literal.startsWith("!");
  const [first = "", second] = literal.slice(negated ? 1 : 0).split(":");
  if (second === undefined)
    return negated ? localize("IRONTITHE.Ability.Tag.not", { what: wordLabel(first) }) : wordLabel(first);
  if (first !== "self" && first !== "other") return `${wordLabel(first)} ${second}`;
  return localize(`IRONTITHE.Ability.Tag.${first}${negated ? "Not" : ""}`, { what: wordLabel(second) });
}

/** `a|b`, `!a`, `self:a`, or a prerequisite such as `agility:2`. */
export const clauseLabel = (clause: string): string => listOf(clause.split("|").map(literalLabel), "disjunction");

export function tagsLabel(tags: string | undefined): string {
  const clauses = words(tags);
  const bracketed = (clause: string) => clauses.length > 1 && clause.includes("|");
  return listOf(clauses.map((clause) => (bracketed(clause) ? `(${clauseLabel(clause)})` : clauseLabel(clause))));
}

function group(name: string, list: readonly string[] | Record<string, string>, prefix = ""): OptionGroup {
  const options = Array.isArray(list)
    ? Object.fromEntries(list.map((word: string) => [prefix + word, literalLabel(prefix + word)]))
    : (list as Record<string, string>);
  return { label: localize(`IRONTITHE.Ability.Group.${name}`), options };
}

const FEATURES = [...CONDITION_NAMES, "overwhelmed", ...STATES, ...TRAITS];
const conditions = () => group("conditions", CONDITION_NAMES);
const skills = () => [group("characteristics", CHARACTERISTICS), group("skills", learnt("skill"))];
const categories = () => group("categories", CATEGORIES);
const fighters = () => [group("other", ["larger", "ally", ...FEATURES], "other:"), group("self", FEATURES, "self:")];

/** What each kind of picker offers. */
export const VOCABULARIES = {
  when: () => [
    group("kinds", [...KINDS, ...MANNERS]),
    group("natures", NATURES),
    ...fighters(),
    conditions(),
    categories(),
    ...skills(),
  ],
  only: fighters,
  tags: () => [
    group("natures", [
      ...NATURES,
      "weapon",
      "move",
      "hostile",
      "mundane",
      "profane",
      "burns-away",
      "ask-gm",
      "yes-or-no",
    ]),
    conditions(),
  ],
  grants: () => [group("knacks", [...KNACKS, ...MORE_KNACKS]), group("traits", TRAITS)],
  traits: () => [group("traits", TRAITS)],
  immunities: () => [
    conditions(),
    group(
      "natures",
      NATURES.filter((one) => one !== "physical" && one !== "magical"),
    ),
  ],
  conditions: () => [conditions()],
  skills,
  requires: () => [...skills(), categories(), group("masteries", learnt("mastery"))],
  categories: () => [categories()],
  paths: () => [group("paths", PATHS)],
  free: (): OptionGroup[] => [],
};
export type Vocabulary = keyof typeof VOCABULARIES;

/** The GM may make up tags and traits, but not these. */
const CLOSED: Vocabulary[] = ["skills", "conditions", "requires", "categories", "paths"];

/** Whether a clause names a skill, condition or category that does not exist. */
export function isUnknown(clause: string, vocabulary: Vocabulary): boolean {
  if (!CLOSED.includes(vocabulary)) return false;
  const groups = VOCABULARIES[vocabulary]();
  const isLearnt = (word: string) =>
    ["skills", "requires"].includes(vocabulary) && worldItems().some((item) => slugOfItem(item) === word);
  return clause
    .replace(/:\d+/g, "")
    .split("|")
    .some((word) => !groups.some(({ options }) => word in options) && !isLearnt(word));
}

/** The gear that a weapon could shoot, by slug. */
export function ammunitionChoices(): Record<string, string> {
  const own = worldItems()
    .toReversed()
    .filter((item) => item.visible && ["gear", "consumable"].includes(item.type));
  const pairs = own.flatMap((item) =>
    [slugOfItem(item), slugOf(item.name)].map((slug): [string, string] => [slug, item.name]),
  );
  return Object.fromEntries([...pairs, ...shippedNames("gear")]);
}
