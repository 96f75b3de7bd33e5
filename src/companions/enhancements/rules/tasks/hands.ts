// Craft and Mechanics.
import { addEffect, shift } from "../../../../table/engine/changes.ts";
import { counterOf, hasCondition } from "../../../../table/engine/state.ts";
import { addNote, need, setCondition, targetOf } from "../context.ts";
import { type Check, check, roll, test } from "../dice.ts";
import { areAllies, BONDS, type Fighter, isDown, type Limbs, tiedLimbs } from "../fighter.ts";
import { SILVER_PER_GOLD, spendGold } from "../purse.ts";
import { term } from "../terms.ts";
import { task, type Demands, LONG_WORK, QUICK_TOUCH, QUICK_WORK, ANY_TIME } from "./demands.ts";

/** What is left to do on the piece in hand, and what was left over from the last. */
export const WORK = "work";
const SPARE = "spareWork";

const CRAFT: Check = { discipline: "craft", attribute: "intelligence" };
const ROPE: Check = { discipline: "mechanics", attribute: "dexterity" };

const plainly = (demands: Demands, given: Check) =>
  task(demands, { inputs: { dc: 10 }, play: (ctx, { dc }) => test(ctx, ctx.actor, given, dc).success });
const engineering = plainly(LONG_WORK, { discipline: "mechanics", attribute: "intelligence" });

export const CRAFT_TASKS = {
  craft: task(LONG_WORK, {
    inputs: { dc: 10, price: 0, priceSilver: 0 },
    requires: (ctx, { price, priceSilver }) => [
      need("cost", ctx, price + priceSilver > 0 || counterOf(ctx.actor, WORK) > 0, "needsPrice"),
    ],
    play(ctx, { dc, price, priceSilver }) {
      const { run, actor } = ctx;
      let work = counterOf(actor, WORK);
      if (price + priceSilver > 0) {
        const silver = Math.ceil((price * SILVER_PER_GOLD + priceSilver) / 3);
        addNote(ctx, actor, "materials", { gold: silver / 10, work: silver * 5 });
        spendGold(ctx, silver / 10);
        work = silver * 5 - counterOf(actor, SPARE);
      }
      const { success, total } = test(ctx, actor, CRAFT, dc);
      if (success) work -= 5 + Math.max(0, total - 10);
      shift(run, actor, "counters", WORK, Math.max(0, work) - counterOf(actor, WORK));
      shift(run, actor, "counters", SPARE, Math.max(0, -work) - counterOf(actor, SPARE));
      addNote(ctx, actor, work > 0 ? "workLeft" : "made", { work: Math.abs(work) });
      return success;
    },
  }),
  appraise: task(ANY_TIME, {
    inputs: { dc: 10, value: 0, rare: false },
    blind: true,
    play(ctx, { dc, value, rare }) {
      const { actor } = ctx;
      const { success } = test(ctx, actor, CRAFT, dc);
      const share = success || rare ? 100 : 10 * roll(ctx, actor, "amount", term("estimate"), "2d6+3").total;
      addNote(ctx, actor, rare && !success ? "noEstimate" : value > 0 ? "estimate" : "estimateShare", {
        share,
        gold: (value * share) / 100,
      });
      return success;
    },
  }),
};

const submits = (target: Fighter, binder: Fighter) =>
  isDown(target) || hasCondition(target, "helpless") || areAllies(target, binder);

const isImmobile = (target: Fighter) => hasCondition(target, "stunned") || tiedLimbs(target).includes("feet");

export const MECHANICS_TASKS = {
  knot: plainly(QUICK_WORK, ROPE),
  hook: task(QUICK_WORK, {
    inputs: { dc: 10, feet: 20, sideways: false },
    blind: true,
    requires: (ctx, { feet, sideways }) => {
      const most = (40 + 10 * ctx.actor.attributes.strength) * (sideways ? 2 : 1);
      return [need("reach", ctx, feet <= most, "tooFar", { most })];
    },
    play(ctx, { dc, sideways }) {
      const { actor } = ctx;
      const { success, margin } = test(ctx, actor, ROPE, sideways ? Math.ceil(dc / 2) : dc);
      if (margin <= -5 && margin > -10)
        addNote(ctx, actor, "hookSlips", { ticks: roll(ctx, actor, "amount", term("ticks"), "3d6").total });
      else addNote(ctx, actor, success ? "hookHolds" : margin > -5 ? "hookLoose" : "hookMisses");
      return success;
    },
  }),
  bind: task(QUICK_TOUCH, {
    inputs: { limbs: ["hands", "feet"], fully: false },
    targeted: true,
    requires(ctx, { fully }) {
      const target = targetOf(ctx);
      const isOpen = submits(target, ctx.actor) || (!fully && isImmobile(target));
      return [need("targets", ctx, isOpen, fully ? "notHelpless" : "notImmobile", { target: target.name })];
    },
    play(ctx, { limbs: pair, fully }) {
      const target = targetOf(ctx);
      const struggles = !submits(target, ctx.actor);
      const limbs: Limbs[] = fully ? ["hands", "feet"] : [...new Set([...tiedLimbs(target), pair])];
      const dc =
        check(ctx, ctx.actor, { ...ROPE, parts: { [term("struggling")]: struggles ? -5 : 0 } }).total +
        (fully ? 10 : 5);
      addEffect(ctx.run, target, {
        id: BONDS,
        label: term("ropes"),
        note: term(limbs.length > 1 ? "handAndFoot" : pair),
        dc,
        limbs,
      });
      setCondition(ctx, target, "bound", true);
      addNote(ctx, target, "bound", { dc });
    },
  }),
  sabotage: engineering,
  construct: engineering,
  repair: engineering,
};
