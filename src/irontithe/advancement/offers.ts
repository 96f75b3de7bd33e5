// The data of offers.hbs: what can be learnt, in rows that the Advance window and the builder share.
import { percent } from "../../table/engine/odds.ts";
import { isFound } from "../../table/engine/search.ts";
import { Preview } from "../../table/engine/simulation.ts";
import { plainText } from "../../table/html.ts";
import { localize, localizeLabel } from "../../table/i18n.ts";
import { requireSystem } from "../../table/narrow.ts";
import { templatePath } from "../../table/system.ts";
import { ItemModel } from "../models/items/base.ts";
import { SkillModel } from "../models/items/learnt.ts";
import { SpellModel } from "../models/items/spell.ts";
import * as rules from "../rules/character/advancement.ts";
import { testChance } from "../rules/checks/tests.ts";
import { type Fighter, pointsIn } from "../rules/fighter.ts";
import { maxTn } from "../rules/magic/spells.ts";
import {
  CATEGORIES,
  characteristicLabel,
  CHARACTERISTICS,
  DISCIPLINE_NAMES,
  isCharacteristic,
} from "../rules/terms.ts";
import { newContext } from "../rules/new-context.ts";
import { pickedName } from "../sheets/actor/choices.ts";
import { lessonOf } from "./learner.ts";

export const OFFER_TEMPLATES = ["offers", "browse"].map((name) => templatePath(`irontithe/advancement/${name}`));

const FIELDS = ["bestiary", "history", "lore", "magic", "races", "religions"];
const GROUPS = [
  ...[...CHARACTERISTICS.map(characteristicLabel), "IRONTITHE.Advance.General"],
  ...DISCIPLINE_NAMES.map((name) => `IRONTITHE.Discipline.${name}`),
];

export type Catalogue = Map<string, Item.Implementation>;

export interface Chip {
  text: string;
  tone?: "met" | "warning" | "";
}

export interface OfferRow {
  key: string;
  /** The language key of its heading. */
  group: string;
  /** Rows go by this, and then by name. */
  order?: number;
  item: Item.Implementation;
  held: number;
  /** It could be taken now. */
  open: boolean;
  chips: Chip[];
  unlocks?: { name: string; text?: string }[];
}

export interface LessonRow extends OfferRow {
  lesson: rules.Lesson;
  offer: rules.RankOffer;
}

export const offerSummary = (item: Item.Implementation): string => plainText(requireSystem(item, ItemModel).prose);

/** A select's options, or nothing for a choice that is typed. `taken` are the skill's other choices. */
function choiceOptions(pick: string | undefined, taken: readonly string[]): { value: string; label: string }[] {
  const fields = pick === "field" ? [...FIELDS.map((id) => localize(`IRONTITHE.Advance.Field.${id}`)), ...taken] : [];
  const values = rules.PICK_LISTS[pick ?? ""]?.filter((one) => !taken.includes(one)) ?? new Set(fields);
  return [...values].filter(Boolean).map((value) => ({ value, label: pickedName(pick, value) }));
}

/** The data of a control for one choice. */
export function choiceField(name: string, { name: what, pick }: rules.Lesson, taken: readonly string[], value: string) {
  const options = choiceOptions(pick, taken).map((option) => ({ ...option, selected: option.value === value }));
  const hint = localize(`IRONTITHE.Advance.Pick.${pick ?? ""}`);
  return { name, value, options, hint, label: localize("IRONTITHE.Advance.ChoiceFor", { what, pick: hint }) };
}

export function requirementText({ options }: rules.Prerequisite, catalogue: Catalogue): string {
  const names = options.map(({ word, least }) => {
    if (isCharacteristic(word)) return `${localize(characteristicLabel(word))} ${least}`;
    if (CATEGORIES.some((one) => one === word)) return localize(`IRONTITHE.Category.${word}`);
    const name = (catalogue.get(`skill.${word}`) ?? catalogue.get(`mastery.${word}`))?.name ?? word;
    return least === 1 ? name : `${name} ${least}`;
  });
  return names.reduce((either, or) => localize("IRONTITHE.Advance.Either", { either, or }));
}

function spellChips({ tn, ap, discipline }: SpellModel, learner: rules.Learner, fighter: Fighter): Chip[] {
  const most = maxTn(fighter, discipline, learner.house);
  const overreach: Chip[] =
    tn > most ? [{ text: localize("IRONTITHE.Advance.Overreach", { most }), tone: "warning" }] : [];
  return [{ text: localize("IRONTITHE.Advance.Spell", { tn, ap }) }, ...overreach];
}

