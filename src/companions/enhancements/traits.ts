// Reads an actor's documents into what the rules take.
import { fieldsOf } from "../../table/engine/lists.ts";
import { requireSystem } from "../../table/narrow.ts";
import { participantOf } from "../../table/rulesets/pooled-participant.ts";
import { type Subject, uuidOf } from "../../table/subjects.ts";
import { changedSpeeds, EnhancedModel } from "./actor.ts";
import { ArmourModel, EntryModel, SpellModel, WeaponModel } from "./items.ts";
import { type Rank, ranksOf } from "./rules/buying.ts";
import type { Fighter, Power, Traits } from "./rules/fighter.ts";
import { giftsOf } from "./rules/powers.ts";
import { DAMAGE_TYPES } from "./rules/terms.ts";
import { DEFAULT_SPEEDS } from "./rules/time.ts";
import { readRanks, readRules } from "./rules/vocabulary.ts";

export const modelOf = (actor: Actor.Implementation) => requireSystem(actor, EnhancedModel);

export const entryOf = (item: Item.Implementation) => requireSystem(item, EntryModel);

/** An entry that a GM has written goes by its name. */
export const slugOf = ({ slug, parent }: EntryModel): string => slug || parent.name.toLowerCase().replace(/\s+/g, "-");

export const heldRanks = (entry: EntryModel): Rank[] => ranksOf(entry).slice(0, entry.rank);

export const titleOf = ({ parent: { name }, subject }: EntryModel): string => (subject ? `${name} (${subject})` : name);

function powersOf(model: EnhancedModel): Power[] {
  return model.owned(EntryModel).map((entry) => ({
    id: entry.parent.id ?? "",
    slug: slugOf(entry),
    name: titleOf(entry),
    rank: heldRanks(entry).length,
    subject: entry.subject,
    ...readRanks(heldRanks(entry)),
  }));
}

function plain<S extends { description: unknown; format: unknown; slug: unknown }>({
  _source,
  parent,
}: {
  _source: S;
  parent: Item.Implementation;
}) {
  const { description: _description, format: _format, slug: _slug, ...rest } = _source;
  return { ...rest, id: parent.id ?? "", name: parent.name };
}

const AS_TYPED = [
  ...["level", "small", "undead", "faith", "element", "weakness", "threshold"],
  ...["initiative", "movement", "unsteady", "dyingDc", "load", "mount"],
] as const;

export function traitsOf(actor: Actor.Implementation): Traits {
  const model = modelOf(actor);
  const { keeper, attributes, disciplines, defences, rests } = model;
  const impairments = DAMAGE_TYPES.map((type) => [type, readRules(model.impairments[type].split(","))] as const);
  const kinded = <I extends { name: string; kind: string }>(item: I) => ({ ...item, kind: item.kind || item.name });
  const spells = model.owned(SpellModel).map((spell) => ({ ...plain(spell), slug: spell.slug }));
  return {
    ...fieldsOf(model, AS_TYPED),
    disciplines: { ...disciplines },
    defences: { ...defences },
    rests: { ...rests },
    attributes: { ...attributes, ...(keeper && { intelligence: Math.max(-1, attributes.intelligence) }) },
    impairments: Object.fromEntries(impairments.filter(([, rules]) => rules.length > 0)),
    powers: [...powersOf(model), ...giftsOf(keeper ? powersOf(keeper) : [])],
    weapons: model.owned(WeaponModel).map((weapon) => kinded(plain(weapon))),
    armour: model.owned(ArmourModel).flatMap((armour) => (armour.worn ? kinded(plain(armour)) : [])),
    spells: spells.flatMap(({ form, charges: _charges, quantity: _quantity, ...spell }) => (form ? [] : spell)),
    consumables: spells.flatMap(({ form, slug: _slug, ...spell }) => (form ? { ...spell, form } : [])),
    speeds: { ...DEFAULT_SPEEDS, ...changedSpeeds.get() },
    master: keeper ? model.master : "",
    mount: model.bondTo(model.mount) ? model.mount : "",
  };
}

export const familiarsOf = (actor: Actor.Implementation): Actor.Implementation[] =>
  game.actors.filter((other) => other.type === actor.type && modelOf(other).keeper?.parent.uuid === uuidOf(actor));

export const fighterOf = (subject: Subject, origin?: Subject): Fighter =>
  participantOf<Fighter>(traitsOf, subject, origin);

export const fighterFor = (actor: Actor.Implementation): Fighter => fighterOf({ actor, token: actor.token });
