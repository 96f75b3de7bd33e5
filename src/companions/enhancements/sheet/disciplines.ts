// The Disciplines page: a check for each, and the tasks that have rules of their own.
import { counterOf } from "../../../table/engine/state.ts";
import { localize } from "../../../table/i18n.ts";
import { signed, sourcesOf } from "../../../table/parts.ts";
import type { Page } from "../../../table/rulesets/sheet-plan.ts";
import type { TableActorSheet } from "../../../table/sheets/actor-sheet.ts";
import type { Figure } from "../../../table/sheets/rows.ts";
import { checkOf, TASKS } from "../rules/actions.ts";
import { checkBonus } from "../rules/dice.ts";
import { breathOf } from "../rules/health.ts";
import { WORK } from "../rules/tasks/hands.ts";
import { type Discipline, DISCIPLINES, term } from "../rules/terms.ts";
import { actionRow, figure, sheetFighter, totalled } from "./parts.ts";

const ROWS = 2;

export function disciplinesPage(sheet: TableActorSheet): Page {
  const who = sheetFighter(sheet);
  const tiles = DISCIPLINES.map((key) => {
    const { total, parts } = checkBonus(who, checkOf(key));
    return {
      key,
      name: localize(term(key)),
      value: signed(total),
      tip: sourcesOf(parts ?? []),
      use: { kind: "check", what: key },
      path: `disciplines.${key}`,
    };
  });
  const figures: Partial<Record<Discipline, Figure[]>> = {
    athletics: [totalled("breath", breathOf(who))],
    craft: counterOf(who, WORK) > 0 ? [figure("work", counterOf(who, WORK))] : [],
  };
  const sections = DISCIPLINES.flatMap((id) => {
    const rows = Object.keys(TASKS[id] ?? {}).map((kind) => actionRow(kind, { img: null }));
    return rows.length > 0 ? { id, title: localize(term(id)), rows, dense: true, figures: figures[id] } : [];
  });
  return { tiles, tileCount: DISCIPLINES.length / ROWS, sections };
}
