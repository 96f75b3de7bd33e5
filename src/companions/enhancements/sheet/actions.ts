// The Actions page: what is needed in a fight.
import { counterOf } from "../../../table/engine/state.ts";
import { localize } from "../../../table/i18n.ts";
import { signed } from "../../../table/parts.ts";
import type { Page } from "../../../table/rulesets/sheet-plan.ts";
import type { TableActorSheet } from "../../../table/sheets/actor-sheet.ts";
import type { Row } from "../../../table/sheets/rows.ts";
import { countOf } from "../rules/by-hand.ts";
import { movementOf } from "../rules/combat/basics.ts";
import { impairmentCount, isOverwhelmed, overwhelmingPain } from "../rules/combat/harm.ts";
import { isHeld, weaponsOf } from "../rules/combat/weapons.ts";
import { type Fighter, impairmentCounter, type Power } from "../rules/fighter.ts";
import { figureOf } from "../rules/powers.ts";
import { ATTRIBUTES, DAMAGE_TYPES, DEFENCES, term } from "../rules/terms.ts";
import { movesIn } from "../rules/use.ts";
import { REACTIONS } from "../rules/vocabulary.ts";
import { consumableRow, imageOf, spellRow, weaponRow } from "./arms.ts";
import { button, actionRow, figure, section, sheetFighter, totalled, sheetText } from "./parts.ts";

function moveRow(sheet: TableActorSheet, who: Fighter, power: Power): Row[] {
  const [move] = movesIn(power);
  if (!move || power.rank === 0 || ["option", "both", "multistrike", "sweep"].includes(move.word)) return [];
  const most = figureOf(power, "uses");
  const left = Math.max(0, most - counterOf(who, countOf(move)));
  const price = move.word === "heroic" ? 0 : move.fatigue;
  const figures = [...(most ? [figure("uses", `${left}/${most}`)] : []), ...(price ? [figure("fatigue", price)] : [])];
  const note = REACTIONS.some((word) => word === move.word) ? sheetText("onCard") : "";
  return [
    {
      key: power.id,
      name: power.name,
      note,
      img: imageOf(sheet, power.id),
      use: { kind: "use", what: power.id },
      figures,
      spent: most > 0 && left === 0,
    },
  ];
}

function impairmentRows({ editing, playable }: TableActorSheet, who: Fighter): Row[] {
  return DAMAGE_TYPES.flatMap((type) => {
    const [count, name] = [counterOf(who, impairmentCounter(type)), localize(term(type))];
    const buttons = playable
      ? [button("fewer", "minus", name, { what: type }), button("more", "plus", name, { what: type })]
      : [];
    return count > 0 || editing ? { key: type, name, figures: [{ id: "count", text: count }], buttons } : [];
  });
}

const TYPED = [
  "level",
  "maxHp",
  "fatigueLimit",
  "threshold",
  "initiative",
  "movement",
  ...DEFENCES.map((key) => `defences.${key}`),
];

export function actionsPage(sheet: TableActorSheet): Page {
  const who = sheetFighter(sheet);
  const tiles = ATTRIBUTES.map((key) => ({
    key,
    name: localize(`IRONTITHE.Enhancements.Short.${key}`),
    value: signed(who.attributes[key]),
    tip: localize(term(key)),
    use: { kind: "check", what: key },
    path: `attributes.${key}`,
  }));
  const weapons = weaponsOf(who).filter((weapon) => isHeld(who, weapon));
  const pain = [
    figure("threshold", who.threshold, { tip: sheetText("thresholdTip") }),
    {
      ...totalled("overwhelming", overwhelmingPain(who)),
      text: `${impairmentCount(who)}/${overwhelmingPain(who).total}`,
      warns: isOverwhelmed(who),
    },
  ];
  const basics = ["parry", "disarm", "move", "draw", who.fighting ? "wait" : "rest"].map((kind) => actionRow(kind));
  const sections = [
    section(
      "attacks",
      weapons.map((weapon) => weaponRow(sheet, who, weapon)),
    ),
    section(
      "spells",
      who.spells.map((spell) => spellRow(sheet, who, spell)),
    ),
    section(
      "consumables",
      who.consumables.flatMap((item) => (item.quantity > 0 ? consumableRow(sheet, item) : [])),
    ),
    section(
      "entries",
      who.powers.flatMap((power) => moveRow(sheet, who, power)),
    ),
    section("basics", basics, { dense: true, figures: [totalled("movement", movementOf(who))] }),
  ].filter(({ rows }) => rows.length > 0);
  return {
    tiles,
    fields: TYPED,
    sections: [
      ...sections,
      section("impairments", impairmentRows(sheet, who), { dense: true, figures: pain, empty: sheetText("none") }),
    ],
  };
}
