// Light and sight that an actor lends its tokens. Neither is stored, so a GM's own settings are never lost.
import type { Glow } from "../engine/geometry/light.ts";

type Placed = TokenDocument.Implementation;

const FLAME = { color: "#ffb066", alpha: 0.3 };

const glows = new WeakMap<object, Glow>();

function lend({ light: own, sight, detectionModes }: Placed, { light, darkvision }: Glow): void {
  if (light > own.dim)
    Object.assign(own, own.dim === 0 && FLAME, { dim: light, bright: Math.max(own.bright, light / 2) });
  if (darkvision <= (sight.range ?? Infinity)) return;
  Object.assign(sight, { range: darkvision }, sight.visionMode === "basic" && { visionMode: "darkvision" });
  // V13 lists the modes, and V14 keys them by id.
  const basic: unknown = Array.isArray(detectionModes)
    ? detectionModes.find(({ id }) => id === "basicSight")
    : Reflect.get(detectionModes, "basicSight");
  if (basic) Object.assign(basic, { range: darkvision });
}

export function registerGlow(): void {
  CONFIG.Token.documentClass = class extends CONFIG.Token.documentClass {
    override prepareDerivedData(): void {
      super.prepareDerivedData();
      const glow = glows.get(this);
      if (glow) lend(this, glow);
    }
  };
}

/** `glow` is in the scene's units. */
export function setGlow(token: Placed, glow: Glow): void {
  const { light = 0, darkvision = 0 } = glows.get(token) ?? {};
  if (light === glow.light && darkvision === glow.darkvision) return;
  glows.set(token, glow);
  token.reset();
  if (token.rendered) token.object?.initializeSources();
}
