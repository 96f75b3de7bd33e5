// The sidebar: defences, and what the actor's state calls for.
import { counterOf, effectOf, hasCondition } from "../../../table/engine/state.ts";
import { localize, localizeLabel } from "../../../table/i18n.ts";
import { signed } from "../../../table/parts.ts";
import type { SheetPlan } from "../../../table/rulesets/sheet-plan.ts";
import type { Row } from "../../../table/sheets/rows.ts";
import { pointsOf } from "../advancement.ts";
import { beyondMaster } from "../rules/buying.ts";
import { CASTING, defenceOf, whyPassive } from "../rules/combat/defences.ts";
import { BELOW, isOverwhelmed } from "../rules/combat/harm.ts";
import { heldBy, isLoaded } from "../rules/combat/weapons.ts";
import { type Fighter, isDown } from "../rules/fighter.ts";
import { isDying } from "../rules/health.ts";
import { workOf } from "../rules/magic/consumables.ts";
import { DEFENCES, term } from "../rules/terms.ts";
import { tickOf } from "../rules/time.ts";
import { fighterFor, modelOf } from "../traits.ts";
import { weaponRow } from "./arms.ts";
import { actionRow, figure, section, sheetFighter, totalled, sheetText } from "./parts.ts";

function pressing(who: Fighter): Row[] {
  const spell = effectOf(who, CASTING)?.spell;
  const unloaded = heldBy(who).filter((weapon) => !isLoaded(who, weapon));
  return [
    ...(isDying(who) ? [actionRow("stabilise")] : []),
    ...(hasCondition(who, "bleeding") ? [actionRow("bleed")] : []),
    ...(hasCondition(who, "prone") ? [actionRow("stand")] : []),
    ...(workOf(who).length > 0 ? [actionRow("finishWork")] : []),
    ...(spell
      ? [actionRow("cast", { name: sheetText("release", { name: spell.name }), use: { kind: "cast", what: spell.id } })]
      : []),
    ...unloaded.map(({ id, name }) =>
      actionRow("reload", { key: `reload ${id}`, note: name, use: { kind: "reload", what: id } }),
    ),
  ];
}

function fateOf(who: Fighter): string {
  if (isDown(who))
    return sheetText(isDying(who) ? "dyingAt" : "stableAt", {
      hp: counterOf(who, BELOW) ? signed(-counterOf(who, BELOW)) : 0,
    });
  if (isOverwhelmed(who)) return localize(term("overwhelming"));
  return (who.pools.fatigue ?? 0) > (who.maxima.fatigue ?? 0) ? sheetText("overLimit") : "";
}

export const summary: SheetPlan["summary"] = (sheet) => {
  const who = sheetFighter(sheet);
  const passive = whyPassive(who);
  const ready = [...pressing(who), ...heldBy(who).map((weapon) => ({ ...weaponRow(sheet, who, weapon), figures: [] }))];
  const subtitle = [
    sheetText("level", { level: who.level }),
    ...(who.foe ? [] : [sheetText("apLeft", pointsOf(sheet.actor))]),
  ];
  const { keeper } = modelOf(sheet.actor);
  const beyond = keeper ? beyondMaster(who, fighterFor(keeper.parent)) : [];
  if (beyond.length > 0)
    subtitle.push(sheetText("beyondMaster", { what: beyond.map((one) => localizeLabel(one)).join(", ") }));
  if (passive) subtitle.push(sheetText("usesPassive", { why: term(passive) }));
  return {
    subtitle: subtitle.join(" · "),
    fate: fateOf(who),
    poolTips: { hp: sheetText(who.master ? "halfHp" : "typed"), fatigue: sheetText("limitTip") },
    stats: [
      ...DEFENCES.map((id) => totalled(id, defenceOf(who, id))),
      figure("tc", who.fighting ? tickOf(who) : "–", { tip: sheetText("tcTip") }),
    ],
    sections: ready.length > 0 ? [section("ready", ready)] : [],
  };
};
