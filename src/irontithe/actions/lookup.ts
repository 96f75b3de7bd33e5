// Finds the skill, weapon, spell or ability that a macro or a sheet names: by document, id, slug or name in any case.
import { normaliseName } from "../../table/engine/input.ts";
import { Refusal } from "../../table/engine/text.ts";
import { localizeLabel } from "../../table/i18n.ts";
import { systemOf } from "../../table/narrow.ts";
import { findNamed } from "../../table/rulesets/items.ts";
import { definitionsOf } from "../models/definitions.ts";
import { type FighterModel, fighterModelOf, type Usable } from "../models/fighter-model.ts";
import { SkillModel } from "../models/items/learnt.ts";
import { secretOf } from "../models/items/secret.ts";
import { SpellModel } from "../models/items/spell.ts";
import { INTERRUPTS } from "../rules/abilities/ability.ts";
import { CIRCUMSTANCES } from "../rules/character/circumstances.ts";
import type { Weapon } from "../rules/combat/weapons.ts";

function missing(kind: string, { parent }: FighterModel, what: string): never {
  throw new Refusal(`IRONTITHE.Refusal.Missing.${kind}`, { name: parent.name, what });
}

const calls = (wanted: string, id: string, ...names: (string | undefined)[]) =>
  id === wanted || names.some((name) => name && normaliseName(localizeLabel(name)) === normaliseName(wanted));

/** The first of these actors' own skills of that name, or else the shipped one, or else one in the world. */
export function findSkill(models: readonly FighterModel[], name: string): SkillModel | undefined {
  const owned = models.flatMap((model) => model.owned(SkillModel).map(({ parent }) => parent));
  const found =
    findNamed(owned, name) ?? findNamed(definitionsOf("skill"), name) ?? findNamed(game.items, name, "skill");
  return systemOf(found, SkillModel);
}

export function findWeapon(model: FighterModel, name: string): Weapon {
  const item = findNamed(model.parent.items.contents, name);
  const granted = model.granted.flatMap(({ ability, item: source }) => (source === item ? ability.id : []));
  const { weapons } = model;
  const weapon =
    weapons.find(({ id, name: label }) => calls(name, id, label)) ??
    weapons.find(({ id }) => id === item?.id || granted.includes(id));
  return weapon ?? missing("weapon", model, name);
}

export function findSpell(model: FighterModel, name: string): SpellModel {
  return systemOf(findNamed(model.parent.items, name, "spell"), SpellModel) ?? missing("spell", model, name);
}

/** The name under which a held weapon or spell will be known when it fires. Anything else stays as it was typed. */
export function findHeld(model: FighterModel, name: string): string {
  const spells = model.owned(SpellModel).map(({ spell }) => spell.ability);
  return [...model.weapons, ...spells].find(({ id, name: label }) => calls(name, id, label))?.name ?? name;
}

/** Two abilities of one name are told apart by their source, as in "Stamina: Second Wind". */
const goesBy =
  (name: string) =>
  ({ ability, item }: Usable) =>
    calls(name, ability.id, ability.name, ability.slug, item && `${item.name} ${ability.name}`);

/** Says how an ability that is not clicked is used instead, or what would unlock it. */
function refuseUnclicked(model: FighterModel, wanted: string): void {
  const held = model.granted.find(goesBy(wanted))?.ability;
  if (held) {
    const offered = INTERRUPTS.some((one) => one === held.moment);
    const way = held.moment === "boost" ? "boost" : offered ? "interrupt" : "automatic";
    throw new Refusal(`IRONTITHE.Refusal.Unclicked.${way}`, { what: held.name });
  }
  for (const skill of model.owned(SkillModel)) {
    const locked = skill.listAbilities().find(({ name }) => normaliseName(name) === normaliseName(wanted));
    if (!locked) continue;
    const slots = { name: model.parent.name, what: locked.name, rank: locked.rank ?? 1, source: skill.parent.name };
    throw new Refusal("IRONTITHE.Refusal.Unclicked.locked", slots);
  }
}

export function findAction(model: FighterModel, name: string): Usable {
  const { usable } = model;
  const items = usable.flatMap(({ item }) => item ?? []);
  const source = findNamed(items, name);
  // A renamed copy shares its original's slug, so a name outranks a slug.
  const found =
    usable.find(({ ability }) => ability.id === name) ??
    usable.find(({ ability }) => calls(name, ability.id, ability.name)) ??
    usable.find(goesBy(name)) ??
    usable.find(({ item }) => item && item === source);
  if (!found) refuseUnclicked(model, name);
  return found ?? missing("action", model, name);
}

/** An ability's id spells its true name, and players can read their macros. So one of an unidentified item goes by the item's id. */
export function discreetName(actor: Actor.Implementation, id: string): string {
  const model = fighterModelOf(actor);
  const usable = model?.usable ?? [];
  const item = usable.find(({ ability }) => ability.id === id)?.item;
  if (!item?.id || !secretOf(item)?.unidentified) return id;
  const isFirst = usable.find((one) => one.item === item)?.ability.id === id;
  const isSecondAttack = item.type === "weapon" && model?.weapons.some((one) => one.id === id);
  if (!isFirst || isSecondAttack) throw new Refusal("IRONTITHE.Loot.NoMacro", { what: item.name });
  return item.id;
}

function switchesOf(model: FighterModel, name: string): string[] {
  const { modifiers, effects } = model.fighter;
  const extras = model.weapons.flatMap(({ extras: own = [] }) => own.map((ability) => ({ ability })));
  const abilities = [...model.granted, ...extras].filter(goesBy(name)).map(({ ability }) => ability.id);
  const named = [
    ...Object.values(modifiers).flat(),
    ...effects.flatMap((one) => one.modifiers ?? []),
    ...CIRCUMSTANCES,
  ].filter(({ id, label }) => calls(name, id, label) || abilities.some((one) => id.startsWith(`${one}.`)));
  return [...abilities, ...named.map(({ id }) => id)];
}

/** An id has a dot in it or starts in lower case. It may be a target's, so only a name is refused as unknown. */
const NAME = /^[A-Z][^.]*$/;

/** The ids that an entry of `on` or `off` stands for: a boost's, those of an ability's modifiers, or a toggle's. */
export function findSwitches(models: readonly FighterModel[], name: string): string[] {
  const ids = models.flatMap((model) => switchesOf(model, name));
  if (ids.length === 0 && models[0] && NAME.test(name)) missing("switch", models[0], name);
  return ids.length === 0 ? [name] : [...new Set(ids)];
}
