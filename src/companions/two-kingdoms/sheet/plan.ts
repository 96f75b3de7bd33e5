import { hasCondition } from "../../../table/engine/state.ts";
import { localize } from "../../../table/i18n.ts";
import { sourcesOf } from "../../../table/parts.ts";
import type { SheetPlan } from "../../../table/rulesets/sheet-plan.ts";
import { write } from "../../../table/sheets/controls.ts";
import type { Row } from "../../../table/sheets/rows.ts";
import { dragOf, figuresOf } from "../rules/figures.ts";
import type { Hero } from "../rules/hero.ts";
import { woundLabel } from "../rules/injury.ts";
import { coinsIn, fortitudeOf, termsOf } from "../rules/pools.ts";
import { gradeOf, isOut, penaltyOf, totalOf, WOUNDS } from "../rules/table.ts";
import { actionsPage } from "./actions.ts";
import { gearPage, talentsPage } from "./items.ts";
import { figure, heroOn, section } from "./reading.ts";
import { budgets, skillsPage } from "./skills.ts";

const DISTANCES = ["run", "sneak", "swim", "longJump", "highJump", "geomancy"] as const;

function distanceRows(hero: Hero): Row[] {
  const figures = figuresOf(hero);
  const totals = {
    athletics: totalOf(hero, "athletics"),
    acrobatics: totalOf(hero, "acrobatics"),
    total: totalOf(hero, "geomancy"),
  };
  const slots = { ...figures, ...totals, load: hero.load, drag: dragOf(hero.load) };
  return DISTANCES.filter((key) => key !== "geomancy" || hero.skills.geomancy.rank > 0).map((key) => {
    const text = localize("IRONTITHE.TwoKingdoms.Sheet.feet", { feet: figures[key].toLocaleString(game.i18n.lang) });
    const mph = key === "run" ? figures.runMph : key === "swim" ? figures.swimMph : undefined;
    return {
      key,
      name: localize(`IRONTITHE.TwoKingdoms.Distance.${key}`),
      note: mph === undefined ? undefined : localize("IRONTITHE.TwoKingdoms.Sheet.mph", { mph }),
      figures: [{ id: key, text, tip: localize(`IRONTITHE.TwoKingdoms.DistanceTip.${key}`, slots) }],
    };
  });
}

export const SHEET: SheetPlan = {
  summary(sheet) {
    const hero = heroOn(sheet);
    const fortitude = fortitudeOf(hero);
    const wounds = WOUNDS.flatMap((wound) =>
      hasCondition(hero, wound) ? { label: woundLabel(wound), value: gradeOf(wound) * (hero.stacks[wound] ?? 0) } : [],
    );
    return {
      subtitle: localize("IRONTITHE.TwoKingdoms.name"),
      fate: isOut(hero)
        ? localize("IRONTITHE.TwoKingdoms.Sheet.out")
        : hasCondition(hero, "disabled")
          ? localize("IRONTITHE.TwoKingdoms.Status.disabled")
          : undefined,
      poolTips: { breath: sourcesOf(termsOf(hero, "breath")), fortune: sourcesOf(termsOf(hero, "fortune")) },
      stats: [
        figure("fortitude", coinsIn(fortitude), fortitude.parts),
        figure("penalty", penaltyOf(hero), wounds),
        figure("limit", totalOf(hero, "fortitude"), termsOf(hero, "fortitude")),
      ],
      // While ranks are being typed, the budgets must stay in view.
      sections: [sheet.editing ? budgets(hero, true) : section("distances", distanceRows(hero))],
    };
  },
  tabs: [
    { id: "actions", label: "IRONTITHE.Sheet.Tab.actions", page: actionsPage },
    { id: "skills", label: "IRONTITHE.Sheet.Tab.skills", page: skillsPage },
    { id: "powers", label: "IRONTITHE.TwoKingdoms.Section.twoKingdomsTalent", page: talentsPage },
    { id: "gear", label: "IRONTITHE.Sheet.Tab.gear", page: gearPage },
  ],
  barTabs: {
    "IRONTITHE.TwoKingdoms.Section.twoKingdomsTalent": ["twoKingdomsTalent"],
    "IRONTITHE.TwoKingdoms.Section.grappling": ["grappling"],
    "IRONTITHE.TwoKingdoms.Section.breath": ["breath"],
    "IRONTITHE.Bar.Group.skills": ["tiles", "skills"],
    "IRONTITHE.Bar.Group.other": ["twoKingdomsWeapon", "harm"],
  },
  commands: {
    equip(sheet, target) {
      const item = sheet.itemAt(target);
      return item && write(item, { "system.equipped": !(item.system as { equipped?: boolean }).equipped });
    },
  },
  edits: {
    skill: ({ actor }, { value, dataset: { what = "" } }) => write(actor, { [`system.skills.${what}`]: value }),
  },
};
