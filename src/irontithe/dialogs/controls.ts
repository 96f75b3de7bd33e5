// What the dialog asks about each kind of action.
import type { Control } from "../../table/dialog/form.ts";
import { localizeLabel } from "../../table/i18n.ts";
import { nameOf, type Subject } from "../../table/subjects.ts";
import { modelOf } from "../actions/enlist.ts";
import { house } from "../house.ts";
import { definitionsOf } from "../models/definitions.ts";
import { type FighterModel, fighterModelOf } from "../models/fighter-model.ts";
import type { SkillModel } from "../models/items/learnt.ts";
import { SpellModel } from "../models/items/spell.ts";
import { WeaponModel } from "../models/items/weapon.ts";
import type { HeldAbility } from "../rules/abilities/ability.ts";
import { counterOf } from "../rules/fighter.ts";
import { questionsFor } from "../rules/procedures/questions.ts";
import { type Spell, usefulEnhancements } from "../rules/magic/spells.ts";
import { valueOf } from "../rules/character/stats.ts";
import { characteristicLabel, CHARACTERISTICS } from "../rules/terms.ts";
import { canPair, unloadedCounter, type Weapon } from "../rules/combat/weapons.ts";

const word = (name: string) => `IRONTITHE.Dialog.${name}`;
const blank = (name: string) => ({ id: "", label: word(name) });
const named = (name: string) => ({ id: name, label: name });
const byId = ({ id, name }: Weapon) => ({ id, label: name });

const DV: Control = { name: "dv", label: word("Dv"), kind: "number" };

const someTarget = (creature: boolean) => (targets: readonly Subject[]) =>
  targets.some(({ actor }) => fighterModelOf(actor)?.fighter.creature === creature);

export function testControls(skill?: SkillModel): Control[] {
  const defences = definitionsOf("skill")
    .map(({ system }) => system as unknown as SkillModel)
    .filter((one) => one.skill.use !== "passive")
    .map(({ key, parent }) => ({ id: key, label: parent.name }))
    .toSorted((a, b) => a.label.localeCompare(b.label));
  const characteristics = CHARACTERISTICS.map((id) => ({ id, label: characteristicLabel(id) }));
  const studied = skill?.pick === "field" ? [...new Set(skill.choices)].map(named) : [];
  const fields = [...studied, named(localizeLabel(word("OtherField")))];
  return [
    { ...DV, hint: word("DvHint") },
    ...(studied.length > 0 ? [{ name: "field", label: word("Field"), kind: "choice", choices: fields } as const] : []),
    {
      name: "tn",
      label: word("Tn"),
      hint: word("TnHint"),
      kind: "number",
      initial: house().defaultTn,
      applies: someTarget(true),
    },
    {
      name: "resistSkill",
      label: word("ResistSkill"),
      kind: "choice",
      choices: [blank("Usual"), ...characteristics, ...defences],
      applies: someTarget(false),
    },
  ];
}

function hasPartner(model: FighterModel, weapon: Weapon): boolean {
  const held = model.owned(WeaponModel).filter(({ equipped }) => equipped);
  return (
    weapon.category !== "natural" &&
    held.some((other) => (other.weapon.id !== weapon.id || other.quantity > 1) && canPair(other.weapon, weapon))
  );
}

export function attackControls(model: FighterModel, weapon: Weapon): Control[] {
  const flag = (name: string, label: string, applies?: Control["applies"], hint = label): Control => ({
    name,
    label: word(label),
    hint: word(`${hint}Hint`),
    kind: "flag",
    applies,
  });
  const aimed = (targets: readonly Subject[]) => targets.length > 0;
  const unarmed = weapon.category === "unarmed";
  return [
    flag("ambush", "Ambush", aimed),
    !weapon.ranged && flag("backstab", "Backstab", aimed),
    (unarmed || hasPartner(model, weapon)) &&
      flag("offHand", unarmed ? "ExtraUnarmed" : "OffHand", undefined, "OffHand"),
    !weapon.area && flag("disarm", "Disarm", aimed),
  ].filter((control) => control !== false);
}

export function groupControls(attackers: readonly Subject[]): Control[] {
  const weapons = attackers.map((attacker, place): Control => ({
    name: `weapons.${place}`,
    label: nameOf(attacker),
    kind: "choice",
    choices: [blank("BestWeapon"), ...modelOf(attacker).weapons.map(byId)],
  }));
  return [...weapons, { name: "repeat", label: word("Repeat"), kind: "flag", wide: true }];
}

export const castControls = (spell: Spell): Control[] =>
  usefulEnhancements(spell).map((name) => ({
    name: `enhancements.${name}`,
    label: `IRONTITHE.Enhancement.${name}.name`,
    hint: `IRONTITHE.Enhancement.${name}.hint`,
    kind: "stepper",
    initial: 0,
    min: 0,
    max: 99,
  }));

function procedureChoice(model: FighterModel, { procedure }: HeldAbility): Control[] {
  const { weapons, fighter } = model;
  if (procedure === "hold") {
    const names = [...weapons, ...model.owned(SpellModel).map(({ spell }) => spell.ability)].map(({ name }) => name);
    const choices = [...[...new Set(names)].map(named), blank("AnyAction")];
    return [{ name: "answers.action", label: word("Held"), kind: "choice", wide: true, choices }];
  }
  const unloaded = procedure === "reload" ? weapons.filter((one) => counterOf(fighter, unloadedCounter(one)) > 0) : [];
  if (unloaded.length === 0) return [];
  return [{ name: "answers.weapon", label: word("Weapon"), kind: "choice", choices: unloaded.map(byId) }];
}

export function actControls(model: FighterModel, ability: HeldAbility): Control[] {
  const { fighter } = model;
  const { test, tn, points } = ability;
  const dv = { ...DV, placeholder: tn ? valueOf(tn, fighter, house(), points) : house().defaultTn };
  return [
    ...(test === "dv" ? [dv] : []),
    ...procedureChoice(model, ability),
    ...questionsFor(ability, fighter).map(({ key, ...question }) => ({ ...question, name: `answers.${key}` })),
  ];
}
