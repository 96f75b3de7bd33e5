// Bleeding, dying and resting.
import { addEffect, dropEffect, setCounter, setTo, clearCounters } from "../../../table/engine/changes.ts";
import { counterOf, effectOf, hasCondition } from "../../../table/engine/state.ts";
import { heal, hurt } from "./combat/harm.ts";
import { WOUND } from "./combat/riders.ts";
import { type Context, addNote, need, removeFatigue, setCondition } from "./context.ts";
import { actionSpec } from "./action.ts";
import { d20, difficulty, FOCUS, meets, roll, rollWantedLow } from "./dice.ts";
import { type Fighter, impairmentCounter, isDown } from "./fighter.ts";
import { addGrants, grants, tallyOf, totalOf } from "./powers.ts";
import { ATTRIBUTES, DAMAGE_TYPES, DISCIPLINES, term } from "./terms.ts";
import { delay } from "./time.ts";

export const TENDED = "day:tended";
const DYING_TICKS = 10;

export const isDying = (who: Fighter): boolean => isDown(who) && !hasCondition(who, "stable");

export const breathOf = (who: Fighter) =>
  addGrants(tallyOf({ base: 80, constitution: 20 * who.attributes.constitution }), who, ["breath"]);

function setFocus({ run, actor }: Context, focus: string): void {
  const [grant] = focus === "none" ? [] : grants(actor, ["focus"]);
  setCounter(run, actor, FOCUS, grant?.amount ?? 0);
  if (grant) addEffect(run, actor, { id: FOCUS, label: grant.power.name, note: term(focus) });
  else dropEffect(run, actor, FOCUS);
}

export const HEALTH = {
  bleed: actionSpec({
    inputs: {},
    plain: true,
    requires: (ctx) => [
      need("state", ctx, hasCondition(ctx.actor, "bleeding"), "notBleeding", { target: ctx.actor.name }),
    ],
    play(ctx) {
      const { actor } = ctx;
      const { dice = "1d4", halved } = effectOf(actor, WOUND) ?? {};
      const rolled = rollWantedLow(ctx, actor, "bleeding", dice);
      hurt(ctx, actor, {
        rolled,
        parts: halved ? [{ label: term("halved"), value: Math.floor(rolled / 2) - rolled }] : [],
      });
    },
  }),
  stabilise: actionSpec({
    inputs: {},
    requires: (ctx) => [need("state", ctx, isDying(ctx.actor), "notDying", { target: ctx.actor.name })],
    play(ctx) {
      const { actor } = ctx;
      const rolled = d20(ctx, actor, "check", term("stabilise"), addGrants(tallyOf(), actor, ["stabilise"]));
      const success = meets(ctx, rolled, difficulty(actor.dyingDc));
      if (success) {
        setCondition(ctx, actor, "stable", true);
        addNote(ctx, actor, "stable");
      } else
        hurt(ctx, actor, {
          rolled: rollWantedLow(ctx, actor, "damage", rolled.natural === 1 ? "1d6" : "1d4"),
        });
      if (rolled.natural >= 20)
        addNote(ctx, actor, "refreshed", {
          amount: removeFatigue(ctx, actor, roll(ctx, actor, "amount", term("fatigue"), "2d6").total),
        });
      if (!success) delay(ctx, actor, DYING_TICKS);
      return success;
    },
  }),
  rest: actionSpec({
    inputs: { length: ["short", "overnight"], focus: ["none", "attack", "initiative", ...ATTRIBUTES, ...DISCIPLINES] },
    plain: true,
    asks: (who) => ({ length: true, focus: totalOf(who, "focus") > 0 }),
    requires: (ctx, { focus }) => [
      need("state", ctx, !ctx.actor.fighting, "fighting"),
      need("state", ctx, focus === "none" || totalOf(ctx.actor, "focus") > 0, "untrained"),
    ],
    play(ctx, { length, focus }) {
      const { actor } = ctx;
      const { rests, attributes } = actor;
      const isNight = length === "overnight";
      const care = counterOf(actor, TENDED) > 0 ? Math.max(1, attributes.constitution) : 0;
      const hp = isNight ? rests.nightHp + care : rests.shortHp;
      if (hp > 0) heal(ctx, actor, hp);
      const amount = removeFatigue(ctx, actor, isNight ? rests.nightFatigue : rests.shortFatigue);
      addNote(ctx, actor, "refreshed", { amount }, true);
      for (const { id, until } of actor.effects) if (until !== undefined) dropEffect(ctx.run, actor, id);
      setFocus(ctx, focus);
      if (isNight) clearCounters(ctx.run, actor, "day");
    },
  }),
};

/** Changes a counter of impairments by hand. */
export const impairment = actionSpec({
  inputs: { type: DAMAGE_TYPES, count: 1 },
  plain: true,
  quiet: true,
  play: ({ run, actor }, { type, count }) => setTo(run, actor, "counters", impairmentCounter(type), count),
});
