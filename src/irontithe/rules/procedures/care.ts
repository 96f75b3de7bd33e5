// Healing by hand, and brewing.
import type { Fields } from "../../../table/engine/input.ts";
import { note } from "../../../table/engine/run.ts";
import type { HeldAbility } from "../abilities/ability.ts";
import { resolveAbility } from "../abilities/deliver.ts";
import { testSpecOf, tnOf } from "../abilities/outcomes.ts";
import type { AbilityUse } from "../abilities/use.ts";
import { shiftCounter, shiftStock } from "../changes.ts";
import { valueOf } from "../character/stats.ts";
import { testAgainst } from "../checks/tests.ts";
import type { Context } from "../context.ts";
import { type Fighter, pointsIn, stacksOf, woundsOf } from "../fighter.ts";
import { GRACE, isDown, TURNS_DYING, turnsLeft } from "../wounds/fallen.ts";
import { loseWounds } from "../wounds/wounds.ts";
import { answerTo, askRecipe, readAnswer } from "./questions.ts";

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
  return resolveAbility(
    ctx,
    stacksOf(patient, "bleeding") > 1 ? use : { ...use, ability: { ...ability, modifiers: [] } },
  );
}

/** When Second Wind interrupts a Collapse, its healing is counted up from 0 Wounds. */
export function secondWind(ctx: Context, use: AbilityUse): boolean {
  const { user, ability, blow } = use;
  if (!blow) return resolveAbility(ctx, use);
  blow.survives = valueOf(ability.healing, user, ctx.house, ability.points);
  return true;
}

export const recipeFor = (ability: HeldAbility, answers?: Fields): string =>
  String(readAnswer(askRecipe(ability), answers));

const isVolatile = ({ damage, results = [] }: HeldAbility) =>
  Boolean(damage) || results.some((result) => result.do === "condition");

/** Whether an item's strength depends on its maker's skill. It is then stocked as `<slug>+<points>`. */
const isGraded = ({ damage, healing }: HeldAbility) => [damage, healing].some((formula) => formula?.includes("@rank"));

export function craft(ctx: Context, use: AbilityUse): boolean {
  const { user, ability, options } = use;
  const slug = recipeFor(ability, options?.answers);
  const what = askRecipe(ability).choices?.find(({ id }) => id === slug)?.label ?? slug;
  const { success, fumble } = testAgainst(ctx, user, testSpecOf(ctx, use), tnOf(ctx, use));
  const volatile = !success && fumble ? options?.batch?.find(isVolatile) : undefined;
  note(ctx.run, user, `IRONTITHE.Note.${success ? "crafts" : volatile ? "backfires" : "spoils"}`, { what });
  if (success) shiftStock(ctx, user, options?.batch?.some(isGraded) ? `${slug}+${pointsIn(user, "alchemy")}` : slug, 1);
  if (volatile) resolveAbility(ctx, { user, ability: { ...volatile, test: undefined }, targets: [user] });
  return success;
}
