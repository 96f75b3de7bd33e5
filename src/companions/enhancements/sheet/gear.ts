// The Gear page: weapons, armour, spells, beasts, and the figures that are seldom changed.
import { recordOf } from "../../../table/engine/lists.ts";
import { localize } from "../../../table/i18n.ts";
import { signed } from "../../../table/parts.ts";
import type { Page } from "../../../table/rulesets/sheet-plan.ts";
import type { TableActorSheet } from "../../../table/sheets/actor-sheet.ts";
import { adders, itemRow, type Row } from "../../../table/sheets/rows.ts";
import { actorAt, uuidOf } from "../../../table/subjects.ts";
import { ArmourModel } from "../items.ts";
import type { Fighter } from "../rules/fighter.ts";
import { goldOf } from "../rules/purse.ts";
import { DAMAGE_TYPES, HANDS, SPEEDS, term } from "../rules/terms.ts";
import { modelOf } from "../traits.ts";
import { consumableRow, spellFigures, weaponFigures } from "./arms.ts";
import { button, figure, section, sheetFighter, sheetText } from "./parts.ts";

const TYPED = [
  ...["load", "faith", "element", "weakness", "small", "undead", "unsteady", "dyingDc", "boon"],
  ...["shortHp", "shortFatigue", "nightHp", "nightFatigue"].map((key) => `rests.${key}`),
];

/** A master must be an actor of the world. A mount may be a token's. */
function bondRow({ actor, playable }: TableActorSheet, key: "master" | "mount"): Row {
  const value = modelOf(actor)[key];
  const tokens = key === "mount" ? (canvas.scene?.tokens.contents.flatMap((token) => token.actor ?? []) ?? []) : [];
  const others = [...game.actors, ...tokens].filter(
    (one) => one.type === actor.type && one !== actor && (one.isOwner || uuidOf(one) === value),
  );
  const options = { "": sheetText("nobody"), ...Object.fromEntries(others.map((one) => [uuidOf(one), one.name])) };
  const name = sheetText(key);
  const note = [playable ? "" : actorAt(value)?.name, key === "master" ? modelOf(actor).boon : ""].join(" ").trim();
  return { key, name, note, field: playable ? { label: name, value, options, change: "bond", what: key } : undefined };
}

function purseRow({ playable }: TableActorSheet, who: Fighter): Row {
  const [key, name, value] = ["purse", sheetText("purse"), goldOf(who)];
  return playable
    ? { key, name, field: { label: name, value, change: key, short: true } }
    : { key, name, figures: [{ id: key, text: value }] };
}

export async function gearPage(sheet: TableActorSheet): Promise<Page> {
  const { actor, editing, isEditable } = sheet;
  const who = sheetFighter(sheet);
  const rowsOf = <T extends { id: string }>(things: readonly T[], more: (thing: T) => Partial<Row>) =>
    Promise.all(
      things.flatMap((thing) =>
        [actor.items.get(thing.id) ?? []].flat().map((item) => itemRow(sheet, item, { key: thing.id, ...more(thing) })),
      ),
    );
  const hands = recordOf(HANDS, (hand) => localize(term(hand)));
  const weapons = await rowsOf(who.weapons, (weapon) => ({
    figures: weaponFigures(who, weapon).slice(0, 2),
    field: {
      label: sheetText("hand", { name: weapon.name }),
      value: weapon.hand,
      options: hands,
      change: "hand",
      what: weapon.id,
    },
  }));
  const owned = modelOf(actor)
    .owned(ArmourModel)
    .map((model) => ({ id: model.parent.id ?? "", model }));
  const armour = await rowsOf(owned, ({ model: { bonus, penalty, worn, parent } }) => ({
    figures: [figure("defence", signed(bonus)), ...(penalty ? [figure("armourPenalty", signed(-penalty))] : [])],
    buttons: isEditable ? [button("wear", "shirt", parent.name, { pressed: String(worn) })] : [],
    spent: !worn,
  }));
  const spells = await rowsOf(who.spells, (spell) => ({
    figures: spellFigures(who, spell),
    use: { kind: "cast", what: spell.id },
  }));
  const consumables = await rowsOf(who.consumables, (item) => consumableRow(sheet, item));
  const isOpen = editing && game.user.isGM;
  const speeds = SPEEDS.map((key): Row => {
    const [name, value] = [localize(term(key)), who.speeds[key]];
    return isOpen
      ? { key, name, field: { label: name, value, change: "speed", what: key, short: true } }
      : { key, name, figures: [{ id: key, text: value }] };
  });
  const pains = DAMAGE_TYPES.map((key): Row => {
    const field = {
      label: sheetText("rulesFor", { name: term(key) }),
      value: modelOf(actor).impairments[key],
      change: "impairment",
      what: key,
    };
    return { key, name: localize(term(key)), detail: { fields: [field] } };
  });
  const shelf = (id: string, rows: Row[], type: string) =>
    section(id, rows, { empty: sheetText("none"), buttons: adders(sheet, "enhancements", [type]) });
  return {
    fields: TYPED,
    sections: [
      shelf("weapons", weapons, "enhancementsWeapon"),
      shelf("armour", armour, "enhancementsArmour"),
      shelf("spells", spells, "enhancementsSpell"),
      ...(consumables.length > 0 ? [section("consumables", consumables)] : []),
      section("money", [purseRow(sheet, who)]),
      section("beasts", [bondRow(sheet, "mount"), bondRow(sheet, "master")]),
      section("speeds", speeds, { dense: true }),
      ...(editing ? [section("impairmentRules", pains)] : []),
    ],
  };
}
