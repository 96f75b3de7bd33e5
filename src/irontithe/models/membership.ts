// Which encounter an actor is in, on which side, and on what ground.
import {
  combatantModelOf,
  type EncounterModel,
  encounterModelOf,
  runningEncounters,
} from "../../table/encounters/model.ts";
import { choice } from "../../table/fields.ts";
import type { DataOf } from "../../table/narrow.ts";
import type { Subject } from "../../table/subjects.ts";
import { SYSTEM } from "../../table/system.ts";
import { TERRAINS } from "../rules/combat/movement.ts";
import { type Side, SIDES, SURPRISES } from "../rules/terms.ts";
import { keysOf } from "../../table/engine/lists.ts";

export interface Membership {
  combat: Combat.Implementation;
  combatant: Combatant.Implementation;
  side: Side;
  /** It is this actor's side's turn. */
  active: boolean;
}

export const TERRAIN_NAMES = keysOf(TERRAINS);

const surprise = () => choice(SURPRISES, "IRONTITHE.Surprise", "");

/** IronTithe's part of every encounter's data. */
export const battlefieldSchema = () => ({
  surprise: new foundry.data.fields.SchemaField({ party: surprise(), adversaries: surprise() }),
  terrain: choice(TERRAIN_NAMES, "IRONTITHE.Terrain", ""),
});

type Battlefield = DataOf<typeof battlefieldSchema>;

export const battlefieldOf = (combat: Combat.Implementation) =>
  encounterModelOf(combat) as EncounterModel & Battlefield;

export const otherSide = (side: Side): Side => (side === "party" ? "adversaries" : "party");

/** A player's own creature is of the party. Otherwise a token's disposition decides, unless it is neutral or secret; then characters are the party. */
export function naturalSide({ actor, token }: Subject): Side {
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  const { disposition } = token ?? actor.prototypeToken;
  if (disposition === FRIENDLY || (actor.type === "creature" && actor.hasPlayerOwner)) return "party";
  return disposition === HOSTILE || actor.type === "creature" ? "adversaries" : "party";
}

export function combatantSide(combatant: Combatant.Implementation): Side {
  const { actor, token } = combatant;
  const chosen = SIDES.find((side) => side === combatantModelOf(combatant).side);
  return chosen ?? (actor ? naturalSide({ actor, token }) : "adversaries");
}

/** Everyone who is in an encounter that has started. The active encounter wins for anyone who is in two. */
export function memberships(): Map<Actor.Implementation, Membership> {
  const found = new Map<Actor.Implementation, Membership>();
  for (const combat of runningEncounters(SYSTEM).toReversed()) {
    for (const combatant of combat.combatants) {
      const side = combatantSide(combatant);
      if (combatant.actor)
        found.set(combatant.actor, { combat, combatant, side, active: encounterModelOf(combat).acting === side });
    }
  }
  return found;
}

/** Its side in its encounter, or else the one that it would take. */
export const sideTakenBy = (subject: Subject, members = memberships()): Side =>
  members.get(subject.actor)?.side ?? naturalSide(subject);
