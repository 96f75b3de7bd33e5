// What the tactics need to know of an actor.
import { CreatureModel } from "../models/creature.ts";
import { definitionsOf } from "../models/definitions.ts";
import { SkillModel } from "../models/items/learnt.ts";
import { SpellModel } from "../models/items/spell.ts";
import { UNARMED } from "../rules/combat/weapons.ts";
import { needsDrawing } from "../rules/combat/wielding.ts";
import type { Context } from "../rules/context.ts";
import type { Contender } from "../rules/tactics/moves.ts";
import { rested } from "../rules/tactics/rehearsal.ts";
import { modelOf } from "./enlist.ts";

interface Entered {
  actor: Actor.Implementation;
}

export function entrantOf({ actor, count }: Entered & { count: number }, fresh = false): Contender {
  const model = modelOf({ actor, token: null });
  const { grip } = model;
  const weapons = model.weapons.filter((weapon) => weapon !== UNARMED && !needsDrawing(grip, weapon));
  const isOther = ({ id }: { id: string }) => !weapons.some(({ ability }) => ability?.id === id);
  const quantities = actor.items.map(({ id, system }) => [id, (system as { quantity?: number }).quantity]);
  return {
    fighter: { ...(fresh ? rested(model.fighter) : model.fighter), ...grip },
    weapons,
    spells: model.owned(SpellModel).map(({ spell }) => spell),
    actions: model.usable.flatMap(({ ability, item }) => (item && isOther(ability) ? ability : [])),
    stock: Object.fromEntries(quantities) as Contender["stock"],
    count,
    temper: model instanceof CreatureModel ? model.temper : undefined,
  };
}

/** The world's skills, then the shipped ones, then the fighters' own: the later outranks the earlier. */
export function skillsOf(members: readonly Entered[]): Context["skills"] {
  const items = [...game.items, ...definitionsOf("skill"), ...members.flatMap(({ actor }) => actor.items.contents)];
  const models = items.map(({ system }): unknown => system).filter((model) => model instanceof SkillModel);
  return Object.fromEntries(models.map(({ key, skill }) => [key, skill]));
}