/** The chance of a plain test before and after the next rank, which a first rank can lower. */
function oddsChips(
  { key, skill, pick }: SkillModel,
  { house }: rules.Learner,
  before: Fighter,
  after: Fighter,
): Chip[] {
  if (skill.use === "passive" || (skill.use === "trained" && !pointsIn(before, key))) return [];
  // Knowledge is tested a field at a time, so a later rank's odds depend on the field that is chosen.
  if (pick === "field" && pointsIn(before, key) > 0) return [];
  const ctx = newContext({ run: new Preview(), participants: [], house, skills: { [key]: skill }, round: 0 });
  const dv = house.defaultTn;
  const [from = 0, to = 0] = [before, after].map((fighter) => percent(testChance(ctx, fighter, key, dv)));
  return [{ text: localize("IRONTITHE.Advance.Odds", { dv, from, to }), tone: to < from ? "warning" : "" }];
}

/** Spells are listed only for a discipline that the character has points in, unless the GM has waived that. */
export function lessonRows(
  catalogue: Catalogue,
  kind: string,
  learner: rules.Learner,
  terms?: rules.PurchaseOverrides,
): LessonRow[] {
  const fighter = rules.trained(learner);
  return [...catalogue].flatMap(([key, item]) => {
    const lesson = item.type === kind && lessonOf(item);
    if (!lesson) return [];
    const offer = rules.offerOf(learner, lesson, terms, fighter);
    const system: object = item.system;
    const spell = system instanceof SpellModel ? system : undefined;
    if (spell && !offer.complete && !terms?.waived && offer.requirements.some(({ met }) => !met)) return [];
    const needs = offer.requirements.map((need): Chip => {
      const text = localize(`IRONTITHE.Advance.${need.met ? "Met" : "Unmet"}`, {
        what: requirementText(need, catalogue),
      });
      return { text, tone: need.met ? "met" : "warning" };
    });
    const rises = offer.rises.map(([name, to]): Chip => {
      return { text: localize("IRONTITHE.Advance.Rise", { what: characteristicLabel(name), to }), tone: "met" };
    });
    const odds =
      system instanceof SkillModel && !offer.complete ? oddsChips(system, learner, fighter, offer.after) : [];
    const trainedBy = lesson.raises ? characteristicLabel(lesson.raises) : "IRONTITHE.Advance.General";
    return {
      key,
      item,
      lesson,
      offer,
      group: spell ? `IRONTITHE.Discipline.${spell.discipline}` : kind === "skill" ? trainedBy : "",
      order: spell?.tn ?? lesson.cost,
      held: offer.rank - 1,
      open: !offer.bar,
      chips: spell ? spellChips(spell, learner, fighter) : [...needs, ...rises, ...odds],
      unlocks: offer.complete
        ? []
        : offer.unlocks.map(({ name, text }) => ({ name: name === item.name ? "" : localizeLabel(name), text })),
    };
  });
}

/** The rows that pass the search and the filter, under their headings, each with the controls that a window gives it. */
export function sectionsOf<R extends OfferRow>(
  rows: readonly R[],
  { search = "", show = "all" }: Partial<Record<string, string>>,
  controls: (row: R) => object,
): object[] {
  const shown = rows
    .filter(({ held, open }) => (show === "held" ? held > 0 : show === "all" || open))
    .filter(
      ({ item, group }) => !search || isFound(search, `${item.name} ${localizeLabel(group)} ${offerSummary(item)}`),
    )
    .toSorted((a, b) => (a.order ?? 0) - (b.order ?? 0) || a.item.name.localeCompare(b.item.name));
  const groups = new Set([...GROUPS, ...rows.map(({ group }) => group)]);
  return [...groups].flatMap((group) => {
    const views = shown
      .filter((row) => row.group === group)
      .map((row) => {
        const { key, item, held, chips, unlocks } = row;
        const { name, img, visible } = item;
        return { key, name, img, visible, held, chips, unlocks, summary: offerSummary(item), ...controls(row) };
      });
    return views.length > 0 ? { group, title: localizeLabel(group), rows: views } : [];
  });
}

/** The data of browse.hbs. */
export function browseView(tabs: readonly string[], tab: string, { search, show }: Partial<Record<string, string>>) {
  return {
    tab,
    search,
    tabs: tabs.map((id) => ({ id, label: localize(`IRONTITHE.Advance.Tab.${id}`), active: id === tab })),
    filters: ["all", "held", "open"].map((id) => ({
      id,
      label: localize(`IRONTITHE.Advance.Show.${id}`),
      selected: id === show,
    })),
  };
}
