import { type FighterModel, fighterModelOf } from "./fighter-model.ts";

/** An IronTithe actor's model, unless preparing it failed. */
export function preparedModelOf(actor: Actor.Implementation | null | undefined): FighterModel | undefined {
  const model = fighterModelOf(actor);
  return model?.prepared ? model : undefined;
}
