// Reads a character's documents as the rules of advancement take them.
import { recordOf } from "../../table/engine/lists.ts";
import { Refusal } from "../../table/engine/text.ts";
import { requireOwner } from "../../table/subjects.ts";
import { house } from "../house.ts";
import { CharacterModel } from "../models/character.ts";
import { MasteryModel, SkillModel } from "../models/items/learnt.ts";
import { SpellModel } from "../models/items/spell.ts";
import type { Holding, Learner, Lesson } from "../rules/character/advancement.ts";
import { POOLS } from "../rules/terms.ts";

export function characterOf(actor: Actor.Implementation, user: User.Implementation = game.user): CharacterModel {
  const { name } = actor;
  const system: object = actor.system;
  if (!(system instanceof CharacterModel)) throw new Refusal("IRONTITHE.Advance.Refusal.NotCharacter", { name });
  requireOwner(actor, user);
  return system;
}

export function lessonOf({ name, system: given }: Item.Implementation): Lesson | undefined {
  const system: object = given;
  if (system instanceof SpellModel) {
    const { key: slug, discipline } = system;
    return { kind: "spell", slug, name, requires: [discipline], discipline, grants: () => [] };
  }
  if (!(system instanceof SkillModel || system instanceof MasteryModel)) return undefined;
  const requires = system.prerequisites.filter(Boolean);
  const shared = { slug: system.key, name, requires, grants: system.heldAbilities.bind(system) };
  return system instanceof SkillModel
    ? { ...shared, kind: "skill", raises: system.skill.characteristic, pick: system.pick }
    : { ...shared, kind: "mastery", cost: system.price };
}

export function holdingIn(item: Item.Implementation): Holding | undefined {
  const lesson = lessonOf(item);
  const { rank = 1, choices = [] } = item.system as { rank?: number; choices?: string[] };
  return lesson && { ...lesson, rank, choices };
}

/** The rank and choices that the holding's item stores. */
export const storedRankOf = ({ kind, rank, choices }: Holding): object => (kind === "skill" ? { rank, choices } : {});

export function learnerOf(character: CharacterModel): Learner {
  const { parent, characteristics, ledger, granted } = character;
  // Gear may give a spell slot, but only a bloodline helps to meet a prerequisite.
  const innate = granted.flatMap(({ ability, item }) => {
    if (item.type === "bloodline") return ability;
    return lessonOf(item) ? [] : { ...ability, modifiers: ability.modifiers?.filter(({ stat }) => stat === "slots") };
  });
  const held = parent.items.contents.flatMap((item) => holdingIn(item) ?? []);
  return { name: parent.name, house: house(), base: characteristics, innate, held, ledger };
}

/** Writes the ledger. A pool that is full is stored as such, so that it stays full if its maximum grows. */
export async function writeLedger(character: CharacterModel, system: Pick<Learner, "ledger">): Promise<void> {
  const full = POOLS.filter((key) => character.pools[key].value === character.pools[key].max);
  const pools = recordOf(full, () => ({ value: null }));
  await character.parent.update({ system: { ...pools, ...system } });
}
