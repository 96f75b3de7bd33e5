// Damage, and the conditions that specials and manoeuvres bring.
import { addEffect, asConsequence, shift } from "../../../table/engine/changes.ts";
import type { Made } from "../../../table/engine/fold.ts";
import type { Part } from "../../../table/engine/lines.ts";
import { sumOf } from "../../../table/engine/lists.ts";
import { reportAmount } from "../../../table/engine/rulings.ts";
import type { Run } from "../../../table/engine/run.ts";
import { hasCondition } from "../../../table/engine/state.ts";
import { type Fighter, isSlain, labelOf, addNote } from "./fighter.ts";
import { isArmed, knows, rowAt, trainedRank } from "./form.ts";
import { part } from "./maximum.ts";
import { namedPart } from "./numbers.ts";
import { morale, roll, save } from "./rolls.ts";
import type { Save } from "./terms.ts";

export function followHp(run: Run, who: Fighter, { before }: Pick<Made, "before">): void {
  if (before > 0 && isSlain(who)) addNote(run, who, "slain");
}

/** Deals what was rolled, as `changes` alter it, and at least 1. Gives that amount. */
export function wound(run: Run, who: Fighter, rolled: number, changes: Part[] = []): number {
  const altered = rolled + sumOf(changes);
  const parts = altered < 1 ? [...changes, part("minimum", 1 - altered)] : [...changes];
  const amount = Math.max(1, altered);
  const before = who.pools.hp ?? 0;
  const net = reportAmount(run, who, amount, { label: "IRONTITHE.Amount.damage", harmful: true, rolled, parts });
  shift(run, who, "pools", "hp", -net);
  asConsequence(run, () => followHp(run, who, { before }));
  return amount;
}

interface Affliction {
  condition: string;
  save?: Save;
  /** How many rounds it lasts, as the sides of a die. Without it, it lasts until it is removed. */
  rounds?: number;
}

const AFFLICTIONS = {
  smash: { condition: "prone", save: "deathRay" },
  deepWound: { condition: "bleeding", save: "deathRay" },
  redirect: { condition: "prone", save: "paralysis" },
  nerveStrike: { condition: "stunned", rounds: 4 },
  masterstroke: { condition: "disarmed", save: "paralysis" },
  entangle: { condition: "entangled", save: "paralysis", rounds: 1 },
  disarm: { condition: "disarmed", save: "deathRay" },
  neutralize: { condition: "stunned", save: "spells", rounds: 6 },
  trip: { condition: "prone", save: "paralysis" },
  sweep: { condition: "prone", save: "paralysis" },
  pommelStrike: { condition: "stunned", save: "paralysis", rounds: 1 },
  hobblingStrike: { condition: "hobbled", save: "paralysis", rounds: 6 },
} satisfies Record<string, Affliction>;

export type Technique = keyof typeof AFFLICTIONS;

/** Whether it could change anything about this target. */
export function wouldAffect(technique: Technique, target: Fighter): boolean {
  const { condition, rounds }: Affliction = AFFLICTIONS[technique];
  if (condition === "disarmed") return isArmed(target) && !target.style?.weapon.natural;
  return rounds !== undefined || !hasCondition(target, condition);
}

/** A longer spell of a condition replaces a shorter. Gives whether it took hold. */
export function inflict(run: Run, by: Fighter, target: Fighter, affliction: Affliction, more: Part[] = []): boolean {
  const { condition, save: kind, rounds: sides } = affliction;
  const parts = [part("savePenalty", -rowAt(by, trainedRank(by)).savePenalty), ...more];
  if (kind && save(run, target, kind, { parts, imposed: true, prompted: true })) return false;
  const rounds = sides && sides > 1 ? roll(run, by, "rounds", { sides }).total : 1;
  // A turn that is under way is about to be counted off.
  const stacks = rounds + Number(sides !== undefined && target.active);
  shift(run, target, "stacks", condition, stacks, { limit: stacks, ceiling: stacks });
  if (sides) addNote(run, target, rounds === 1 ? "forRound" : "forRounds", { condition: labelOf(condition), rounds });
  else addNote(run, target, condition);
  return true;
}

export function afflict(run: Run, by: Fighter, target: Fighter, technique: Technique, more: Part[] = []): boolean {
  if (!inflict(run, by, target, AFFLICTIONS[technique], more)) return false;
  if (
    technique === "entangle" &&
    knows(by, "submission") &&
    !morale(run, target, { parts: [namedPart("submission", -4)], imposed: true })
  ) {
    shift(run, target, "stacks", "yielded", 1, { ceiling: 1 });
    addNote(run, target, "yielded");
  }
  return true;
}

/** Leaves the target open to the next attack from this fighter's side. */
export function expose(run: Run, by: Fighter, target: Fighter, id: "feint" | "strategicOpening"): void {
  addEffect(run, target, { id, label: labelOf(`${id}Open`), by: by.uuid, foe: by.foe });
  addNote(run, target, id);
}
