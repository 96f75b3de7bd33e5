// The ways from what is always loaded into a companion's Game, which is not.
import { intend, perform } from "../actions/requests.ts";
import { actorModelOf } from "../actor-model.ts";
import { Refusal } from "../engine/text.ts";
import { subjectOf } from "../subjects.ts";
import { companions } from "./ruleset.ts";
import type { Game } from "./rules.ts";

const games = new Map<string, Promise<Game>>();

/** Loads a companion's Game, and defines its procedures. */
export function gameOf(type: string): Promise<Game> {
  const companion = companions.get(type);
  if (!companion) return Promise.reject(new Refusal("IRONTITHE.Refusal.UnknownProcedure", { slug: type }));
  const load = async () => {
    const [rules, { defineGame }] = await Promise.all([companion.load(), import("./procedures.ts")]);
    defineGame(companion, rules);
    return rules;
  };
  const loaded = games.get(type) ?? load();
  games.set(type, loaded);
  return loaded;
}

/** `key` is a pool or a condition, or with `effect` the id of an effect to end. */
export async function adjustByHand(
  actor: Actor.Implementation,
  change: { key: string; value?: number; relative?: boolean; effect?: boolean },
): Promise<void> {
  const isHeld = () => Boolean(actorModelOf(actor)?.state().stacks[change.key]);
  const [subject, wasHeld] = [subjectOf(actor), isHeld()];
  await perform(intend(`${actor.type}.adjust`, [subject], [], change, "public"));
  if (!wasHeld && isHeld()) await (await gameOf(actor.type)).afflicted?.(subject, change.key);
}
