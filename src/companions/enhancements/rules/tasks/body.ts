// Acrobatics and Athletics.
import { dropEffect, setCounter } from "../../../../table/engine/changes.ts";
import { effectOf } from "../../../../table/engine/state.ts";
import { movementOf } from "../combat/basics.ts";
import { hurt, SURFACE } from "../combat/harm.ts";
import { knockDown } from "../combat/openings.ts";
import { type Context, addNote, setCondition, addFatigue } from "../context.ts";
import { actionSpec } from "../action.ts";
import { type Check, check, rollWantedLow, test } from "../dice.ts";
import { BONDS, canReact } from "../fighter.ts";
import { term } from "../terms.ts";
import { delay, MINUTE, rollSpeedFactor } from "../time.ts";
import { task, type Demands, ANY_TIME } from "./demands.ts";

const ACROBATICS: Check = { discipline: "acrobatics", attribute: "dexterity" };
const ATHLETICS: Check = { discipline: "athletics", attribute: "strength" };
/** A miss by this much is a fall. */
const BADLY = -5;
const RUN_UP = 20;
const ON_FOOT: Demands = { limbs: ["feet"] };
const WHOLE_BODY: Demands = { limbs: ["hands", "feet"] };

function tumble(ctx: Context, ending: string): void {
  setCondition(ctx, ctx.actor, ending, false);
  knockDown(ctx, ctx.actor, "tumbles");
}

/** A run-up halves the DC, and brings the jumper's speed into it. */
function jump(ctx: Context, dc: number, runUp: number) {
  const isRunning = runUp >= RUN_UP;
  const pace = Math.trunc((movementOf(ctx.actor).total - RUN_UP) / 5);
  const parts = isRunning ? { [term("runUp")]: Number(runUp >= 30), [term("movement")]: pace } : {};
  return test(ctx, ctx.actor, { ...ATHLETICS, parts }, isRunning ? Math.ceil(dc / 2) : dc);
}

export const ACROBATICS_TASKS = {
  balance: task(ON_FOOT, {
    inputs: { dc: 10, fullSpeed: false },
    play(ctx, { dc, fullSpeed }) {
      const { actor } = ctx;
      const parts = { [term("fullSpeed")]: fullSpeed ? -5 : 0 };
      const { success, margin } = test(ctx, actor, { ...ACROBATICS, parts }, dc);
      setCounter(ctx.run, actor, SURFACE, dc);
      if (margin > BADLY) setCondition(ctx, actor, "balancing", true);
      if (success) addNote(ctx, actor, fullSpeed ? "balancesFast" : "balances");
      else if (margin > BADLY) {
        const ticks = rollWantedLow(ctx, actor, "ticks", "1d10");
        addNote(ctx, actor, "stuck", { ticks });
        delay(ctx, actor, ticks);
      } else {
        tumble(ctx, "balancing");
        rollSpeedFactor(ctx, actor, { speed: "1d10", parts: { [term("initiative")]: -actor.initiative } });
      }
      return success;
    },
  }),
  escape: task(ANY_TIME, {
    inputs: { dc: 10, from: ["ropes", "net", "gap"] },
    asks: (who) => ({ dc: !effectOf(who, BONDS), from: true }),
    play(ctx, { dc, from }) {
      const { run, actor } = ctx;
      const knots = from === "ropes" ? effectOf(actor, BONDS)?.dc : undefined;
      const { success } = test(ctx, actor, ACROBATICS, knots ?? dc);
      if (success && from !== "gap") {
        dropEffect(run, actor, BONDS);
        setCondition(ctx, actor, "bound", false);
      }
      if (from === "net") rollSpeedFactor(ctx, actor, { speed: "2d6" });
      else {
        addNote(ctx, actor, "minute");
        delay(ctx, actor, MINUTE);
      }
      return success;
    },
  }),
  // A fall is not chosen, so it demands nothing.
  fall: actionSpec({
    inputs: { damage: 0 },
    play(ctx, { damage }) {
      const saved = canReact(ctx.actor) ? Math.max(0, Math.min(damage, check(ctx, ctx.actor, ACROBATICS).total)) : 0;
      hurt(ctx, ctx.actor, {
        rolled: damage,
        parts: [{ label: term("acrobatics"), value: -saved }],
        type: "bludgeoning",
      });
      return saved === damage;
    },
  }),
};

export const ATHLETICS_TASKS = {
  climb: task(WHOLE_BODY, {
    inputs: { dc: 10 },
    play(ctx, { dc }) {
      const { actor } = ctx;
      const { success, margin } = test(ctx, actor, ATHLETICS, dc);
      if (margin < 5) addFatigue(ctx, actor, 1, false);
      if (margin <= BADLY) tumble(ctx, "climbing");
      else {
        setCondition(ctx, actor, "climbing", true);
        addNote(ctx, actor, margin >= 10 ? "climbsFar" : success ? "climbs" : "noProgress", {
          feet: Math.floor(movementOf(actor).total / 4),
        });
      }
      return success;
    },
  }),
  longJump: task(ON_FOOT, {
    inputs: { feet: 10, runUp: 0, ledge: false },
    play(ctx, { feet, runUp, ledge }) {
      const { actor } = ctx;
      const { success, total } = jump(ctx, 2 * feet, runUp);
      const reached = Math.max(0, runUp >= RUN_UP ? total : Math.floor(total / 2));
      if (success) {
        const isTrained = actor.disciplines.athletics > 0;
        const jumped = isTrained ? feet : Math.max(feet, reached - 5);
        addNote(ctx, actor, "jumps", { feet: jumped });
        if (!test(ctx, actor, ACROBATICS, jumped + (isTrained ? 0 : 5)).success) tumble(ctx, "balancing");
        return true;
      }
      addNote(ctx, actor, "fallsShort", { feet: reached });
      if (!ledge || feet - reached > 5 || !test(ctx, actor, ACROBATICS, 15).success) return false;
      const isUp = test(ctx, actor, ATHLETICS, 15).success;
      addNote(ctx, actor, isUp ? "pullsUp" : "hangs");
      setCondition(ctx, actor, isUp ? "prone" : "climbing", true);
      if (isUp) delay(ctx, actor, 9);
      return isUp;
    },
  }),
  highJump: task(ON_FOOT, {
    inputs: { feet: 2, runUp: 0 },
    play: (ctx, { feet, runUp }) => jump(ctx, 8 * feet, runUp).success,
  }),
  swim: task(WHOLE_BODY, {
    inputs: { dc: 10 },
    play: (ctx, { dc }) =>
      test(ctx, ctx.actor, { ...ATHLETICS, parts: { [term("load")]: -Math.floor(ctx.actor.load / 5) } }, dc).success,
  }),
  run: task(ON_FOOT, {
    inputs: { dc: 10 },
    play: (ctx, { dc }) => test(ctx, ctx.actor, { ...ATHLETICS, tags: ["running"] }, dc).success,
  }),
};
