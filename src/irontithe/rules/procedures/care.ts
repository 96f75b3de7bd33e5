// Healing by hand.
import { note } from "../../../table/engine/run.ts";
import { resolveAbility } from "../abilities/deliver.ts";
import { testSpecOf } from "../abilities/outcomes.ts";
import type { AbilityUse } from "../abilities/use.ts";
import { shiftCounter } from "../changes.ts";
import { valueOf } from "../character/stats.ts";
import { testAgainst } from "../checks/tests.ts";
import type { Context } from "../context.ts";
import { type Fighter, stacksOf, woundsOf } from "../fighter.ts";
import { GRACE, isDown, TURNS_DYING, turnsLeft } from "../wounds/fallen.ts";
import { loseWounds } from "../wounds/wounds.ts";
import { answerTo } from "./questions.ts";

const DV_STEP = 3;
const CRITICAL_DV = 15;

function mendingDv({ house }: Context, patient: Fighter): number {
  const steps = Math.floor(((patient.maxWounds - woundsOf(patient)) * house.mendingSteps) / patient.maxWounds);
  return Math.min(CRITICAL_DV, DV_STEP * (1 + steps));
}

function botch(ctx: Context, patient: Fighter, fumble: boolean): void {
  if (!isDown(patient)) {
    if (fumble) loseWounds(ctx, patient, 1, ["ability"]);
    return;
  }
  if (fumble && turnsLeft(patient) === 0) return;
  const counter = fumble ? TURNS_DYING : GRACE;
  shiftCounter(ctx, patient, counter, 1);
  note(ctx.run, patient, fumble ? "IRONTITHE.Note.losesGrace" : "IRONTITHE.Note.gainsGrace");
}

/** Mending needs a test only in an encounter, under pressure, or when a DV is given. */
export function mend(ctx: Context, use: AbilityUse): boolean {
  const { user, ability, targets, options } = use;
  const [patient] = targets;
  if (!patient) return false;
  if (answerTo(use, "pressure") !== "calm" || options?.dv !== undefined) {
    const { success, fumble } = testAgainst(ctx, user, testSpecOf(ctx, use), options?.dv ?? mendingDv(ctx, patient));
    if (!success) {
      botch(ctx, patient, fumble);
      return false;
    }
  }
  // The ability's modifiers reduce Bleeding damage, so they are dropped if no stack will remain.
  const modifiers = stacksOf(patient, "bleeding") > 1 ? ability.modifiers : [];
  return resolveAbility(ctx, { ...use, ability: { ...ability, modifiers } });
}

/** When Second Wind interrupts a Collapse, its healing is counted up from 0 Wounds. */
export function secondWind(ctx: Context, use: AbilityUse): boolean {
  const { user, ability, blow } = use;
  if (!blow) return resolveAbility(ctx, use);
  blow.survives = valueOf(ability.healing, user, ctx.house, ability.points);
  return true;
}
