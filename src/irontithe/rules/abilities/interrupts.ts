// Offers a fighter the abilities that answer a moment.
import { firstUnmet, type Requirement, uncleared } from "../../../table/engine/gate.ts";
import { isUnasked, type Option, PASS } from "../../../table/engine/run.ts";
import { holds, type Situation } from "../character/stats.ts";
import { conditionsBarring } from "../conditions/conditions.ts";
import type { Context } from "../context.ts";
import { feetBetweenFighters, type Fighter, isGone, isHelpless } from "../fighter.ts";
import { freeOf, need, reactionRequirement } from "../requirements.ts";
import { gathers, type HeldAbility, type Interrupt } from "./ability.ts";
import { costRequirements } from "./costs.ts";
import { apCost } from "./price.ts";
import { conditionsStopping } from "./nature.ts";
import type { Blow } from "./use.ts";
import { skillRequirement } from "../checks/tests.ts";

export const PASS_OPTION: Option = { id: PASS, label: "IRONTITHE.Card.Pass" };

export const strikes = ({ results }: HeldAbility) => results?.some((result) => result.do === "strike");

/** An interrupt that is neither a reaction nor a strike, such as a death throe, takes no effort. */
const stoppersOf = (ability: HeldAbility) => (ability.reaction || strikes(ability) ? conditionsStopping(ability) : []);

function interruptRequirements(ctx: Context, ability: HeldAbility, situation: Situation): Requirement[] {
  const { self, other } = situation;
  return [
    need("state", holds(ability.when, situation), "NotNow", { name: self.name, what: ability.name }),
    ability.reaction && reactionRequirement(self, ability.name),
    freeOf(self, stoppersOf(ability)),
    ...costRequirements(ctx, self, ability),
    skillRequirement(ctx, self, ability, other ? [other] : []),
  ];
}

const HELPLESS = ["dead", ...conditionsBarring("act")];

/** The statuses that stop a reaction. */
export const CANNOT_REACT = [...new Set([...HELPLESS, "overwhelmed", ...conditionsBarring("react")])];

function barsOn(ability: HeldAbility): string[] {
  return [...new Set([...(ability.reaction ? CANNOT_REACT : HELPLESS), ...stoppersOf(ability)])];
}

export function optionFor(id: string, label: string, holder: Fighter, ap: number, unless: readonly string[]): Option {
  const hint = holder.fighting && ap > 0 ? { key: "IRONTITHE.Offer.ap", slots: { ap } } : undefined;
  return { id, label, hint, unless };
}

/** Whether a fighter has an interrupt for this moment, usable now or not. */
export function hasInterrupt({ abilities }: Fighter, moment: Interrupt): boolean {
  for (const ability of abilities) if (ability.moment === moment) return true;
  return false;
}

export function triggeredTargets(ctx: Context, ability: HeldAbility, { self, other }: Situation): Fighter[] {
  const { target, area, only } = ability;
  if (!gathers(ability)) return [target === "other" && other ? other : self];
  return ctx.participants.filter((one) => {
    if (isGone(one) || !holds(only, { self, other: one, tags: [] })) return false;
    if (one === self) return target === "allies";
    const near = !area || (feetBetweenFighters(self, one) ?? Infinity) <= area;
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
  // An interrupt never answers what it has itself set off, or two that hurt the attacker would go on for ever.
  const { interrupting = [] } = ctx;
  const nameOf = ({ id }: HeldAbility) => `${self.uuid} ${id}`;
  let left = self.abilities.filter((ability) => ability.moment === moment && !interrupting.includes(nameOf(ability)));
  const situation = { self, other, tags };
  while (left.length > 0 && !blow.negated && !isHelpless(self) && pressing?.() !== false) {
    const open = left.filter(
      (ability) => self.standing[ability.id] !== "never" && !firstUnmet(interruptRequirements(ctx, ability, situation)),
    );
    let chosen = open.find(({ id }) => self.standing[id] === "always" && !isUnasked(ctx.run, self));
    if (!chosen && open.length > 0) {
      const options = [
        ...open.map((one) => optionFor(one.id, one.name, self, apCost(ctx, self, one), barsOn(one))),
        PASS_OPTION,
      ];
      const [, answer] = ctx.run.choose([
        { name: moment, by: self, text: { key: `IRONTITHE.Offer.${moment}` }, options },
      ]);
      chosen = open.find(({ id }) => id === answer);
    }
    if (!chosen) return;
    left = left.filter((ability) => ability !== chosen);
    const targets = triggeredTargets(ctx, chosen, situation);
    const inner = { ...uncleared(ctx), interrupting: [...interrupting, nameOf(chosen)] };
    ctx.nested.performAbility(inner, { user: self, ability: chosen, targets, other, blow });
  }
}
