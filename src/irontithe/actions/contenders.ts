// What the tactics need to know of an actor.
import { isActor } from "../../table/subjects.ts";
import { CreatureModel } from "../models/creature.ts";
import { findCreature } from "../models/creatures.ts";
import { definitionsOf } from "../models/definitions.ts";
import { SkillModel } from "../models/items/learnt.ts";
import { SpellModel } from "../models/items/spell.ts";
import { summonsOf } from "../rules/abilities/ability.ts";
import { UNARMED } from "../rules/combat/weapons.ts";
import { needsDrawing } from "../rules/combat/wielding.ts";
import type { Context } from "../rules/context.ts";
import type { Contender } from "../rules/tactics/moves.ts";
import { rested } from "../rules/tactics/estimates.ts";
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

export type Summonable = (Entered & { entrant: Contender })[];

/** The creatures that some of one side could summon, and that those could in turn. */
export async function summonableFor(members: readonly Entered[]): Promise<Summonable> {
  const found = new Map<string, Summonable[number]>();
  const summoners = members.map(({ actor }) => actor);
  for (const summoner of summoners) {
    const model = modelOf({ actor: summoner, token: null });
    const powers = [...model.granted, ...model.owned(SpellModel).map(({ spell }) => spell)];
    for (const what of powers.flatMap(({ ability }) => summonsOf(ability))) {
      const entry = found.has(what) ? undefined : await findCreature(what, summoner);
      const actor: unknown = entry && (await fromUuid(entry.uuid));
      if (!isActor(actor)) continue;
      const { fighter, ...kit } = entrantOf({ actor, count: 0 });
      const traits = [...fighter.traits, "summoned"];
      found.set(what, { actor, entrant: { ...kit, fighter: { ...fighter, traits }, summonedAs: what } });
      summoners.push(actor);
    }
  }
  return [...found.values()];
}

/** The world's skills, then the shipped ones, then the fighters' own: the later outranks the earlier. */
export function skillsOf(members: readonly Entered[]): Context["skills"] {
  const items = [...game.items, ...definitionsOf("skill"), ...members.flatMap(({ actor }) => actor.items.contents)];
  const models = items.map(({ system }): unknown => system).filter((model) => model instanceof SkillModel);
  return Object.fromEntries(models.map(({ key, skill }) => [key, skill]));
}
