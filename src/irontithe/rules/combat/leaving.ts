// Leaving a foe's reach: who may strike, the Disengage roll, and the free strikes.
import type { Body } from "../../../table/engine/geometry/grid.ts";
import type { SceneMap } from "../../../table/engine/geometry/scene-map.ts";
import { leavesReachAt } from "../../../table/engine/geometry/steps.ts";
import { type Choice, note, PASS } from "../../../table/engine/run.ts";
import type { RollOptions } from "../character/stats.ts";
import { rollTest } from "../checks/tests.ts";
import { conditionsBarring } from "../conditions/conditions.ts";
import type { Context } from "../context.ts";
import { barOn, counterOf, type Fighter, isHelpless } from "../fighter.ts";
import { attack } from "./attack.ts";
import { canTarget } from "./hiding.ts";
import { weaponInHand } from "./wielding.ts";

/** On one who has used the Disengage action: this foe has had its strike for the turn. */
export const disengagedCounter = ({ uuid }: Fighter) => `turn:disengaged:${uuid}` as const;

const canStrike = (foe: Fighter, mover: Fighter) =>
  !isHelpless(foe) && !isHelpless(mover) && !barOn(foe, "attack") && canTarget(foe, mover);

/** Those of these foes who get a free strike at one who takes these steps. */
export const strikersAlong = <F extends { fighter: Fighter; body: Body }>(
  map: SceneMap,
  steps: readonly Body[],
  mover: Fighter,
  foes: readonly F[],
): F[] =>
  foes.filter(
    ({ fighter, body }) =>
      leavesReachAt(map, steps, body, weaponInHand(fighter).range) >= 0 &&
      canStrike(fighter, mover) &&
      counterOf(mover, disengagedCounter(fighter)) === 0,
  );

export const rollDisengage = (ctx: Context, mover: Fighter, options?: RollOptions): number =>
  rollTest(ctx, mover, { what: "agility", tags: ["disengage"], options }).total;

/** The Disengage total stands in for Defense. Returns whether the strike hit. */
export function freeStrike(ctx: Context, foe: Fighter, mover: Fighter, defense: number): boolean {
  if (!canStrike(foe, mover)) return false;
  ctx.run.lines?.push({ type: "heading", who: foe.uuid, label: "IRONTITHE.Roll.freeStrike" });
  return attack(ctx, foe, [mover], { weapon: weaponInHand(foe), counter: true, free: true, defense });
}

const STRIKE = "strike";

function offerTo(by: Fighter, mover: Fighter, count: number): Choice {
  const unless = count > 1 ? undefined : ["dead", ...conditionsBarring("attack")];
  return {
    name: STRIKE,
    by,
    text: { key: `IRONTITHE.Offer.freeStrike.${count > 1 ? "other" : "one"}`, slots: { target: mover.name, count } },
    options: [
      { id: STRIKE, label: "IRONTITHE.Answer.strike", unless },
      { id: PASS, label: "IRONTITHE.Answer.waveAway" },
    ],
  };
}

/** Offers the strikes that a move has invited. Creatures share one question. Returns whether the mover got away unhurt. */
export function leaveReach(ctx: Context, mover: Fighter, foes: readonly Fighter[]): boolean {
  const total = rollDisengage(ctx, mover);
  const creatures = foes.filter(({ creature }) => creature);
  const hits: boolean[] = [];
  ctx.run.each(
    foes.filter((foe) => !foe.creature || foe === creatures[0]),
    (asked) => {
      const strikers = asked.creature ? creatures : [asked];
      if (isHelpless(mover)) return;
      const [, answer] = ctx.run.choose([offerTo(asked, mover, strikers.length)]);
      for (const foe of strikers) {
        if (answer === STRIKE) hits.push(freeStrike(ctx, foe, mover, total));
        else note(ctx.run, foe, "IRONTITHE.Note.letsGo");
      }
    },
  );
  return !hits.includes(true);
}
