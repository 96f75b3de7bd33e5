// The Styles page: each style held, its rank, and what it gives.
import { localize, localizeText } from "../../../table/i18n.ts";
import { signed } from "../../../table/parts.ts";
import type { Page } from "../../../table/rulesets/sheet-plan.ts";
import type { TableActorSheet } from "../../../table/sheets/actor-sheet.ts";
import { adders, type Detail, itemRow, type Row, type RowField } from "../../../table/sheets/rows.ts";
import { modelOf, STYLE } from "../fighters.ts";
import { StyleModel } from "../models.ts";
import { labelOf, type Row as RankRow, type Style } from "../rules/fighter.ts";
import { mayBlend } from "../rules/hybrids.ts";
import { rankOf } from "../rules/maximum.ts";
import { rankLabel } from "../rules/numbers.ts";
import { RANKS, SPECIALS } from "../rules/terms.ts";
import { usesMind, warningsAbout } from "../styles.ts";
import { gistOf, section, sheetText } from "./words.ts";

const fieldLabel = (key: string) => localize(`IRONTITHE.WeaponMastery.Field.${key}`);

function numbersOf(row: RankRow, { counts }: Style): string {
  const { guard, against } = row;
  const covers = against === null ? "guardAll" : counts === "attacks" ? "guardAttacks" : "guardAttackers";
  const numbers = (["penetration", "savePenalty", "deflects", "counters"] as const).filter((key) => row[key] > 0);
  return [
    `${row.primary} / ${row.secondary}`,
    ...(row.toHit ? [`${fieldLabel("toHit")} ${signed(row.toHit)}`] : []),
    ...(guard ? [sheetText(covers, { guard, against: against ?? 0 })] : []),
    ...numbers.map((key) => `${fieldLabel(key)} ${row[key]}`),
  ].join(" · ");
}

/** The five ranks, and then the specials in the order in which they are gained. */
function tableOf(style: Style): Detail["entries"] {
  const rows = RANKS.map((rank, place) => ({ rank, name: localize(rankLabel(place)), locked: place > rankOf(style) }));
  const specials = rows.flatMap(({ rank, name, locked }) =>
    SPECIALS.filter((special) => style.specials[special] === rank).map((special) => ({
      name: sheetText("special", {
        name: (special === "synergy" && style.hybrid.synergy) || labelOf(special),
        rank: name,
      }),
      text: gistOf(special, style.range),
      locked,
    })),
  );
  const ranks = rows.map(({ rank, ...row }) => ({ ...row, text: numbersOf(style.ranks[rank], style) }));
  return [...ranks, ...specials].map((entry) => ({ ...entry, figures: [] }));
}

/** Selects whose first option says what they are for. */
function choicesFor(model: StyleModel, others: StyleModel[]): RowField[] {
  const { style, parent } = model;
  const select = (change: string, value: string, options: [string, string][]): RowField => {
    const label = sheetText(change, { name: parent.name });
    return {
      label,
      change,
      value,
      what: parent.id ?? "",
      options: { "": sheetText(`${change}Prompt`), ...Object.fromEntries(options) },
    };
  };
  const partners = others.filter((one) => mayBlend(style, one.style));
  const minds = ["wis", "int"].map((id): [string, string] => [id, localize(`IRONTITHE.WeaponMastery.Choice.${id}`)]);
  return [
    ...(usesMind(style) ? [{ ...select("mental", style.mental, minds), what: model.vowed.parent.id ?? "" }] : []),
    ...(partners.length > 0
      ? [
          select(
            "blend",
            "",
            partners.map(({ parent: { id, name } }) => [id ?? "", name]),
          ),
        ]
      : []),
  ];
}

function styleRow(sheet: TableActorSheet, model: StyleModel, all: StyleModel[]): Promise<Row> {
  const { parent: item, style } = model;
  const [id, { name }] = [item.id ?? "", item];
  const inUse = modelOf(sheet.actor).wielded === model;
  const options = Object.fromEntries(RANKS.map((rank, place) => [rank, localize(rankLabel(place))]));
  const row = {
    key: id,
    note: style.weapon.name,
    figures: inUse ? [{ id: "inUse", text: sheetText("inUse") }] : [],
    field: { label: sheetText("rank", { name }), change: "rank", what: id, value: style.rank, options },
    buttons: [
      { action: "wield", icon: "hand-fist", label: sheetText("wield", { name }), what: id, pressed: String(inUse) },
    ],
  };
  return itemRow(sheet, item, row, () => ({
    entries: tableOf(style),
    fields: sheet.isEditable ? choicesFor(model, all) : [],
  }));
}

export async function stylesPage(sheet: TableActorSheet): Promise<Page> {
  const all = modelOf(sheet.actor).owned(StyleModel);
  const rows = await Promise.all(all.map((model) => styleRow(sheet, model, all)));
  const warnings = all.flatMap(({ style, parent }) =>
    warningsAbout(sheet.actor, style).map((text) => ({
      key: `${parent.id ?? ""} ${text.key}`,
      name: style.name,
      note: localizeText(text),
    })),
  );
  return {
    sections: [
      section("styles", rows, { empty: sheetText("noStyles"), buttons: adders(sheet, "weapon-mastery", [STYLE]) }),
      ...(warnings.length > 0 ? [section("warnings", warnings)] : []),
    ],
  };
}
