// What anyone can do in a fight, apart from attacking and casting.
import { addEffect, dropEffect, setCounter, shift } from "../../../../table/engine/changes.ts";
import { SQUARE_FEET } from "../../../../table/engine/geometry/grid.ts";
import { counterOf, effectOf, hasCondition } from "../../../../table/engine/state.ts";
import { addNote, atMost, type Context, need, setCondition, targetOf, addFatigue } from "../context.ts";
import { actionSpec } from "../action.ts";
import { type Fighter, type Limbs, untied } from "../fighter.ts";
import { addGrants, grants, tagsOf, tallyOf } from "../powers.ts";
import { term } from "../terms.ts";
import { able, beginAction, classOf, delay, nowOf, PARRY, rollSpeedFactor, stamp, takeTime } from "../time.ts";
import { disarm } from "./answers.ts";
import { finishAttack, wielding } from "./attack.ts";
import { isFresh } from "./protect.ts";
import { disarmedId, heldBy, isLoaded, meleeWeaponOf, swungCounter, unloadedCounter, weaponsOf } from "./weapons.ts";
import { firm } from "../../../../table/engine/gate.ts";

export const movementOf = (who: Fighter) => addGrants(tallyOf({ base: who.movement }), who, ["movement"]);

const FREE_MOVES = "turn:moves";
/** The speed at which a square takes one TC. */
const USUAL_SPEED = 30;

const ableWith = (limbs: Limbs) => (ctx: Context) => [...able(ctx), ...untied(ctx.actor, limbs)];

const firstEmpty = ({ actor }: Context) => actor.weapons.find((one) => !isLoaded(actor, one));

export const BASICS = {
  parry: actionSpec({
    inputs: {},
    timed: true,
    plain: true,
    requires: ableWith("hands"),
    play(ctx) {
      beginAction(ctx);
      addEffect(ctx.run, ctx.actor, { id: PARRY, label: term("parrying"), until: "encounter" });
      addNote(ctx, ctx.actor, "parries");
      takeTime(ctx, "fast", "parry");
    },
  }),
  move: actionSpec({
    inputs: { feet: SQUARE_FEET },
    plain: true,
    requires: ableWith("feet"),
    play(ctx, { feet }) {
      const { actor } = ctx;
      const [drift] = grants(actor, ["moves"]);
      const isRecovering = weaponsOf(actor).some((weapon) => counterOf(actor, swungCounter(weapon)) > 0);
      const isFree =
        drift &&
        isRecovering &&
        feet <= SQUARE_FEET &&
        counterOf(actor, FREE_MOVES) < drift.amount &&
        isFresh(ctx, actor, "moved");
      beginAction(ctx);
      addNote(ctx, actor, isFree ? "drifts" : "moves", { feet });
      if (isFree) {
        shift(ctx.run, actor, "counters", FREE_MOVES, 1);
        stamp(ctx, actor, "moved", nowOf(ctx.participants));
      } else delay(ctx, actor, Math.ceil((feet * USUAL_SPEED) / SQUARE_FEET / Math.max(1, movementOf(actor).total)));
    },
  }),
  wait: actionSpec({
    inputs: { ticks: 1 },
    plain: true,
    requires: (ctx) => [need("state", ctx, ctx.actor.fighting, "notFighting")],
    play: (ctx, { ticks }) => delay(ctx, ctx.actor, ticks),
  }),
  stand: actionSpec({
    inputs: {},
    timed: true,
    plain: true,
    requires: (ctx) => [...ableWith("feet")(ctx), need("state", ctx, hasCondition(ctx.actor, "prone"), "notProne")],
    play(ctx) {
      beginAction(ctx);
      setCondition(ctx, ctx.actor, "prone", false);
      addNote(ctx, ctx.actor, "stands");
      takeTime(ctx, "swift", "stand");
    },
  }),
  draw: actionSpec({
    inputs: { hidden: false },
    timed: true,
    plain: true,
    requires: ableWith("hands"),
    play(ctx, { hidden }) {
      const { actor } = ctx;
      beginAction(ctx);
      const dropped = actor.weapons.find((weapon) => effectOf(actor, disarmedId(weapon)));
      if (dropped) dropEffect(ctx.run, actor, disarmedId(dropped));
      addNote(ctx, actor, dropped ? "retrieves" : "draws", { weapon: dropped?.name ?? "" });
      takeTime(ctx, "swift", ...tagsOf({ draw: true, hidden }));
    },
  }),
  reload: actionSpec({
    inputs: { weapon: "weapon" },
    subject: "weapon",
    timed: true,
    plain: true,
    requires: (ctx, { weapon = firstEmpty(ctx) }) => [
      ...ableWith("hands")(ctx),
      firm(need("held", ctx, Boolean(weapon?.loading), "nothingToLoad")),
    ],
    play(ctx, { weapon = firstEmpty(ctx) }) {
      const { actor } = ctx;
      if (!weapon?.loading) return false;
      beginAction(ctx);
      setCounter(ctx.run, actor, unloadedCounter(weapon), 0);
      addNote(ctx, actor, "reloads", { weapon: weapon.name });
      const scene = { tags: ["reload"], subject: weapon.kind };
      rollSpeedFactor(ctx, actor, { speed: [classOf(actor, weapon.loading, scene)], scene });
      return true;
    },
  }),
  disarm: actionSpec({
    inputs: {},
    targeted: true,
    timed: true,
    requires: (ctx) => {
      const target = targetOf(ctx);
      return [
        ...able(ctx),
        atMost(ctx, 1),
        ...wielding(ctx, meleeWeaponOf(ctx.actor), [target]),
        need("targets", ctx, heldBy(target).length > 0, "emptyHanded", { target: target.name }),
      ];
    },
    play(ctx) {
      const [{ actor }, target, weapon] = [ctx, targetOf(ctx), meleeWeaponOf(ctx.actor)];
      beginAction(ctx);
      addFatigue(ctx, actor, 1);
      const success = disarm(ctx, { by: actor, weapon, target }, 1);
      finishAttack(ctx, [weapon]);
      return success;
    },
  }),
};
