import { counterOf } from "../../../table/engine/state.ts";
import { sumOf } from "../../../table/engine/lists.ts";
import { localize, notify } from "../../../table/i18n.ts";
import { sourcesOf } from "../../../table/parts.ts";
import { call } from "../../../table/rulesets/calls.ts";
import { copyItem } from "../../../table/rulesets/items.ts";
import type { SheetPlan } from "../../../table/rulesets/sheet-plan.ts";
import type { Edit } from "../../../table/sheets/actor-sheet.ts";
import { write } from "../../../table/sheets/controls.ts";
import { readShift } from "../../../table/sheets/numbers.ts";
import { explained, type Figure } from "../../../table/sheets/rows.ts";
import { fighterOf, modelOf, styleOf, stylesOf } from "../fighters.ts";
import { type Fighter, labelOf } from "../rules/fighter.ts";
import { canDefend, fightingRank, helplessness, rowAt, trainedRank } from "../rules/form.ts";
import { breathParts, nonZero, part } from "../rules/maximum.ts";
import { armourParts, rankLabel, speedParts } from "../rules/numbers.ts";
import { isRoundOver } from "../rules/rounds.ts";
import { BASIC } from "../rules/terms.ts";
import { SILVER } from "../actions/deep-breath.ts";
import { createHybrid, warningsAbout, wield } from "../styles.ts";
import { breathPage } from "./breath.ts";
import { attackRows, combatPage, surgeRow } from "./combat.ts";
import { stylesPage } from "./styles.ts";
import { gistOf, section, sheetText } from "./words.ts";

function statsOf(who: Fighter): Figure[] {
  const totals = {
    ac: armourParts(who),
    thac0: [part("thac0", who.thac0)],
    move: speedParts(who, false),
  };
  return Object.entries(totals).map(([id, parts]) =>
    explained(id, `IRONTITHE.WeaponMastery.Sheet.${id}`, sumOf(parts), parts),
  );
}

/** The reactions that are left this round. */
function reactionRows(who: Fighter) {
  const row = rowAt(who, trainedRank(who));
  return Object.entries({ deflect: "deflects", riposte: "counters" } as const).flatMap(([key, count]) => {
    const left = canDefend(who) ? Math.max(0, row[count] - counterOf(who, `round:${count}`)) : 0;
    const figures = [{ id: "left", text: `${left} / ${row[count]}` }];
    return row[count] > 0 ? { key, name: localize(labelOf(key)), hint: gistOf(key), spent: left === 0, figures } : [];
  });
}

/** The fighter as their next attack will find them. */
const nextUp = (who: Fighter): Fighter =>
  isRoundOver(who)
    ? { ...who, counters: { ...who.counters, "round:fee": 0, "round:lastBreath": 0, "round:secondWind": 0 } }
    : who;

const setOnStyle =
  (key: string): Edit =>
  async ({ actor }, { value, dataset: { what = "" } }) => {
    const item = actor.items.get(what);
    if (item) await write(item, { [`system.${key}`]: value });
  };

export const SHEET: SheetPlan = {
  summary({ actor }) {
    const [who, model] = [fighterOf(actor), modelOf(actor)];
    const [{ style }, next] = [who, nextUp(who)];
    const calling = sheetText("calling", { level: who.level, class: `IRONTITHE.WeaponMastery.Choice.${model.class}` });
    const surge = trainedRank(who) > BASIC ? [{ ...surgeRow(next), img: null, note: "", hint: gistOf("surge") }] : [];
    const figures = style
      ? [{ id: "row", text: localize(rankLabel(fightingRank(next))), tip: sheetText("rowTip") }]
      : [];
    const fate = helplessness(who);
    return {
      subtitle: style
        ? sheetText("subtitle", { calling, style: style.name, rank: `IRONTITHE.WeaponMastery.Rank.${style.rank}` })
        : calling,
      stats: statsOf(who),
      fate: fate && localize(labelOf(fate)),
      poolTips: {
        hp: sourcesOf(nonZero([part("hitPoints", model.hitPoints), part("trial", -counterOf(who, "trialLoss"))])),
        cb: sourcesOf(breathParts(model, stylesOf(actor), who.counters)),
      },
      sections: [
        section("attacks", [...attackRows(next), ...surge, ...reactionRows(who)], {
          figures,
          empty: sheetText("noStyle"),
        }),
      ],
    };
  },
  tabs: [
    { id: "actions", label: "IRONTITHE.WeaponMastery.Sheet.combat", page: ({ actor }) => combatPage(fighterOf(actor)) },
    { id: "skills", label: "IRONTITHE.WeaponMastery.Sheet.styles", page: stylesPage },
    {
      id: "powers",
      label: "IRONTITHE.WeaponMastery.Sheet.breath",
      page: ({ actor }) => breathPage(actor, fighterOf(actor)),
    },
  ],
  barTabs: {
    "IRONTITHE.WeaponMastery.Sheet.manoeuvres": ["strikes", "control"],
    "IRONTITHE.WeaponMastery.Sheet.defence": ["defence"],
    "IRONTITHE.WeaponMastery.Sheet.breath": ["peaks", "fatigue", "training", "trial"],
    "IRONTITHE.Bar.Group.tiles": ["saves", "tiles"],
  },
  commands: { wield: ({ actor }, { dataset: { what: style } }) => wield({ actor, style }) },
  edits: {
    rank: setOnStyle("rank"),
    mental: setOnStyle("mental"),
    silver({ actor }, control) {
      const { value, relative } = readShift(control.value, { integer: true });
      const silver = value + (relative ? counterOf(fighterOf(actor), SILVER) : 0);
      return call(modelOf(actor).definition, "setSilver", { actor, silver });
    },
    blend: ({ actor }, { value: effects, dataset: { what: dice } }) => createHybrid({ actor, dice, effects }),
  },
  async receive({ actor }, item) {
    const made = await copyItem(actor, item);
    for (const warning of made ? warningsAbout(actor, styleOf(made)) : []) notify("warn", warning);
  },
};
