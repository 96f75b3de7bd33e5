// An encounter counts side turns as steps: 0 before it starts, 1 and 2 in the first round, and so on.
import { owns } from "../../table/subjects.ts";
import { isStirring } from "../rules/wounds/fallen.ts";
import { isHelpless } from "../rules/fighter.ts";
import type { Side } from "../rules/terms.ts";
import { encounterOf, memberOf, sideOf } from "./membership.ts";
import { preparedModelOf } from "./prepared.ts";

export const otherSide = (side: Side): Side => (side === "party" ? "adversaries" : "party");

export const sideAt = (step: number, first: Side): Side => (step % 2 === 1 ? first : otherSide(first));

export const roundAt = (step: number): number => Math.ceil(step / 2);

export function stepOf(combat: Combat.Implementation): number {
  const { acting, first } = encounterOf(combat);
  return acting && combat.round > 0 ? combat.round * 2 - Number(acting === first) : 0;
}

/** It can do nothing this turn, so nobody waits for it. */
export function isOut(combatant: Combatant.Implementation): boolean {
  const fighter = preparedModelOf(combatant.actor)?.fighter;
  return !combatant.actor || combatant.isDefeated || (!!fighter && isHelpless(fighter) && !isStirring(fighter));
}

export const isDone = (combatant: Combatant.Implementation, step: number): boolean =>
  step > 0 && memberOf(combatant).doneAt === step;

const actingMembers = (combat: Combat.Implementation): Combatant.Implementation[] =>
  combat.combatants.filter((combatant) => sideOf(combatant) === encounterOf(combat).acting);

export const hasTheTurn = (user: User.Implementation, combat: Combat.Implementation): boolean =>
  actingMembers(combat).some(({ actor }) => actor && owns(user, actor));

export const allAreDone = (combat: Combat.Implementation): boolean =>
  actingMembers(combat).every((combatant) => isOut(combatant) || isDone(combatant, stepOf(combat)));
