// A creature's one-page stat block.
import { signed } from "../../../table/parts.ts";
import { plainText } from "../../../table/html.ts";
import { localize, localizeLabel } from "../../../table/i18n.ts";
import { notesOf } from "../../../table/sheets/notes.ts";
import { adders, byName, itemRow, proseOf, type Row, rowButton } from "../../../table/sheets/rows.ts";
import { stepOf } from "../../actions/scaling.ts";
import { CreatureModel } from "../../models/creature.ts";
import { CreatureAbilityModel } from "../../models/items/creature-ability.ts";
import { isStowed } from "../../models/items/equipped.ts";
import { MasteryModel, SkillModel } from "../../models/items/learnt.ts";
import type { HeldAbility } from "../../rules/abilities/ability.ts";
import { UNARMED, type Weapon } from "../../rules/combat/weapons.ts";
import { conditionLabel, isCondition } from "../../rules/conditions/conditions.ts";
import type { Tier } from "../../rules/terms.ts";
import * as actions from "./actions.ts";
import { costFigures } from "./figures.ts";
import { belongingsOf, gearRows } from "./gear.ts";
import { disciplineSections } from "./magic.ts";
import type { Scope } from "./scope.ts";
import { characteristics, plainRow, skillRow } from "./skills.ts";
import { idleWords } from "./words.ts";

/** The middle of the starter bestiary's figures. */
const TIER_FIGURES: Record<Tier, { wounds: number; ap: number }> = {
  minion: { wounds: 9, ap: 3 },
  standard: { wounds: 28, ap: 3 },
  elite: { wounds: 65, ap: 4 },
  boss: { wounds: 150, ap: 5 },
};

/** The usual figures of a creature's tier, if its Wounds are nearer to another tier's. They suit new characters only. */
export function tierOffer(actor: Actor.Implementation): { wounds: number; ap: number } | undefined {
  const system: object = actor.system;
  if (!(system instanceof CreatureModel) || system.strength > 0) return undefined;
  const distance = ({ wounds }: { wounds: number }) => Math.abs(Math.log(system._source.wounds.max / wounds));
  const usual = TIER_FIGURES[system.tier];
  return Object.values(TIER_FIGURES).some((other) => distance(other) < distance(usual)) ? usual : undefined;
}

function termsOf(scope: Scope, ability: HeldAbility, weapons: readonly Weapon[]): Partial<Row> {
  const weapon = weapons.find(({ id }) => id === ability.id);
  if (weapon) return actions.attackTerms(scope, weapon);
  if (ability.moment === "action") return actions.actionTerms(scope, ability);
  const field = actions.isReaction(ability) ? actions.standingField(scope, ability) : undefined;
  return { note: localize(`IRONTITHE.Ability.Moment.${ability.moment}`), figures: costFigures(scope, ability), field };
}

/** A row for each ability of an item, with its text in view. The first row also stands for the item. */
async function powerRows(scope: Scope, power: CreatureAbilityModel, weapons: Weapon[]): Promise<Row[]> {
  const { sheet, model } = scope;
  const { parent: item } = power;
  const abilities = model.granted.flatMap((one) => (one.item === item ? one.ability : []));
  const described = plainText(power.prose);
  const [first, ...rest] = abilities.map((ability): Row => {
    const { id, name, img, extras = [] } = ability;
    const text = [ability, ...extras].flatMap(({ text }) => (text && text !== described ? text : [])).join(" ");
    const detail = text ? { text } : undefined;
    return { key: `ability ${id}`, name: localizeLabel(name), img, detail, ...termsOf(scope, ability, weapons) };
  });
  const row = await itemRow(sheet, item, { key: `power ${item.id ?? ""}`, ...first, expander: undefined });
  if (power.prose) row.detail = { ...row.detail, prose: await proseOf(sheet, item) };
  return [row, ...rest];
}

function factsOf({ traits, immunities, fear, strength, temper, attitude, contests }: CreatureModel): object[] {
  const facts = {
    traits: traits.join(", "),
    immunities: immunities.map((one) => (isCondition(one) ? localize(conditionLabel(one)) : one)).join(", "),
    fear,
    strength,
    attitude: attitude !== "indifferent" && localize(`IRONTITHE.Attitude.${attitude}`),
    contests: contests === "roll" && localize("IRONTITHE.Contests.roll"),
    temper: temper !== "nearest" && localize(`IRONTITHE.Temper.${temper}`),
  };
  return Object.entries(facts).flatMap(([key, text]) =>
    text ? { label: localize(`IRONTITHE.Actor.FIELDS.${key}.label`), text } : [],
  );
}

export async function blockView(scope: Scope, creature: CreatureModel): Promise<object> {
  const { sheet, model } = scope;
  const { sectionOf, hasRows } = actions;
  const { weapons } = model;
  const owned = model.owned(CreatureAbilityModel).sort((a, b) => byName(a.parent, b.parent));
  const powers = (await Promise.all(owned.map((power) => powerRows(scope, power, weapons)))).flat();
  const natural = powers.filter(({ use }) => use?.kind === "attack");
  const held = weapons.filter((weapon) => !weapon.ability && (weapon !== UNARMED || weapons.length === 1));
  // As in the tracker, a stowed weapon is only loot to one who has a better attack.
  const drawn = held.filter(({ id }) => !isStowed(creature.parent.items.get(id)));
  const carried = natural.length + drawn.length > 0 ? drawn : held;
  const learnt = await Promise.all([
    ...model.owned(SkillModel).map((one) => skillRow(scope, one)),
    ...model.owned(MasteryModel).map((one) => plainRow(scope, one)),
  ]);
  const others = model.granted.flatMap(({ ability, item }) => (item.type === "ability" ? [] : ability));
  const borrowed = [
    ...others
      .filter(({ moment }) => moment === "action")
      .map((one) => actions.abilityRow(scope, one, termsOf(scope, one, weapons))),
    ...[...others.filter(actions.isReaction), ...actions.counterCast(scope)].map((one) =>
      actions.reactionRow(scope, one),
    ),
  ];
  const adding = (pack: string, types: string[]) => ({ buttons: sheet.editing ? adders(sheet, pack, types) : [] });
  const newAttack = rowButton("createItem", "plus", localize("IRONTITHE.Actor.NewAttack"), { action: "createAttack" });
  const step = stepOf(creature.parent);
  const scaled = step === 0 ? [] : [{ label: localize("IRONTITHE.Muster.Step"), text: signed(step) }];
  const tiles = characteristics(scope);
  const usual = sheet.editing && tierOffer(creature.parent);
  const sections = [
    sectionOf("attacks", [...natural, ...(await Promise.all(carried.map((one) => actions.weaponRow(scope, one))))], {
      buttons: sheet.editing ? [newAttack] : [],
    }),
    sectionOf("powers", [...powers.filter((row) => !natural.includes(row)), ...borrowed], adding("", ["ability"])),
    sectionOf("magic", [], adding("spells", ["spell"])),
    ...(await disciplineSections(scope)),
    sectionOf("skills", learnt),
    sectionOf("loot", await gearRows(scope, belongingsOf(scope)), adding("equipment", ["gear"])),
  ];
  return {
    facts: [...scaled, ...factsOf(creature)],
    warnings: sheet.editing && idleWords(creature.parent),
    tierOffer: usual && localize("IRONTITHE.Actor.TierOffer", { ...usual, tier: `IRONTITHE.Tier.${creature.tier}` }),
    tiles: sheet.editing || tiles.some(({ value }) => value !== 0) ? tiles : [],
    sections: sections.filter((section) => hasRows(section) || section.buttons?.length),
    notes: await notesOf(sheet),
  };
}
