// The pages of what the user writes: talents and styles, and gear, contacts and languages.
import { localize } from "../../../table/i18n.ts";
import { signed } from "../../../table/parts.ts";
import type { Page } from "../../../table/rulesets/sheet-plan.ts";
import type { TableActorSheet } from "../../../table/sheets/actor-sheet.ts";
import { itemRow, type Row, rowButton, type Section } from "../../../table/sheets/rows.ts";
import type { ItemType } from "../models.ts";
import { figuresOf } from "../rules/figures.ts";
import { skillLabel } from "../rules/hero.ts";
import { poolOf, totalPart } from "../rules/pools.ts";
import { ELEMENTS } from "../rules/table.ts";
import { weaponOf } from "../rules/talents.ts";
import { dataOf, type Owned, ownedBy, weaponFrom } from "../traits.ts";
import { weaponFigures } from "./actions.ts";
import { coins, figure, heroOn, section, typedFigure } from "./reading.ts";

async function shelf<T extends ItemType>(
  sheet: TableActorSheet,
  type: T,
  more: (owned: Owned<T>) => Partial<Row>,
): Promise<Section> {
  const rows = ownedBy(sheet.actor, type).map((owned) => {
    const { equipped } = owned as { equipped?: boolean };
    const toggles =
      equipped === undefined ? [] : [{ ...rowButton("equip", "hand", owned.name), pressed: String(equipped) }];
    return itemRow(sheet, owned.item, { key: owned.id, buttons: toggles, ...more(owned) });
  });
  const create = rowButton("createItem", "plus", localize(`TYPES.Item.${type}`), { what: type });
  return section(type, await Promise.all(rows), { buttons: sheet.isEditable ? [create] : [] });
}

export async function talentsPage(sheet: TableActorSheet): Promise<Page> {
  const hero = heroOn(sheet);
  const talents = await shelf(sheet, "twoKingdomsTalent", (talent) => {
    const { id, skill, toss, cost, upkeep } = talent;
    const weapon = weaponOf(hero, talent);
    const tossed =
      toss === "attack" ? weaponFigures(hero, weapon) : toss === "check" ? [coins(poolOf(hero, skill))] : [];
    return {
      note: localize(skillLabel(skill)),
      use: { kind: "talent", what: id },
      figures: [...tossed, typedFigure(upkeep ? "upkeep" : "cost", cost)],
    };
  });
  const styles = await shelf(sheet, "twoKingdomsStyle", ({ damage }) => ({
    figures: [typedFigure("damage", signed(damage))],
  }));
  return { sections: [{ ...talents, empty: localize("IRONTITHE.TwoKingdoms.Sheet.noTalents") }, styles] };
}

function languagesSection(sheet: TableActorSheet): Section {
  const data = dataOf(sheet.actor);
  const [spent, of] = [data.languages.length + data.scripts.length, figuresOf(data).languages];
  const picks = figure("picks", localize("IRONTITHE.TwoKingdoms.Sheet.spent", { spent, of }), [
    totalPart(data, "scholarship"),
  ]);
  const rows = (["languages", "scripts"] as const).flatMap((key) =>
    data[key].length > 0
      ? { key, name: localize(`IRONTITHE.TwoKingdoms.Sheet.${key}`), note: data[key].join(", ") }
      : [],
  );
  return section("languages", rows, { figures: [{ ...picks, warns: spent > of }] });
}

export async function gearPage(sheet: TableActorSheet): Promise<Page> {
  const hero = heroOn(sheet);
  const sections = await Promise.all([
    shelf(sheet, "twoKingdomsWeapon", (owned) => ({
      note: localize(skillLabel(owned.skill)),
      use: { kind: "attack", what: owned.id },
      figures: weaponFigures(hero, weaponFrom(owned)),
    })),
    shelf(sheet, "twoKingdomsArmour", ({ fortitude, penalty, negates }) => ({
      note: ELEMENTS.flatMap((element) =>
        negates[element] ? localize(`IRONTITHE.TwoKingdoms.Element.${element}`) : [],
      ).join(", "),
      figures: [typedFigure("fortitude", signed(fortitude)), typedFigure("armourPenalty", penalty)],
    })),
    shelf(sheet, "twoKingdomsGear", ({ name, boosts, bonus, quantity }) => ({
      note: boosts && `${localize(skillLabel(boosts))} ${signed(bonus)}`,
      field: {
        label: localize("IRONTITHE.TwoKingdoms.Sheet.quantity", { name }),
        value: quantity,
        itemField: "system.quantity",
        numeric: true,
      },
    })),
    shelf(sheet, "twoKingdomsContact", () => ({})),
  ]);
  return { fields: ["load", "languages", "scripts"], sections: [...sections, languagesSection(sheet)] };
}
