// The light and the night sight that fighters lend their tokens.
import type { Glow } from "../../table/engine/geometry/light.ts";
import { isMapRuleOn } from "../../table/map/settings.ts";
import { feetPerUnit } from "../../table/map/units.ts";
import { setGlow } from "../../table/tokens/glow.ts";
import { preparedModelOf } from "../models/fighter-model.ts";

/** In feet: what an actor's abilities and effects give it. */
export function lentGlow(actor: Actor.Implementation | null): Glow {
  const model = isMapRuleOn("light") ? preparedModelOf(actor) : undefined;
  const passives = model?.granted.flatMap(({ ability }) => (ability.moment === "passive" ? ability : [])) ?? [];
  const sources = [...passives, ...(model?.fighter.effects ?? [])];
  const furthest = (key: keyof Glow) => Math.max(0, ...sources.map((one) => one[key] ?? 0));
  return { light: furthest("light"), darkvision: furthest("darkvision") };
}

export function lendGlows(scene: Scene.Implementation): void {
  const scale = feetPerUnit(scene);
  for (const token of scene.tokens) {
    const { light, darkvision } = lentGlow(token.actor);
    setGlow(token, { light: light / scale, darkvision: darkvision / scale });
  }
}
