// What an encounter and its combatants store, in every ruleset.
import { actorModelOf } from "../actor-model.ts";
import { count, flag, optionalInteger, text, texts } from "../fields.ts";
import { SYSTEM } from "../system.ts";

const { ArrayField, SchemaField } = foundry.data.fields;

export interface Turn {
  /** A side, or a combatant's id. */
  acting: string;
  round: number;
  tick: number | null;
}

/** One actor on an encounter's roster. */
export interface Entrant {
  uuid: string;
  /** Its token's UUID. */
  token?: string;
  /** In a fight of sides. */
  side?: string;
  hidden?: boolean;
  defeated?: boolean;
}

/** Fields that rulesets add to every encounter, such as its terrain. Add them before `init`. */
export const encounterFields: (() => foundry.data.fields.DataSchema)[] = [];

const encounterSchema = () => ({
  /** Set when it starts. */
  ruleset: text(),
  /** Every turn that has been started, so that stepping back and forth starts none twice. */
  turns: new ArrayField(new SchemaField({ acting: text(), round: count(), tick: optionalInteger() })),
  /** The turn in view, from 1. */
  step: count(),
  /** "turn" or "round" while the executor moves it on by one. Whoever takes over finishes the move. */
  passing: text(),
  /** The UUIDs of the actors who have been admitted, so that leaving and joining again gains nothing. */
  joined: texts(),
  /** The sides' initiative was overturned in the first turn, so both sides' first turns have been started. */
  overturned: flag(),
});

export class EncounterModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof encounterSchema>,
  Combat.Implementation
> {
  static override defineSchema = () =>
    encounterFields.reduce((schema, more) => ({ ...more(), ...schema }), encounterSchema());

  /** Who has the turn in view. Blank before the first. */
  get acting(): string {
    return this.turns[this.step - 1]?.acting ?? "";
  }

  /** Who won the initiative. */
  get first(): string | undefined {
    return this.turns[0]?.acting;
  }
}

const combatantSchema = () => ({
  /** In a fight of sides. Blank for the side that its token or type suggests. */
  side: text(),
  /** The step at which it was marked done. A new turn thus clears every mark without a write. */
  doneAt: count(),
});

export class CombatantModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof combatantSchema>,
  Combatant.Implementation
> {
  static override defineSchema = combatantSchema;
}

// A module may add a type of encounter or combatant with data of its own, which reads as blank here.
export const encounterModelOf = ({ system }: { system: object }): EncounterModel =>
  system instanceof EncounterModel ? system : new EncounterModel();

export const combatantModelOf = ({ system }: { system: object }): CombatantModel =>
  system instanceof CombatantModel ? system : new CombatantModel();

/** Until an encounter starts, it follows the ruleset of its first combatant. */
export function rulesetOfEncounter(combat: Combat.Implementation): string {
  const { ruleset } = encounterModelOf(combat);
  if (ruleset) return ruleset;
  return combat.combatants.contents.map(({ actor }) => actor && actorModelOf(actor)?.ruleset).find(Boolean) ?? SYSTEM;
}

/** A ruleset's started encounters. The active one comes first, and counts for anyone who is in two. */
export const runningEncounters = (ruleset: string): Combat.Implementation[] =>
  game.combats
    .filter((combat) => combat.round > 0 && encounterModelOf(combat).ruleset === ruleset)
    .toSorted((a, b) => Number(b.active) - Number(a.active));

/** The started encounter of its own ruleset that an actor is in. */
export const encounterOf = (actor: Actor.Implementation): Combat.Implementation | undefined =>
  runningEncounters(actorModelOf(actor)?.ruleset ?? "").find(({ combatants }) =>
    combatants.some((one) => one.actor === actor),
  );

/** Only the executor's jobs call this. The encounter may have been deleted while they wrote a card. */
export async function updateEncounter(combat: Combat.Implementation, system: object, more: object = {}): Promise<void> {
  if (game.combats.has(combat.id ?? "")) await combat.update({ ...more, system }, { turnEvents: false });
}
