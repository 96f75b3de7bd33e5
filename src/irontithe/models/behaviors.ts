// The region behaviours. They only hold data: map/moves.ts reads them as tokens move, on any scene.
import { isFields } from "../../table/engine/input.ts";
import { choice } from "../../table/fields.ts";
import { localize } from "../../table/i18n.ts";
import { TRAP_STATES } from "../rules/terms.ts";
import { TERRAIN_NAMES } from "./membership.ts";

const { RegionBehaviorType } = foundry.data.regionBehaviors;
const LABELS = "IRONTITHE.Behavior";

/** Foundry draws a behaviour's form, and is not known to translate its choices. */
function translated<F extends { choices?: unknown }>(field: F): F {
  const labels = Object.entries(isFields(field.choices) ? field.choices : {});
  const choices = () => Object.fromEntries(labels.map(([value, label]) => [value, localize(String(label))]));
  return Object.assign(field, { choices });
}

const terrainSchema = () => ({ kind: translated(choice(TERRAIN_NAMES, "IRONTITHE.Terrain", "rough")) });

export class TerrainBehavior extends RegionBehaviorType<ReturnType<typeof terrainSchema>> {
  static override LOCALIZATION_PREFIXES = [LABELS];
  static override defineSchema = terrainSchema;
}

const trapSchema = () => ({
  trap: new foundry.data.fields.DocumentUUIDField({ type: "Item" }),
  state: translated(choice(TRAP_STATES, `${LABELS}.State`, "armed")),
  catches: translated(choice(["party", "everyone"], `${LABELS}.Catches`, "party")),
});

export class TrapBehavior extends RegionBehaviorType<ReturnType<typeof trapSchema>> {
  static override LOCALIZATION_PREFIXES = [LABELS];
  static override defineSchema = trapSchema;
}
