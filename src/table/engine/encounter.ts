import type { Clearance } from "./gate.ts";
import type { Effect, Participant } from "./state.ts";

/** The counter that is set on one whose whole turn a card has played. */
export const PLAYED = "turn:played";

/** What the table layer knows of a participant in an encounter. A ruleset's own type extends it. */
export interface EncounterParticipant<E extends Effect = Effect, C extends string = string> extends Participant<E, C> {
  /** Run by the GM, with numbers that players should not see. */
  foe: boolean;
  /** The most that each pool holds. */
  maxima: Record<string, number>;
  /** In an encounter that has started. */
  fighting: boolean;
  /** It has the turn. */
  active: boolean;
  /** The encounter's round; 0 outside one. */
  round: number;
  /** How far it is from the one who acts, if both are on a map. It may be `OTHER_FLOOR`. */
  feet?: number;
  /** Marked as out of the fight, so that it flanks and obstructs nobody. */
  defeated?: boolean;
}

/** Who is who in an action. */
export interface Roles<P extends Participant> extends Clearance {
  /** The first of `actors`. */
  actor: P;
  actors?: P[];
  targets: P[];
  /** Everyone, bystanders included. */
  participants: P[];
}
