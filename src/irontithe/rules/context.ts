// What every step of one action shares. `newContext` makes one.
import type { Clearance, Requirement } from "../../table/engine/gate.ts";
import type { Field } from "../../table/engine/geometry/field.ts";
import type { Run } from "../../table/engine/run.ts";
import type { Change } from "../../table/engine/state.ts";
import type { Skill } from "./abilities/ability.ts";
import type { AbilityUse } from "./abilities/use.ts";
import type { Weapon } from "./combat/weapons.ts";
import type { Fighter } from "./fighter.ts";
import type { House } from "./house.ts";

/**
 * The rules that nest: damage offers an interrupt, which is an ability, which may attack and so deal damage. The inner
 * rules call these outer ones through the context, so that no two files import each other.
 */
export interface NestedRules {
  performAbility(ctx: Context, use: AbilityUse): boolean;
  readScroll(ctx: Context, use: AbilityUse): boolean;
  scrollRequirements(ctx: Context, use: AbilityUse): Requirement[];
  strikeBack(ctx: Context, use: AbilityUse, target: Fighter, weapon?: Weapon): boolean;
  playProcedure(ctx: Context, use: AbilityUse, slug: string): boolean;
}

export interface Context extends Clearance {
  run: Run;
  /** Everyone whom the action may touch. */
  participants: readonly Fighter[];
  house: House;
  /** The skills that may be tested, by slug. */
  skills: Record<string, Skill>;
  /** The encounter's round; 0 outside one. */
  round: number;
  /** The map, where the action may move a token. */
  field?: Field;
  /** The kind of every change made in this context. */
  kind?: Change["kind"];
  /** The interrupts that have led to this step, each as its holder and its id. */
  interrupting?: readonly string[];
  nested: NestedRules;
}

/** An action's rule, or its requirements. */
export type OnTargets<I, R> = (ctx: Context, actor: Fighter, targets: readonly Fighter[], input: I) => R;
