// The region behaviours. They only hold data: map/moves.ts reads them as tokens move, on any scene.
import { choice } from "../../table/fields.ts";
import { TRAP_STATES } from "../rules/terms.ts";
import { TERRAIN_NAMES } from "./membership.ts";

const { RegionBehaviorType } = foundry.data.regionBehaviors;
const LABELS = "IRONTITHE.Behavior";

const terrainSchema = () => ({ kind: choice(TERRAIN_NAMES, "IRONTITHE.Terrain", "rough") });

export class TerrainBehavior extends RegionBehaviorType<ReturnType<typeof terrainSchema>> {
  static override LOCALIZATION_PREFIXES = [LABELS];
  static override defineSchema = terrainSchema;
}

const trapSchema = () => ({
  trap: new foundry.data.fields.DocumentUUIDField({ type: "Item" }),
  state: choice(TRAP_STATES, `${LABELS}.State`, "armed"),
  catches: choice(["party", "everyone"], `${LABELS}.Catches`, "party"),
});

export class TrapBehavior extends RegionBehaviorType<ReturnType<typeof trapSchema>> {
  static override LOCALIZATION_PREFIXES = [LABELS];
  static override defineSchema = trapSchema;
}
