// The rows and figures that the sheet's pages share.
import type { Slots } from "../../../table/engine/text.ts";
import { localize } from "../../../table/i18n.ts";
import { type Row, sectionsUnder } from "../../../table/sheets/rows.ts";
import { iconPath } from "../../../table/system.ts";
import { ICONS } from "../icons.ts";
import { labelOf } from "../rules/fighter.ts";

export const sheetText = (key: string, slots?: Slots): string =>
  localize(`IRONTITHE.WeaponMastery.Sheet.${key}`, slots);
export const gistOf = (name: string, slots?: Slots): string => localize(`IRONTITHE.WeaponMastery.Gist.${name}`, slots);

export const section = sectionsUnder("IRONTITHE.WeaponMastery.Sheet");

export function actionRow(kind: keyof typeof ICONS, price = 0, more?: Partial<Row>): Row {
  const figures = price > 0 ? [{ id: "cost", text: localize("IRONTITHE.WeaponMastery.Price.cb", { price }) }] : [];
  return {
    key: kind,
    name: localize(labelOf(kind)),
    img: iconPath(ICONS[kind]),
    note: gistOf(kind),
    use: { kind, what: "" },
    figures,
    ...more,
  };
}
