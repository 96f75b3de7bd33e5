// The sheet's sidebar: pools, conditions and effects, which stay in view on every tab.
import { localize, localizeLabel } from "../../../table/i18n.ts";
import { signed, sourcesOf } from "../../../table/parts.ts";
import { effectSections } from "../../../table/sheets/effects.ts";
import { barsOf, conditionsOf } from "../../../table/sheets/frame.ts";
import { byName, explained, type Figure, type Row } from "../../../table/sheets/rows.ts";
import { turnsText } from "../../../table/tokens/statuses.ts";
import { lastingIn } from "../../../table/actor-model.ts";
import { clockCounter } from "../../../table/engine/state.ts";
import { weaponImage } from "../../actions/attack.ts";
import { house } from "../../house.ts";
import { SpellModel } from "../../models/items/spell.ts";
import { REACTION } from "../../rules/abilities/price.ts";
import { usesLeft } from "../../rules/limits.ts";
import { explainAp, explainEssence, explainWounds } from "../../rules/character/derive.ts";
import { explain } from "../../rules/character/stats.ts";
import { movementAllowance } from "../../rules/combat/movement.ts";
import { UNARMED } from "../../rules/combat/weapons.ts";
import { CONDITION_NAMES, conditionLabel, CONDITIONS } from "../../rules/conditions/conditions.ts";
import { canReact, type Fighter, isGone, isOverwhelmed, stacksOf, type TimedEffect } from "../../rules/fighter.ts";
import { fateOf, isDown } from "../../rules/wounds/fallen.ts";
import { conditionBehind } from "../../tokens/lasting.ts";
import { basicRows, sectionOf } from "./actions.ts";
import { isStowed } from "../../models/items/equipped.ts";
import { attackFigures } from "./figures.ts";
import type { Scope } from "./scope.ts";
import { INSETS } from "./templates.ts";

const MOST_PIPS = 12;

function bars({ model, fighter, ctx }: Scope): object[] {
  const wounds = sourcesOf(explainWounds(fighter).parts);
  const essence = sourcesOf(explainEssence(fighter, ctx.house).parts);
  const gauges = model.gauges.filter(({ key }) => key !== "ap");
  return barsOf(gauges, { wounds, essence });
}

function actionPoints({ model, fighter, ctx }: Scope): object {
  const { value, max } = model.pools.ap;
  const pips = Array.from({ length: Math.min(MOST_PIPS, Math.max(value, max)) }, (_, place) => ({
    full: place < value,
    // The last full pip is spent by a click; any other sets AP to its own number.
    sets: place + 1 === value ? place : place + 1,
  }));
  return { value, max, pips, tip: sourcesOf(explainAp(fighter, ctx.house).parts) };
}

function stats(fighter: Fighter): Figure[] {
  const sums = {
    defense: explain("defense", fighter),
    physical: explain("mitigation", fighter, ["physical"]),
    magical: explain("mitigation", fighter, ["magical"]),
    movement: movementAllowance(fighter),
    initiative: explain("initiative", fighter),
    resist: explain("resist", fighter),
  };
  return Object.entries(sums).map(([id, { total, parts }]) =>
    explained(id, `IRONTITHE.Sheet.Stat.${id}`, ["initiative", "resist"].includes(id) ? signed(total) : total, parts),
  );
}

function fate(fighter: Fighter): string {
  if (isGone(fighter)) return localize(`IRONTITHE.Sheet.Fate.${fighter.creature ? "defeated" : "dead"}`);
  if (!isDown(fighter)) return "";
  const { state = "collapsed", turns = 0 } = fateOf({ house: house() }, fighter) ?? {};
  return localize(`IRONTITHE.Sheet.Fate.${state}`, { turns });
}

function termOf(effect: TimedEffect): string {
  if (effect.sustains) return localize("IRONTITHE.Sheet.Upkeep", { ap: effect.sustains.upkeep });
  return turnsText(effect.turns);
}

function ready(scope: Scope): Row[] {
  const { model, actor } = scope;
  const inHand = model.weapons.filter((weapon) => weapon !== UNARMED && !isStowed(actor.items.get(weapon.id)));
  const attacks = (inHand.length > 0 ? inHand : [UNARMED]).map((weapon) => ({
    key: `attack ${weapon.id}`,
    name: localizeLabel(weapon.name),
    img: weaponImage(model, weapon),
    use: { kind: "attack", what: weapon.id },
    figures: attackFigures(scope, weapon)
      .slice(0, 1)
      .map((toHit) => ({ ...toHit, label: undefined })),
  }));
  const spells = model.owned(SpellModel).map(({ parent: { id, name, img }, tn }) => ({
    key: `cast ${id ?? ""}`,
    name,
    img,
    use: { kind: "cast", what: id ?? "" },
    figures: [{ id: "tn", label: localize("IRONTITHE.Against.tn"), text: tn }],
  }));
  return [...attacks, ...spells.sort(byName)];
}

export function sidebarView(scope: Scope): object {
  const { sheet, actor, fighter } = scope;
  const conditions = CONDITION_NAMES.map((key) => ({
    key,
    name: localize(conditionLabel(key)),
    stacks: stacksOf(fighter, key),
    stacking: CONDITIONS[key].stacks,
  }));
  const { conditions: held, picker } = conditionsOf(sheet, conditions);
  const overwhelmed = {
    key: "overwhelmed",
    name: localize("IRONTITHE.Condition.overwhelmed"),
    derived: true,
    cause: fighter.overwhelmed ? "" : localize("IRONTITHE.Sheet.Derived"),
  };
  const state = canReact(fighter) ? (usesLeft(fighter, "turn", REACTION, 1) > 0 ? "ready" : "spent") : "barred";
  return {
    img: actor.img,
    fate: fate(fighter),
    bars: bars(scope),
    inset: INSETS.points,
    ap: actionPoints(scope),
    reaction: { state, label: localize(`IRONTITHE.Sheet.Reaction.${state}`) },
    stats: stats(fighter),
    conditions: [...held, ...(isOverwhelmed(fighter) ? [overwhelmed] : [])],
    picker,
    effects: lastingIn(fighter, clockCounter("turn"))
      .filter((effect) => !conditionBehind(effect))
      .map((effect) => ({
        id: effect.id,
        name: localizeLabel(effect.label),
        note: effect.note,
        term: termOf(effect),
      })),
    // A creature's attacks and spells are in view already.
    sections: [
      ...effectSections(sheet),
      fighter.creature ? sectionOf("basic", basicRows(scope)) : sectionOf("ready", ready(scope)),
    ],
  };
}
