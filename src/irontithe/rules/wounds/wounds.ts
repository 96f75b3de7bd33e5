// Every loss and gain of Wounds passes through here.
import type { Part } from "../../../table/engine/lines.ts";
import { reportAmount } from "../../../table/engine/rulings.ts";
import { note } from "../../../table/engine/run.ts";
import { hasInterrupt, interrupt } from "../abilities/interrupts.ts";
import { enterPhases } from "../abilities/phases.ts";
import type { Blow } from "../abilities/use.ts";
import { testAgainst } from "../checks/tests.ts";
import { endEffect } from "../conditions/effects.ts";
import type { Context } from "../context.ts";
import { counterOf, type Fighter, has, woundsOf } from "../fighter.ts";
import { changeWounds } from "./collapse.ts";
import { DEAD, isDown } from "./fallen.ts";

/** The effect that holds the AP of a cast spread over two turns. */
export const CHANNELING = "channeling";

/** Changes Wounds with no interrupt, and sees to what follows from crossing 0. */
export function shiftWounds(ctx: Context, fighter: Fighter, delta: number): void {
  changeWounds(ctx, fighter, { delta });
}

/** Tests concentration. Damage (`hurt`) threatens sustained and channelled spells; Fear only channelled ones. */
export function keepConcentration(ctx: Context, caster: Fighter, hurt = true): void {
  for (const effect of caster.effects) {
    if (!(hurt && effect.sustains && effect.magical) && effect.id !== CHANNELING) continue;
    note(ctx.run, caster, "IRONTITHE.Note.concentrates", { what: effect.label });
    const tags = ["resist", effect.sustains ? "concentration" : CHANNELING];
    if (!testAgainst(ctx, caster, { what: "willpower", tags }, ctx.house.concentrationTn).success)
      endEffect(ctx, caster, effect);
  }
}

export interface Amount {
  rolled: number;
  /** After every part. */
  amount: number;
  parts: Part[] | null;
}

export interface Harm extends Amount {
  tags: readonly string[];
  source?: Fighter;
}

/** Damage that is past Mitigation. Returns the Wounds that were lost. */
export function wound(ctx: Context, target: Fighter, { rolled, amount, parts, tags, source }: Harm): number {
  let net = reportAmount(ctx.run, target, amount, { label: "IRONTITHE.Amount.damage", harmful: true, rolled, parts });
  if (net === 0) return 0;
  if (isDown(target)) {
    // It takes nothing now, but would if the blow that felled them were undone.
    shiftWounds(ctx, target, -net);
    return 0;
  }
  if (has(target, "unharmed")) {
    note(ctx.run, target, "IRONTITHE.Note.unharmed");
    return 0;
  }
  const before = woundsOf(target);
  if (hasInterrupt(target, "damaged") || hasInterrupt(target, "wouldFall")) {
    const blow: Blow = { total: net, tick: tags.includes("tick") };
    const softened = () => (blow.negated ? 0 : Math.floor(net / (blow.halved ? 2 : 1)) - (blow.reduced ?? 0));
    const left = () => Math.max(0, Math.min(softened(), blow.survives ? before - blow.survives : net));
    interrupt(ctx, "damaged", target, source, tags, blow);
    interrupt(ctx, "wouldFall", target, source, tags, blow, () => left() >= before);
    if (left() !== net) note(ctx.run, target, "IRONTITHE.Note.softened", { amount: left() }, true);
    net = left();
    // Last Stand can leave more Wounds than there were.
    if (blow.survives && blow.survives > before) shiftWounds(ctx, target, blow.survives - before);
  }
  shiftWounds(ctx, target, -net);
  if (net > 0 && !isDown(target)) keepConcentration(ctx, target);
  if (net > 0) enterPhases(ctx, { self: target, other: source, tags }, before);
  return Math.min(net, before);
}

export const loseWounds = (
  ctx: Context,
  target: Fighter,
  amount: number,
  tags: readonly string[],
  source?: Fighter,
): number => wound(ctx, target, { rolled: amount, amount, parts: null, tags, source });

/** `spare` is healing for which there is no room now. The card leaves it out, but an Undo may yet make room. */
export function heal(ctx: Context, target: Fighter, { rolled, amount, parts }: Amount, spare = 0): void {
  if (counterOf(target, DEAD) > 0) {
    note(ctx.run, target, "IRONTITHE.Note.pastHealing");
    return;
  }
  const terms = { label: "IRONTITHE.Amount.healing", harmful: false, rolled, parts };
  const net = amount === 0 && spare > 0 ? 0 : reportAmount(ctx.run, target, amount, terms);
  changeWounds(ctx, target, { delta: net === amount ? net + spare : net, unless: DEAD });
}

/** Heals by `most`, and reports only what there was room for. */
export function restoreWounds(ctx: Context, target: Fighter, most = target.maxWounds): void {
  const amount = Math.min(most, target.maxWounds - woundsOf(target));
  heal(ctx, target, { rolled: amount, amount, parts: null }, most - amount);
}

export function regainWounds(ctx: Context, target: Fighter, amount: number): void {
  heal(ctx, target, { rolled: amount, amount, parts: null });
}
