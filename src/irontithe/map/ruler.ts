// Colours a token's path by what it may move, what it could Sprint, and what is beyond it, and warns of what it invites.
import { localize } from "../../table/i18n.ts";
import { feetPerUnit } from "../../table/map/units.ts";
import { movementAllowanceOf } from "../tokens/stride.ts";

type Waypoint = foundry.canvas.placeables.tokens.TokenRuler.Waypoint;
type Base = foundry.canvas.placeables.tokens.TokenRuler;

/** Far enough apart in hue and brightness for those who confuse red and green. */
const COLOURS = { within: 0x3fb6a8, sprint: 0xf2c230, beyond: 0xd0242b };

let warnings: typeof import("./warnings.ts") | undefined;

/** The ruler is drawn without waiting, so this is fetched as a token in an encounter is selected. */
export function loadWarnings(): void {
  if (!warnings) void import("./warnings.ts").then((loaded) => (warnings = loaded));
}

export class AllowanceRuler extends foundry.canvas.placeables.tokens.TokenRuler {
  #measure(waypoint: Waypoint) {
    const { actionConfig, measurement } = waypoint;
    const { document } = this.token;
    const { combatant, parent } = document;
    if (!combatant || !parent || actionConfig.teleport) return undefined;
    loadWarnings();
    const stride = movementAllowanceOf(combatant, warnings?.terrainTo(document, waypoint));
    if (!stride) return undefined;
    const scale = feetPerUnit(parent);
    const feet = Math.max(0, Math.round(measurement.cost * scale) + stride.unrecorded);
    const { total } = stride.allowed;
    const band = feet <= total ? "within" : feet <= stride.utmost ? "sprint" : "beyond";
    const inUnits = (length: number) => Math.round((length / scale) * 100) / 100;
    return { band, allowed: inUnits(total), moved: stride.unrecorded ? inUnits(feet) : undefined } as const;
  }

  #tint<Style extends object>(style: Style, waypoint: Waypoint): Style {
    const band = this.#measure(waypoint)?.band;
    return band ? { ...style, color: COLOURS[band] } : style;
  }

  protected override _getSegmentStyle(waypoint: Waypoint): ReturnType<Base["_getSegmentStyle"]> {
    return this.#tint(super._getSegmentStyle(waypoint), waypoint);
  }

  protected override _getGridHighlightStyle(
    ...args: Parameters<Base["_getGridHighlightStyle"]>
  ): ReturnType<Base["_getGridHighlightStyle"]> {
    return this.#tint(super._getGridHighlightStyle(...args), args[0]);
  }

  protected override _getWaypointLabelContext(
    ...args: Parameters<Base["_getWaypointLabelContext"]>
  ): ReturnType<Base["_getWaypointLabelContext"]> {
    const context = super._getWaypointLabelContext(...args);
    const verdict = this.#measure(args[0]);
    if (context && verdict) {
      const { total, units } = context.cost;
      context.cost.total = localize("IRONTITHE.Ruler.of", { moved: verdict.moved ?? total, allowed: verdict.allowed });
      if (verdict.band !== "within") context.cost.units = localize(`IRONTITHE.Ruler.${verdict.band}`, { units });
      const dangers = args[0].next ? undefined : warnings?.warningsTo(this.token.document, args[0]);
      if (dangers?.length) context.cost.units += ` ⚠ ${dangers.join(", ")}`;
    }
    return context;
  }
}
