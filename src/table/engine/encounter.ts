import type { Effect, Participant } from "./state.ts";

/** What the table layer knows of any companion's participant. A ruleset's own type extends it. */
export interface EncounterParticipant<E extends Effect = Effect> extends Participant<E> {
  /** The GM's, with numbers that players should not see. */
  foe: boolean;
  /** The most that each pool holds. */
  maxima: Record<string, number>;
  /** In an encounter that has started. */
  fighting: boolean;
  /** It has the turn. */
  active: boolean;
  /** The encounter's round; 0 outside one. */
  round: number;
  /** How far it is from the one who acts, if both are on a map. */
  feet?: number;
}

export interface Actors<P extends EncounterParticipant> {
  actor: P;
  targets: P[];
  /** Everyone, bystanders included. */
  participants: P[];
  /** The GM's override: what cannot be paid for or is not allowed should refuse nothing. */
  forced: boolean;
}
