// What a character does alone: gathering focus, swearing, changing shape, reading a trail.
import { note } from "../../../table/engine/run.ts";
import type { ModifierData } from "../abilities/ability.ts";
import { resolveAbility } from "../abilities/deliver.ts";
import { testSpecOf, tnOf } from "../abilities/outcomes.ts";
import type { AbilityUse } from "../abilities/use.ts";
import { giveEffect, spendUse, noUses } from "../changes.ts";
import { testAgainst } from "../checks/tests.ts";
import type { Context } from "../context.ts";
import { pointsIn } from "../fighter.ts";
import { answerTo, SPIRIT } from "./questions.ts";
import type { Requirement } from "../../../table/engine/gate.ts";
import { usesLeft } from "../limits.ts";

const MARGIN_A_DETAIL = 2;

/** Splits Focus between damage and piercing. With `total-commitment`, both get the whole pool. */
export function focus(ctx: Context, use: AbilityUse): boolean {
  const pool = use.ability.points ?? 0;
  const split = answerTo(use, "potency");
  const potency = Number(split ?? pool);
  const penetration = split === undefined ? pool : pool - potency;
  const when = "attack|cast";
  const modifiers: ModifierData[] = [
    { stat: "damage", value: String(potency), when },
    { stat: "healing", value: String(potency), when },
    { stat: "pierce", value: String(penetration), when },
    { stat: "toHit", value: "@rank / 3", when },
  ];
  note(ctx.run, use.user, "IRONTITHE.Note.focuses", { potency, penetration });
  return resolveAbility(ctx, { ...use, ability: { ...use.ability, modifiers, until: "used" } });
}

export function oath(ctx: Context, use: AbilityUse): void {
  const words = String(answerTo(use, "oath"));
  const { img } = use.ability;
  giveEffect(ctx, use.user, { id: "oath", label: "IRONTITHE.Effect.oath", img, note: words, until: "dismissed" });
  note(ctx.run, use.user, "IRONTITHE.Note.swears", { words });
}

/** Each turn in a form takes one use of Spirit. */
export function shapeRequirement(use: AbilityUse): Requirement {
  const left = usesLeft(use.user, "encounter", SPIRIT, pointsIn(use.user, SPIRIT));
  return left < Number(answerTo(use, "turns")) && noUses(use.user, "encounter", use.ability.name);
}

/** The ability's modifiers tell the forms apart by the trait `form-<name>`. */
export function wildShape(ctx: Context, use: AbilityUse): boolean {
  const { user, ability } = use;
  const [form, turns] = [String(answerTo(use, "form")), Number(answerTo(use, "turns"))];
  for (let turn = 0; turn < turns; turn++) spendUse(ctx, user, "encounter", SPIRIT, pointsIn(user, SPIRIT));
  return resolveAbility(ctx, {
    ...use,
    ability: { ...ability, name: `IRONTITHE.Answer.${form}`, grants: `form-${form}`, turns },
  });
}

export function track(ctx: Context, use: AbilityUse): boolean {
  const { success, margin } = testAgainst(ctx, use.user, testSpecOf(ctx, use), tnOf(ctx, use));
  const details = Math.floor(margin / MARGIN_A_DETAIL);
  if (success && details > 0) note(ctx.run, use.user, "IRONTITHE.Note.tracks", { details });
  return success;
}
