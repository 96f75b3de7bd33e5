// The eight attributes, the book's table of skills, the budgets, and each skill's named uses.
import { listOf, localize, optionsFor } from "../../../table/i18n.ts";
import { sourcesOf } from "../../../table/parts.ts";
import type { Page, Tile } from "../../../table/rulesets/sheet-plan.ts";
import type { TableActorSheet } from "../../../table/sheets/actor-sheet.ts";
import { expanderFor, type Row, type RowField, type Section } from "../../../table/sheets/rows.ts";
import { useLabel } from "../actions/check.ts";
import { budgetsOf } from "../rules/figures.ts";
import { type Hero, skillLabel } from "../rules/hero.ts";
import { addArmourPenalty, attributePart, poolOf, termsOf } from "../rules/pools.ts";
import {
  type Attribute,
  ATTRIBUTES,
  CLASSES,
  classOf,
  type Skill,
  type SkillClass,
  SKILLS,
  skillsIn,
  totalOf,
} from "../rules/table.ts";
import { USE_IDS, type UseId, USES } from "../rules/uses.ts";
import { dataOf } from "../traits.ts";
import { unlabelledCoins, denseSection, heroOn, section } from "./reading.ts";

const TRIGRAMS: Record<Attribute, string> = {
  vigor: "☷",
  vitality: "☶",
  finesse: "☰",
  perception: "☱",
  valor: "☳",
  cunning: "☲",
  grace: "☴",
  wisdom: "☵",
};

const namesOf = (skills: readonly Skill[]) => skills.map((skill) => localize(skillLabel(skill)));

const escaped = (...lines: string[]) =>
  lines
    .filter(Boolean)
    .map((line) => foundry.utils.escapeHTML(line))
    .join("<br>");

function attributeTile(hero: Hero, key: Attribute): Tile {
  const served = SKILLS.filter((skill) => [hero.skills[skill].first, hero.skills[skill].second].includes(key));
  const { label, value } = attributePart(hero, key);
  const tip = escaped(localize(`IRONTITHE.TwoKingdoms.Trigram.${key}`), listOf(namesOf(served)));
  return { key, name: localize(label), value, note: TRIGRAMS[key], tip, path: `attributes.${key}` };
}

function skillTile({ actor }: TableActorSheet, hero: Hero, key: Skill): Tile {
  const { first, second, hexagram } = dataOf(actor).skills[key];
  const [one = "", other = ""] = [first, second].map((attribute) => `IRONTITHE.TwoKingdoms.Short.${attribute}`);
  const figure = hexagram && `<br>${escaped(localize("IRONTITHE.TwoKingdoms.Sheet.hexagram", { hexagram }))}`;
  return {
    key,
    name: localize(skillLabel(key)),
    value: totalOf(hero, key),
    note: localize("IRONTITHE.TwoKingdoms.Sheet.pair", { one, other }),
    tip: sourcesOf(termsOf(hero, key)) + figure,
    use: key === "breath" ? undefined : { kind: "check", what: key },
    path: `skills.${key}.rank`,
  };
}

const classTile = (hero: Hero, key: SkillClass): Tile => ({
  key,
  name: localize(`IRONTITHE.TwoKingdoms.Class.${key}`),
  value: hero.classes[key],
  note: localize(`IRONTITHE.TwoKingdoms.Phase.${key}`),
  tip: escaped(localize("IRONTITHE.TwoKingdoms.Sheet.classTip")),
  path: `classes.${key}`,
});

/** A foe is built to no budget. A narrow place takes them `listed`, one to a row. */
export function budgets(hero: Hero, listed = false): Section {
  const figures = Object.entries(budgetsOf(hero)).map(([id, { spent, of }]) => ({
    id,
    label: localize(`IRONTITHE.TwoKingdoms.Budget.${id}`),
    text: localize("IRONTITHE.TwoKingdoms.Sheet.spent", { spent, of }),
    tip: escaped(
      localize(`IRONTITHE.TwoKingdoms.Budget.${spent === of ? "met" : spent > of ? "over" : "under"}`, {
        points: Math.abs(spent - of),
      }),
    ),
    warns: spent !== of && !hero.foe,
  }));
  const rows = figures.map(({ label, ...figure }) => ({ key: figure.id, name: label, figures: [figure] }));
  return listed ? section("budgets", rows) : section("budgets", [], { figures });
}

function useRow(hero: Hero, key: UseId): Row {
  const { skill, against, hampered } = USES[key];
  const pool = poolOf(hero, skill);
  if (hampered) addArmourPenalty(pool, hero);
  const hint = against
    ? localize("IRONTITHE.TwoKingdoms.Sheet.against", {
        skill: skillLabel(skill),
        others: listOf(namesOf(against), "disjunction"),
      })
    : localize(skillLabel(skill));
  return {
    key,
    name: localize(useLabel(key)),
    hint,
    use: { kind: "check", what: key },
    figures: [unlabelledCoins(pool)],
  };
}

function pairRow(sheet: TableActorSheet, skill: Skill): Row {
  const [key, name] = [`pair ${skill}`, localize(skillLabel(skill))];
  const options = optionsFor(ATTRIBUTES, "IRONTITHE.TwoKingdoms.Attribute");
  const field = (part: "first" | "second" | "hexagram"): RowField => ({
    label: localize(`IRONTITHE.TwoKingdoms.Sheet.Edit.${part}`),
    value: dataOf(sheet.actor).skills[skill][part],
    change: "skill",
    what: `${skill}.${part}`,
    options: part === "hexagram" ? undefined : options,
  });
  const detail = sheet.expanded.has(key) ? { fields: [field("first"), field("second"), field("hexagram")] } : undefined;
  return { key, name, expander: expanderFor(name), detail };
}

export function skillsPage(sheet: TableActorSheet): Page {
  const hero = heroOn(sheet);
  const uses = [...Map.groupBy(USE_IDS, (id) => classOf(USES[id].skill))].map(([column, ids]) =>
    denseSection(
      column,
      ids.map((id) => useRow(hero, id)),
    ),
  );
  const pairs = () => [
    denseSection(
      "pairs",
      SKILLS.map((skill) => pairRow(sheet, skill)),
    ),
  ];
  return {
    tiles: ATTRIBUTES.map((key) => attributeTile(hero, key)),
    table: CLASSES.map((column) => [
      classTile(hero, column),
      ...skillsIn(column).map((skill) => skillTile(sheet, hero, skill)),
    ]),
    sections: sheet.editing ? pairs() : [budgets(hero), ...uses],
  };
}
