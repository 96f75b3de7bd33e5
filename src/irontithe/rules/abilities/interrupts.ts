// Offers a fighter the abilities that answer a moment.
import { uncleared } from "../../../table/engine/gate.ts";
import { type Option, PASS } from "../../../table/engine/run.ts";
import { holds, type Situation } from "../character/stats.ts";
import type { Context } from "../context.ts";
import { barOn, canReact, feetBetween, type Fighter, isGone, isHelpless } from "../fighter.ts";
import { gathers, type HeldAbility, type Interrupt } from "./ability.ts";
import { apCost, canAfford } from "./costs.ts";
import type { Blow } from "./use.ts";

export const PASS_OPTION: Option = { id: PASS, label: "IRONTITHE.Card.Pass" };

function isOpen(ctx: Context, ability: HeldAbility, situation: Situation): boolean {
  const { self } = situation;
  if (self.standing[ability.id] === "never" || !holds(ability.when, situation)) return false;
  if (ability.reaction && (!canReact(self) || barOn(self, "exert"))) return false;
  const strikes = ability.results?.some((result) => result.do === "strike");
  return !(strikes && barOn(self, "attack")) && canAfford(ctx, self, ability);
}

export function optionFor(id: string, label: string, holder: Fighter, ap: number): Option {
  return { id, label, hint: holder.fighting && ap > 0 ? { key: "IRONTITHE.Offer.ap", slots: { ap } } : undefined };
}

/** Whether it has anything for this moment, usable now or not. */
export function hasInterrupt({ abilities }: Fighter, moment: Interrupt): boolean {
  for (const ability of abilities) if (ability.moment === moment) return true;
  return false;
}

function targetsOf(ctx: Context, ability: HeldAbility, { self, other }: Situation): Fighter[] {
  const { target, area, only } = ability;
  if (!gathers(ability)) return [target === "other" && other ? other : self];
  return ctx.participants.filter((one) => {
    if (isGone(one) || !holds(only, { self, other: one, tags: [] })) return false;
    if (one === self) return target === "allies";
    const near = !area || (feetBetween(self, one) ?? Infinity) <= area;
    return near && target !== (one.side === self.side ? "enemies" : "allies");
  });
}

/** Asks until the fighter passes, has nothing left to use, or `pressing` no longer holds. */
export function interrupt(
  ctx: Context,
  moment: Interrupt,
  self: Fighter,
  other: Fighter | undefined,
  tags: readonly string[],
  blow: Blow,
  pressing?: () => boolean,
): void {
  if (!hasInterrupt(self, moment)) return;
  let left = self.abilities.filter((ability) => ability.moment === moment);
  const situation = { self, other, tags };
  while (left.length > 0 && !blow.negated && !isHelpless(self) && pressing?.() !== false) {
    const open = left.filter((ability) => isOpen(ctx, ability, situation));
    let chosen = open.find(({ id }) => self.standing[id] === "always");
    if (!chosen && open.length > 0) {
      const options = [...open.map((one) => optionFor(one.id, one.name, self, apCost(ctx, self, one))), PASS_OPTION];
      const [, answer] = ctx.run.choose([
        { name: moment, by: self, text: { key: `IRONTITHE.Offer.${moment}` }, options },
      ]);
      chosen = open.find(({ id }) => id === answer);
    }
    if (!chosen) return;
    left = left.filter((ability) => ability !== chosen);
    const targets = targetsOf(ctx, chosen, situation);
    ctx.nested.performAbility(uncleared(ctx), { user: self, ability: chosen, targets, other, blow });
  }
}
