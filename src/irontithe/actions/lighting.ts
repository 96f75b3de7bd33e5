// Reads a scene's darkness and its lights from stored documents, so that every client finds the same.
import type { Glow, Lamp } from "../../table/engine/geometry/light.ts";
import { bodyOf } from "../../table/map/bodies.ts";
import { levelsOf } from "../../table/map/read-map.ts";
import { isMapRuleOn } from "../../table/map/settings.ts";
import { feetPerUnit } from "../../table/map/units.ts";
import { lentGlow } from "../tokens/glow.ts";

type Placed = TokenDocument.Implementation;

/** The darkness levels between which a light shines. */
interface Switched {
  darkness?: { min?: number; max?: number } | null;
}

interface Shining extends Switched {
  dim: number;
  bright: number;
  negative?: boolean | null;
}

/** In feet. A card keeps it as JSON, which has no Infinity. */
const FURTHEST_SIGHT = 10_000;

const isOn = ({ darkness }: Switched, level: number) => level >= (darkness?.min ?? 0) && level <= (darkness?.max ?? 1);

/** Foundry animates the prepared level, each client for itself. */
const darknessOf = ({ _source }: Scene.Implementation) => _source.environment.darknessLevel;

const feetOf = (light: Shining, scene: Scene.Implementation) =>
  light.negative || !isOn(light, darknessOf(scene)) ? 0 : Math.max(light.dim, light.bright) * feetPerUnit(scene);

/** In feet: what its actor lends a token, or its own settings where those reach further. */
export function tokenGlow({ actor, parent: scene, hidden, light: own, sight }: Placed): Glow {
  const { light, darkvision } = lentGlow(actor);
  if (!scene) return { light, darkvision };
  const range = sight.enabled ? Math.min(FURTHEST_SIGHT, (sight.range ?? Infinity) * feetPerUnit(scene)) : 0;
  return { light: hidden ? 0 : Math.max(light, feetOf(own, scene)), darkvision: Math.max(darkvision, range) };
}

function isDark(scene: Scene.Implementation): boolean {
  const [{ tokenVision }, { globalLight }, level] = [scene, scene.environment, darknessOf(scene)];
  return tokenVision && level > 0 && !(globalLight.enabled && isOn(globalLight, level)) && isMapRuleOn("light");
}

/** A scene's lights and its tokens', but for those of the `movers`. Gives nothing unless the scene is dark. */
export function lampsOn(scene: Scene.Implementation, movers: readonly (Placed | null)[] = []): Lamp[] | undefined {
  if (!isDark(scene)) return undefined;
  const fixed = scene.lights.map((light): Lamp => {
    const { x, y, hidden, walls, config } = light;
    return { x, y, feet: hidden ? 0 : feetOf(config, scene), piercing: !walls, levels: levelsOf(light) };
  });
  const carried = scene.tokens.contents.flatMap((token): Lamp | [] => {
    if (movers.includes(token)) return [];
    const { x, y, level } = bodyOf(token);
    return { x, y, feet: tokenGlow(token).light, levels: level === undefined ? [] : [level] };
  });
  return [...fixed, ...carried].filter(({ feet }) => feet > 0);
}
