// What a fighter does, unasked, when damage leaves it at half its Wounds or at none.
import { uncleared } from "../../../table/engine/gate.ts";
import { note } from "../../../table/engine/run.ts";
import { writeCounter } from "../changes.ts";
import { useCounter } from "../limits.ts";
import { holds, type Situation } from "../character/stats.ts";
import type { Context } from "../context.ts";
import { counterOf, isHelpless, woundsOf } from "../fighter.ts";
import type { HeldAbility } from "./ability.ts";
import { strikes, triggeredTargets } from "./interrupts.ts";

function isPossible(ability: HeldAbility, situation: Situation): boolean {
  const { self, other = self } = situation;
  if (ability.target === "other" && other === self) return false;
  return holds(ability.when, situation) && !(isHelpless(self) && (ability.test === "attack" || strikes(ability)));
}

/** `before` is the Wounds that the fighter had before the damage. */
export function enterPhases(ctx: Context, situation: Situation, before: number): void {
  const { self, other } = situation;
  if (woundsOf(self) * 2 > self.maxWounds) return;
  const moment = woundsOf(self) > 0 ? "bloodied" : "felled";
  let announced = false;
  for (const ability of self.abilities) {
    if (ability.moment !== moment) continue;
    const [ever, now] = [`phase:${ability.id}`, useCounter("encounter", `phase:${ability.id}`)] as const;
    // Wounds that were typed in crossed half with no card, so the next damage makes up for it.
    const isDue = moment === "felled" || before * 2 > self.maxWounds || counterOf(self, ever) === 0;
    if (!isDue || counterOf(self, now) > 0 || !isPossible(ability, situation)) continue;
    for (const counter of [ever, now]) writeCounter(ctx, self, counter, 1);
    if (!announced) note(ctx.run, self, `IRONTITHE.Note.${moment}`);
    announced = true;
    ctx.nested.performAbility(uncleared(ctx), {
      user: self,
      ability: { ...ability, ap: undefined, uses: undefined, reaction: undefined },
      targets: triggeredTargets(ctx, ability, situation),
      other,
      blow: { total: before - woundsOf(self) },
    });
    // No other line shows what a change to its own figures is, and those are the GM's to know.
    const { modifiers, target = "self", text } = ability;
    if (modifiers && target === "self" && text) note(ctx.run, self, "IRONTITHE.Note.phase", { text }, true);
  }
}
