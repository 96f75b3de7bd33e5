// The Breath page: Peak Actions, fatigue and rest, and the Trial.
import { counterOf } from "../../../table/engine/state.ts";
import { sumOf } from "../../../table/engine/lists.ts";
import { localizeText } from "../../../table/i18n.ts";
import { signed } from "../../../table/parts.ts";
import type { Page } from "../../../table/rulesets/sheet-plan.ts";
import { explained, type Section } from "../../../table/sheets/rows.ts";
import { modelOf, stylesOf } from "../fighters.ts";
import { feeOf, lightnessOf } from "../rules/breath.ts";
import { restNeeded } from "../rules/fatigue.ts";
import type { Fighter } from "../rules/fighter.ts";
import { isPeaking, windOf } from "../rules/form.ts";
import { hasEndurance, reserveOf } from "../rules/maximum.ts";
import { speedParts } from "../rules/numbers.ts";
import { COURSE, SILVER } from "../actions/deep-breath.ts";
import { FAST_DAYS } from "../actions/trial.ts";
import { surgeRow } from "./combat.ts";
import { actionRow, section, sheetText } from "./words.ts";

function trialSection(who: Fighter): Section {
  const day = counterOf(who, "trialDays");
  const rows = [
    actionRow("trialFast", 0, { spent: day >= FAST_DAYS, figures: [{ id: "days", text: `${day} / ${FAST_DAYS}` }] }),
    actionRow("trialDuel", 0, { spent: day < FAST_DAYS }),
  ];
  const leave = day > 0 ? [actionRow("trialLeave")] : [];
  return section("trial", [...(hasEndurance(who, who.counters) ? [] : rows), ...leave], {
    empty: sheetText("trialDone"),
  });
}

function trainingSection(who: Fighter): Section {
  const silver = counterOf(who, SILVER);
  const field = { label: sheetText("silver"), value: silver, change: SILVER, short: true };
  const figures = [{ id: "cost", text: sheetText("course", COURSE) }];
  return section("training", [
    actionRow("deepBreath", 0, { figures, spent: who.fighting || silver < COURSE.price }),
    { key: SILVER, name: field.label, field },
  ]);
}

export function breathPage(actor: Actor.Implementation, who: Fighter): Page {
  const model = modelOf(actor);
  const figure = (id: string, text: string | number) => ({
    id,
    label: sheetText(id),
    text,
    tip: sheetText(`${id}Tip`),
  });
  const running = speedParts(who, true);
  const unearned = model.reserve !== reserveOf(model, stylesOf(actor), who.counters);
  const peaks = [
    surgeRow(who),
    actionRow("forceMove", isPeaking(who) ? 0 : feeOf(who)),
    ...(who.style?.specials.vortex ? [actionRow("keepMoving")] : []),
  ];
  const fatigue = [
    actionRow("endurance", 0, { spent: windOf(who) === "fresh" }),
    actionRow("task"),
    actionRow("rest", 0, {
      note: sheetText("restNote", { needed: localizeText(restNeeded(who)) }),
      spent: who.fighting,
    }),
    actionRow("newDay", 0, { spent: who.fighting }),
  ];
  return {
    fields: ["load", "endurance", "reserve", "deepBreath", "persistence"],
    sections: [
      section("peaks", peaks, {
        figures: [
          explained("run", "IRONTITHE.WeaponMastery.Sheet.run", sumOf(running), running),
          figure("load", who.load),
          ...(lightnessOf(who) > 0 ? [figure("light", signed(lightnessOf(who)))] : []),
          figure("fee", feeOf(who)),
        ],
      }),
      section("fatigue", fatigue, {
        figures: [figure("skill", sheetText(hasEndurance(who, who.counters) ? "yes" : "no"))],
      }),
      trainingSection(who),
      trialSection(who),
      ...(unearned
        ? [section("warnings", [{ key: "reserve", name: sheetText("reserve"), note: sheetText("unearned") }])]
        : []),
    ],
  };
}
