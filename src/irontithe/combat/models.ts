import { orderSchema } from "../../table/encounters/order.ts";
import { choice, count, flag, texts } from "../../table/fields.ts";
import { type Terrain, TERRAINS } from "../rules/combat/movement.ts";
import { SIDES, SURPRISES } from "../rules/terms.ts";

export const TERRAIN_NAMES = Object.keys(TERRAINS) as Terrain[];

const surprise = () => choice(SURPRISES, "IRONTITHE.Surprise", "");

const encounterSchema = () => ({
  ...orderSchema(),
  /** The side that won the initiative. */
  first: choice(SIDES, "IRONTITHE.Side", "party"),
  acting: choice(SIDES, "IRONTITHE.Side", ""),
  /** How many side turns have been started, so that stepping back and forth starts none twice. */
  reached: count(),
  /** The initiative was overturned in the first turn, so both sides' first turns have been started. */
  overturned: flag(),
  /** The UUIDs of the actors who have had their opening AP, so that leaving and joining again gives no more. */
  entered: texts(),
  surprise: new foundry.data.fields.SchemaField({ party: surprise(), adversaries: surprise() }),
  terrain: choice(TERRAIN_NAMES, "IRONTITHE.Terrain", ""),
});

export class EncounterModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof encounterSchema>,
  Combat.Implementation
> {
  static override defineSchema = encounterSchema;
}

const memberSchema = () => ({
  /** Blank for the side that its token or type suggests. */
  side: choice(SIDES, "IRONTITHE.Side", ""),
  /** The step at which it was marked done. A new turn thus clears every mark without a write. */
  doneAt: count(),
});

export class MemberModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof memberSchema>,
  Combatant.Implementation
> {
  static override defineSchema = memberSchema;
}
