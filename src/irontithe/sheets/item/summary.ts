// Says in words what an ability's data does, so that an author can check it and a player need not trust the prose.
import type { Slots } from "../../../table/engine/text.ts";
import { listOf, localize } from "../../../table/i18n.ts";
import { house } from "../../house.ts";
import {
  type Ability,
  type AbilityResult,
  type ModifierData,
  summonsOf,
  words,
} from "../../rules/abilities/ability.ts";
import { isJoining, isWeaponsOwn, USUAL_SKILL } from "../../rules/abilities/defaults.ts";
import { RESULTS } from "../../rules/abilities/results.ts";
import { MELEE_REACH } from "../../rules/combat/weapons.ts";
import { lingers } from "./relevance.ts";
import { tagsLabel, wordLabel } from "./vocabulary.ts";

type Terms = Partial<Ability>;

const phrase = (key: string, slots?: Slots) => localize(`IRONTITHE.Ability.Summary.${key}`, slots);
const either = (list: string | undefined) => listOf(words(list).map(wordLabel), "disjunction");

function variableLabel(name: string): string {
  const [group = "", key] = name.split(".");
  if (key === undefined) return wordLabel(name);
  const value: unknown = group === "house" && Reflect.get(house(), key);
  if (typeof value === "number") return String(value);
  return group === "skills" ? wordLabel(key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)) : `@${name}`;
}

export const formulaLabel = (formula: string): string =>
  formula
    .replaceAll("*", "×")
    .replaceAll("-", "−")
    .replace(/@([\w.]+)/g, (_whole, name: string) => variableLabel(name));

const FLAGS = ["halve", "immune", "ignoreFirst"];

function modifierLine({ stat, value = "", edge, when, toggle, label }: ModifierData): string {
  const amount = value && formulaLabel(/^[+−-]/.test(value) ? value : `+${value}`);
  const worth = listOf([amount, edge ? localize(`IRONTITHE.Edge.${edge}`) : ""].filter(Boolean)) || "+0";
  const name = localize(`IRONTITHE.Stat.${stat}`);
  let line = FLAGS.includes(stat) && value === "1" ? name : phrase("modifier", { stat: name, worth });
  if (when) line = phrase("for", { line, tags: tagsLabel(when) });
  return toggle ? phrase(label ? "namedToggle" : "toggle", { line, label: label ?? "" }) : line;
}

/** A kind of result may have further strings: for a number of stacks, a negative number, and a `what` that is given. */
function resultKey({ do: kind, what, value }: AbilityResult): string {
  const variants = [value && "Stacks", /^[−-]\d+$/.test(value ?? "") && "Less", what && "What"];
  const found = variants.find((one) => one && game.i18n.has(`IRONTITHE.Ability.Summary.Result.${kind}${one}`, true));
  return kind + (found || "");
}

function resultLine(result: AbilityResult): string {
  const { do: kind, what, value = String(RESULTS[kind].fields.value), turns, self, on } = result;
  const key = resultKey(result);
  const amount = formulaLabel(key.endsWith("Less") ? value.slice(1) : value);
  let line = phrase(`Result.${key}`, { what: tagsLabel(what) || "—", value: amount });
  if (turns) line = phrase(turns === 1 ? "forTurn" : "forTurns", { line, turns });
  if (self) line = phrase("onUser", { line });
  return on ? phrase("occasion", { line, occasion: localize(`IRONTITHE.Ability.Occasion.${on}`) }) : line;
}

function targetLine(terms: Terms, isSpell: boolean): string | false {
  const { moment, target, count, area, only, narrative } = terms;
  if (!target || moment === "passive" || narrative || (target === "self" && !isWorking(terms)))
    return only !== undefined && phrase("only", { tags: tagsLabel(only) });
  const touches = target === "chosen" && !area && !isSpell && !isJoining(moment);
  const range = terms.range ?? (touches ? MELEE_REACH : 0);
  const parts = [
    localize(`IRONTITHE.Ability.Target.${target}`),
    count && phrase("count", { count }),
    range && phrase("range", { range }),
    area && phrase(terms.shape ?? "area", { area }),
    terms.zone && phrase("zone"),
    only && phrase("only", { tags: tagsLabel(only) }),
  ];
  return parts.filter(Boolean).join(", ");
}

function testLine({ test, skill, bonus, tn, defence }: Terms, isTrap: boolean): string | undefined {
  if (!test) return undefined;
  const line = phrase(`Test.${isTrap && test !== "attack" ? "trap" : test}`, {
    skill: wordLabel(skill ?? USUAL_SKILL),
    tn: tn ? formulaLabel(tn) : house().defaultTn,
    defence: either(defence),
  });
  return bonus ? phrase("bonus", { line, bonus: formulaLabel(bonus) }) : line;
}

function durationLine(terms: Terms, sustained: boolean): string | undefined {
  const { moment, turns, until, burns } = terms;
  const lasts = lingers(terms) || summonsOf(terms).length > 0;
  if (moment === "passive" || (isJoining(moment) && !(turns ?? until)) || !lasts) return undefined;
  if (burns) return phrase("burns", { minutes: burns });
  if (turns) return phrase(turns === 1 ? "lastsTurn" : "lasts", { turns });
  return sustained && !until ? phrase("sustained") : localize(`IRONTITHE.Ability.Ending.${until ?? "encounter"}`);
}

/** One line for each thing that it does. `terms` are as the item's model resolves them for the rules. */
export function summaryOf(terms: Terms, itemType: string, sustained = false): string[] {
  const isBound = (one: ModifierData) => itemType === "weapon" && terms.moment === "passive" && isWeaponsOwn(one);
  const { when, damage, healing, magical, bypass, weakness, resist, test, defence, grants, tags } = terms;
  const lines = [
    when && phrase("when", { tags: tagsLabel(when) }),
    itemType === "trap"
      ? phrase(terms.area ? "trapArea" : "trap", { area: terms.area ?? 0 })
      : targetLine(terms, itemType === "spell"),
    testLine(terms, itemType === "trap"),
    damage && phrase(magical ? "magicalDamage" : "damage", { formula: formulaLabel(damage) }),
    bypass && localize(`IRONTITHE.Ability.Bypass.${bypass}`),
    weakness && phrase("weakness", { what: wordLabel(weakness) }),
    healing && phrase("healing", { formula: formulaLabel(healing) }),
    resist && (!test || resist !== "negate") && phrase(`Resist.${resist}`, { defence: either(defence) }),
    ...(terms.results ?? []).map(resultLine),
    ...(terms.modifiers ?? []).map((one) =>
      isBound(one) ? phrase("withWeapon", { line: modifierLine(one) }) : modifierLine(one),
    ),
    grants && phrase("grants", { what: tagsLabel(grants) }),
    terms.light && phrase("light", { feet: terms.light }),
    terms.darkvision && phrase("darkvision", { feet: terms.darkvision }),
    durationLine(terms, sustained),
    terms.control && phrase("control"),
    tags && phrase("tags", { what: tagsLabel(tags) }),
    terms.procedure && phrase("procedure"),
  ];
  return lines.filter((line) => typeof line === "string");
}

/** Whether the rules would do anything with it. */
export const isWorking = (terms: Terms): boolean =>
  [
    terms.test,
    terms.damage,
    terms.healing,
    terms.results,
    terms.modifiers,
    terms.grants,
    terms.light,
    terms.darkvision,
    terms.procedure,
  ].some(Boolean);
