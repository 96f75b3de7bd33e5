import { searchable } from "../../../table/engine/search.ts";
import { localize } from "../../../table/i18n.ts";
import { systemsOf } from "../../../table/narrow.ts";
import { sourcesOf } from "../../../table/parts.ts";
import { adders, byName, type Detail, type Figure, itemRow, type Row, rowButton } from "../../../table/sheets/rows.ts";
import { definitionsOf } from "../../models/definitions.ts";
import type { ItemModel } from "../../models/items/base.ts";
import { CreatureAbilityModel } from "../../models/items/creature-ability.ts";
import { MasteryModel, SkillModel } from "../../models/items/learnt.ts";
import { choicesAtRank } from "../../rules/character/advancement.ts";
import { FAVOURS } from "../../rules/checks/dice.ts";
import { pointsIn } from "../../rules/fighter.ts";
import { explain } from "../../rules/character/stats.ts";
import { characteristicLabel, CHARACTERISTICS } from "../../rules/terms.ts";
import { hasRows, sectionOf } from "./actions.ts";
import { choiceFields, pickedName } from "./choices.ts";
import { testFigure, usesFigure } from "./figures.ts";
import type { Scope } from "./scope.ts";

export function characteristics({ fighter, actor }: Scope) {
  const stored = (actor._source.system as { characteristics: Record<string, number> }).characteristics;
  return CHARACTERISTICS.map((key) => ({
    key,
    name: localize(characteristicLabel(key)),
    value: fighter.characteristics[key],
    use: { kind: "test", what: key },
    path: `characteristics.${key}`,
    base: stored[key],
    tip: sourcesOf(explain(key, fighter).parts ?? []),
  }));
}

/** An item's abilities. With `points`, those of a higher rank are locked. */
export function entriesOf(item: ItemModel, points?: number): Detail["entries"] {
  return item.listAbilities().flatMap(({ name, text, rank = 1 }) => {
    const figures =
      points !== undefined && rank > 1 ? [{ id: "rank", label: localize("IRONTITHE.Sheet.Rank"), text: rank }] : [];
    return text || name !== item.parent.name ? { name, text, figures, locked: rank > (points ?? rank) } : [];
  });
}

function figuresOf(scope: Scope, model: SkillModel): Figure[] {
  const { key, rank, skill, choices } = model;
  const figures: Figure[] = [];
  if (choices.length < choicesAtRank(model.pick, rank))
    figures.push({ id: "owed", text: localize("IRONTITHE.Sheet.Choose"), warns: true });
  if (key === "fortune" || key === "luck") figures.push(usesFigure(scope, key, rank, FAVOURS[key]));
  if (skill.use !== "passive") figures.push(testFigure(scope, key, skill));
  if (!scope.sheet.editing) figures.push({ id: "rank", label: localize("IRONTITHE.Sheet.Rank"), text: rank });
  return figures;
}

export function skillRow(scope: Scope, model: SkillModel): Promise<Row> {
  const { sheet, fighter } = scope;
  const { key, rank, skill, choices, pick, parent } = model;
  const chosen = [...new Set(choices)];
  const raises = skill.characteristic ? localize(characteristicLabel(skill.characteristic)) : "";
  const label = localize("IRONTITHE.Sheet.RankOf", { name: parent.name });
  const terms = {
    key: `skill ${parent.id ?? ""}`,
    note: pick !== "field" && chosen.length > 0 ? chosen.map((one) => pickedName(pick, one)).join(", ") : raises,
    use: skill.use === "passive" ? undefined : { kind: "test", what: key },
    variants: pick === "field" ? chosen.map((field) => ({ field, label: `${field} ${model.pointsIn(field)}` })) : [],
    figures: figuresOf(scope, model),
    field: sheet.editing ? { itemField: "system.rank", label, value: rank, numeric: true } : undefined,
  };
  return itemRow(sheet, parent, terms, () => ({
    entries: entriesOf(model, pointsIn(fighter, key)),
    fields: sheet.isEditable ? choiceFields(model) : [],
  }));
}

/** For what is held but not rolled, such as a mastery. */
export const plainRow = ({ sheet }: Scope, model: MasteryModel | CreatureAbilityModel): Promise<Row> =>
  itemRow(sheet, model.parent, { key: `held ${model.parent.id ?? ""}` }, () => ({
    entries: entriesOf(model),
  }));

function untrainedRow(scope: Scope, { key, skill, parent: { name } }: SkillModel): Row {
  const open = skill.use === "open" || skill.use === "presence";
  return {
    key: `untrained ${key}`,
    name,
    use: open ? { kind: "test", what: key } : undefined,
    spent: !open,
    hint: open ? undefined : localize("IRONTITHE.Sheet.TrainedOnly"),
    figures: open ? [testFigure(scope, key, skill)] : [],
    buttons: scope.sheet.editing ? [{ ...rowButton("learn", "plus", name), what: key }] : undefined,
  };
}

export async function skillsView(scope: Scope) {
  const { sheet, model } = scope;
  const wanted = searchable(sheet.search);
  const found = <M extends { parent: Item.Implementation }>(models: M[], more: (one: M) => string[] = () => []) =>
    models
      .filter((one) => !wanted || [one.parent.name, ...more(one)].some((name) => searchable(name).includes(wanted)))
      .sort((a, b) => byName(a.parent, b.parent));
  const namesIn = (one: SkillModel) => [
    localize(`IRONTITHE.Characteristic.${one.skill.characteristic ?? "none"}`),
    ...one.listAbilities().map(({ name }) => name),
  ];

  const held = model.owned(SkillModel);
  const keys = new Set(held.map(({ key }) => key));
  const others = systemsOf(definitionsOf("skill"), SkillModel).filter(({ key }) => !keys.has(key));
  const trained = await Promise.all(found(held, namesIn).map((one) => skillRow(scope, one)));
  const masteries = await Promise.all(found(model.owned(MasteryModel)).map((one) => plainRow(scope, one)));
  const powers = await Promise.all(found(model.owned(CreatureAbilityModel)).map((one) => plainRow(scope, one)));
  const untrained = found(others, namesIn).map((one) => untrainedRow(scope, one));
  const sections = [
    sectionOf("skills", trained, {
      empty: localize("IRONTITHE.Sheet.Empty.skills"),
      buttons: adders(sheet, "skills", ["skill"]),
    }),
    sectionOf("masteries", masteries, {
      empty: localize("IRONTITHE.Sheet.Empty.masteries"),
      buttons: adders(sheet, "masteries", ["mastery"]),
    }),
    sectionOf("powers", powers),
    sectionOf("untrained", untrained, { dense: true }),
  ].filter((section) => hasRows(section) || (!wanted && section.empty));
  return { tiles: characteristics(scope), searchable: true, search: sheet.search, sections };
}
