// Rows for all that an actor can do: attacks, abilities, basic actions and reactions.
import { localize, localizeLabel, optionsFor } from "../../../table/i18n.ts";
import {
  byName,
  expanderFor,
  type Figure,
  itemRow,
  type Row,
  type Section,
  sectionsUnder,
} from "../../../table/sheets/rows.ts";
import { iconPath } from "../../../table/system.ts";
import { weaponImage } from "../../actions/attack.ts";
import { quantityOf } from "../../actions/loot.ts";
import { type HeldAbility, INTERRUPTS } from "../../rules/abilities/ability.ts";
import { BASIC_ACTIONS } from "../../rules/abilities/basic-actions.ts";
import { hasUse } from "../../rules/abilities/costs.ts";
import { needsDrawing } from "../../rules/combat/wielding.ts";
import { COUNTER_CAST, COUNTER_CAST_LABEL, knownDisciplines, STANCE } from "../../rules/magic/counter-cast.ts";
import { holds } from "../../rules/character/stats.ts";
import { reloads, type Weapon } from "../../rules/combat/weapons.ts";
import { apFigure, attackFigures, costFigures } from "./figures.ts";
import type { Scope } from "./scope.ts";

export const sectionOf = sectionsUnder("IRONTITHE.Sheet.Section");

export const hasRows = ({ rows }: Section): boolean => rows.length > 0;

function countOf(item: Item.Implementation | undefined): Figure[] {
  const quantity = item && quantityOf(item);
  return quantity === undefined ? [] : [{ id: "left", text: `×${quantity}`, warns: quantity === 0 }];
}

/** What a weapon's row shows, whichever item it is filed under. */
export function attackTerms(scope: Scope, weapon: Weapon): Pick<Row, "use" | "figures" | "note" | "spent"> {
  const { actor, fighter } = scope;
  const { id, ability, ranged, range } = weapon;
  const uses = ability ? costFigures(scope, ability).filter((figure) => figure.id === "uses") : [];
  const supply = countOf(actor.items.get(weapon.consumes ?? ability?.consumes ?? ""));
  return {
    use: { kind: "attack", what: id },
    note: localize(`IRONTITHE.Sheet.${ranged ? "Range" : "Reach"}`, { feet: range }),
    spent: ability && !hasUse(fighter, ability),
    figures: [...supply, ...uses, ...attackFigures(scope, weapon), apFigure(weapon.ap)],
  };
}

/** A row that opens to the ability's own text. */
export function abilityRow({ sheet }: Scope, { id, name: label, img, text }: HeldAbility, terms: Partial<Row>): Row {
  const [key, name] = [`ability ${id}`, localizeLabel(label)];
  const detail = text && sheet.expanded.has(key) ? { text: localizeLabel(text) } : undefined;
  return { key, name, img, expander: text && expanderFor(name), detail, ...terms };
}

export function actionTerms(scope: Scope, ability: HeldAbility): Pick<Row, "use" | "figures" | "spent"> {
  return {
    use: { kind: "act", what: ability.id },
    spent: !hasUse(scope.fighter, ability),
    figures: [...countOf(scope.actor.items.get(ability.consumes ?? "")), ...costFigures(scope, ability)],
  };
}

export async function weaponRow(scope: Scope, weapon: Weapon): Promise<Row> {
  const { sheet, actor, model } = scope;
  const terms = attackTerms(scope, weapon);
  if (weapon.ability) return abilityRow(scope, weapon.ability, terms);
  const item = actor.items.get(weapon.id);
  const key = `attack ${weapon.id}`;
  if (item) return itemRow(sheet, item, { key, ...terms });
  return { key, name: localizeLabel(weapon.name), img: weaponImage(model, weapon), ...terms };
}

export const isReaction = ({ moment }: HeldAbility): boolean => INTERRUPTS.some((one) => one === moment);

/** The choice of standing answer. */
export function standingField({ fighter }: Scope, { id, name }: HeldAbility): Row["field"] {
  return {
    change: "standing",
    what: id,
    label: localize("IRONTITHE.Sheet.Standing", { name }),
    value: fighter.standing[id] ?? "ask",
    options: optionsFor(["ask", "always", "never"], "IRONTITHE.Standing"),
  };
}

export function reactionRow(scope: Scope, ability: HeldAbility): Row {
  return abilityRow(scope, ability, {
    note: localize(`IRONTITHE.Ability.Moment.${ability.id === COUNTER_CAST ? "counter" : ability.moment}`),
    spent: !hasUse(scope.fighter, ability),
    figures: costFigures(scope, ability),
    field: standingField(scope, ability),
  });
}

/** Counter-Cast as an ability, for one who can cast. */
export function counterCast({ fighter }: Scope): HeldAbility[] {
  const terms = { id: COUNTER_CAST, slug: COUNTER_CAST, name: COUNTER_CAST_LABEL, text: "IRONTITHE.Sheet.CounterCast" };
  return knownDisciplines(fighter).length > 0 ? [{ ...terms, img: iconPath("magic-swirl"), moment: "declared" }] : [];
}

/** The basic actions that make sense just now. */
export function basicRows(scope: Scope): Row[] {
  const { fighter, model } = scope;
  const useful: Partial<Record<string, boolean>> = {
    [STANCE]: knownDisciplines(fighter).length > 0,
    aim: model.weapons.some(({ ranged }) => ranged),
    reload: model.weapons.some(reloads),
  };
  // One that depends on its target may be wanted for anyone.
  const isTimely = ({ when }: HeldAbility) =>
    when?.includes("other:") === true || holds(when, { self: fighter, tags: [] });
  const open = BASIC_ACTIONS.filter((ability) => useful[ability.id] !== false && isTimely(ability));
  return open.map((ability) => ({
    key: `ability ${ability.id}`,
    name: localize(ability.name),
    hint: localize(ability.text ?? ""),
    ...actionTerms(scope, ability),
  }));
}

export async function actionsView(scope: Scope) {
  const { model, fighter } = scope;
  const { weapons, usable } = model;
  const clicked = usable.filter(({ ability, item }) => item && !weapons.some(({ id }) => id === ability.id));
  const rowsOf = (ofGear: boolean) =>
    clicked
      .filter(({ ability, item }) => (Boolean(ability.consumes) || item?.type === "gear") === ofGear)
      .map(({ ability, item }) => {
        const note = item?.name === ability.name ? undefined : item?.name;
        return abilityRow(scope, ability, { note, ...actionTerms(scope, ability) });
      })
      .sort(byName);
  const reactions = [...fighter.abilities.filter(isReaction), ...counterCast(scope)];
  const attacks = await Promise.all(weapons.map((weapon) => weaponRow(scope, weapon)));
  const { grip } = model;
  const stowed = attacks.filter((_, place) => weapons[place] && needsDrawing(grip, weapons[place]));
  const sections = [
    sectionOf(
      "attacks",
      attacks.filter((row) => !stowed.includes(row)),
    ),
    sectionOf("basic", basicRows(scope), { dense: true }),
    sectionOf("abilities", rowsOf(false)),
    sectionOf("reactions", reactions.map((ability) => reactionRow(scope, ability)).sort(byName)),
    sectionOf("usable", rowsOf(true)),
    sectionOf("stowed", stowed.sort(byName)),
  ];
  return { sections: sections.filter(hasRows) };
}
