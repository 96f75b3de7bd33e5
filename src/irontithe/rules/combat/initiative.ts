// Which side acts first.
import { isUnasked, note } from "../../../table/engine/run.ts";
import { gatherModifiers, statOf } from "../character/stats.ts";
import { check, newTally } from "../checks/dice.ts";
import type { Context } from "../context.ts";
import { type Fighter, has } from "../fighter.ts";
import { type Side, SIDES, type SURPRISES } from "../terms.ts";

export type Surprise = Partial<Record<Side, (typeof SURPRISES)[number]>>;

const UNDETECTED_BONUS = 2;
/** Ends the rerolls even on dice that always tie. */
const TIE_LIMIT = 20;

function rollFor(ctx: Context, fastest: Fighter, side: Side, surprise: Surprise): number {
  const sum = gatherModifiers(newTally(ctx), "initiative", { self: fastest, tags: [] });
  const grade = surprise[side];
  if (grade) sum.add(`IRONTITHE.Surprise.${grade}`, grade === "undetected" ? UNDETECTED_BONUS : 0, 1);
  return check(ctx, fastest, "test", `IRONTITHE.Roll.initiative.${side}`, sum).total;
}

/** Each side rolls one d10 and adds the best bonus among those in sight. Returns the side that acts first. */
export function rollInitiative(ctx: Context, fighters: readonly Fighter[], surprise: Surprise = {}): Side {
  const isHidden = (fighter: Fighter) => Number(isUnasked(ctx.run, fighter));
  const [party, foes] = SIDES.map((side) =>
    fighters
      .filter((fighter) => fighter.side === side)
      .toSorted((a, b) => isHidden(a) - isHidden(b) || statOf("initiative", b) - statOf("initiative", a)),
  );
  const [ours, theirs] = [party?.[0], foes?.[0]];
  if (!ours || !theirs) return theirs ? "adversaries" : "party";
  const firstBlood = (side: Fighter[] = []) => Number(side.some((fighter) => has(fighter, "first-blood")));
  let lead = 0;
  for (let ties = 0; lead === 0 && ties < TIE_LIMIT; ties++) {
    lead =
      rollFor(ctx, ours, "party", surprise) - rollFor(ctx, theirs, "adversaries", surprise) ||
      firstBlood(party) - firstBlood(foes);
  }
  const first = lead < 0 ? "adversaries" : "party";
  note(ctx.run, lead < 0 && !isHidden(theirs) ? theirs : ours, `IRONTITHE.Note.first.${first}`);
  return first;
}
