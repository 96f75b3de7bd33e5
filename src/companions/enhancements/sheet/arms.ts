// The rows and figures of weapons and spells, which several pages show.
import { localize, localizeLabel } from "../../../table/i18n.ts";
import { signed, sourcesOf } from "../../../table/parts.ts";
import type { TableActorSheet } from "../../../table/sheets/actor-sheet.ts";
import type { Figure, Row } from "../../../table/sheets/rows.ts";
import { iconFor } from "../icons.ts";
import { attackBonus, damageBonus, isLoaded, sceneWith, speedOf } from "../rules/combat/weapons.ts";
import type { Consumable, Fighter, Spell, Weapon } from "../rules/fighter.ts";
import { fatigueFor } from "../rules/magic/cast.ts";
import { addGrants, grants, tallyOf } from "../rules/powers.ts";
import { term } from "../rules/terms.ts";
import { button, figure, totalled, sheetText } from "./parts.ts";

export const imageOf = ({ actor }: TableActorSheet, id: string, otherwise = id) =>
  actor.items.get(id)?.img ?? iconFor(otherwise);

function speedFigure(who: Fighter, weapon: Weapon): Figure {
  const [scene, speed] = [sceneWith(who, weapon), speedOf(who, weapon)];
  const shifts = grants(who, ["class"], scene).filter(({ amount }) => amount !== 0);
  const classes = shifts.map(({ power, amount }) => ({
    label: sheetText("classShift", { what: power.name }),
    value: amount,
  }));
  const parts = [
    { label: `${localize(term(speed))} ${who.speeds[speed]}`, value: 0 },
    ...classes,
    ...(addGrants(tallyOf(), who, ["sf"], scene).parts ?? []),
  ];
  return figure("speed", localize(term(speed)), { tip: sourcesOf(parts) });
}

export function weaponFigures(who: Fighter, weapon: Weapon): Figure[] {
  const damage = damageBonus(who, weapon);
  return [
    totalled("attack", attackBonus(who, weapon), true),
    { ...totalled("damage", damage), text: weapon.damage + (damage.total ? signed(damage.total) : "") },
    speedFigure(who, weapon),
  ];
}

export function weaponRow(sheet: TableActorSheet, who: Fighter, weapon: Weapon): Row {
  const { id, name, hand } = weapon;
  const [note, spent] = [hand === "off" ? localize(term(hand)) : "", !isLoaded(who, weapon)];
  return {
    key: id,
    name: localizeLabel(name),
    img: imageOf(sheet, id),
    note,
    spent,
    use: { kind: "attack", what: id },
    figures: weaponFigures(who, weapon),
  };
}

export const spellFigures = (who: Fighter, spell: Spell): Figure[] => [
  figure("fatigue", fatigueFor(who, spell)),
  figure("dc", spell.dc),
  figure("speed", spell.ticks || localize(term(spell.speed))),
];

export function spellRow(sheet: TableActorSheet, who: Fighter, spell: Spell): Row {
  const { id, name, damage } = spell;
  return {
    key: id,
    name,
    note: damage,
    img: imageOf(sheet, id, "cast"),
    use: { kind: "cast", what: id },
    figures: spellFigures(who, spell),
  };
}

export const consumableRow = (sheet: TableActorSheet, { id, name, form, charges, quantity }: Consumable): Row => ({
  key: id,
  name,
  note: localize(term(form)),
  img: imageOf(sheet, id, form),
  use: { kind: "consume", what: id },
  spent: quantity === 0,
  figures: [...(charges > 0 ? [figure("charges", charges)] : []), figure("quantity", quantity)],
  buttons: sheet.playable && quantity > 0 ? [button("give", "hand-holding", name, { what: id })] : [],
});
