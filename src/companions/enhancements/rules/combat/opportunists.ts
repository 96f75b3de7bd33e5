// Quick Stand and Opportunist: what may follow when someone is knocked down or left wide open.
import { SQUARE_FEET } from "../../../../table/engine/geometry/grid.ts";
import { hasCondition } from "../../../../table/engine/state.ts";
import { type Context, addNote, setCondition } from "../context.ts";
import { type Fighter, isDown } from "../fighter.ts";
import { isWithin } from "../ground.ts";
import { openTo, offer } from "../offers.ts";
import { movesOf } from "../powers.ts";
import type { Strike } from "./attack-roll.ts";
import { meleeWeaponOf } from "./weapons.ts";

export const EXPOSURES = ["prone", "unsteady", "stunned", "helpless"] as const;

export const exposures = (who: Fighter): string[] => EXPOSURES.filter((condition) => hasCondition(who, condition));

export const springs = (who: Fighter, fresh: readonly string[]) =>
  fresh.includes("prone") ? openTo(who, movesOf(who, ["spring"])) : [];

export const opportunists = ({ participants }: Context, target: Fighter) =>
  participants.flatMap((one) =>
    one.foe !== target.foe && isWithin(one, target, SQUARE_FEET) ? openTo(one, movesOf(one, ["opportune"])) : [],
  );

/** Lets one who has just been knocked down spring up, and their foes make use of any new opening. */
export function seizeOpenings(ctx: Context, target: Fighter, before: readonly string[], strike: Strike): void {
  const fresh = () => exposures(target).filter((condition) => !before.includes(condition));
  if (offer(ctx, "felled", springs(target, fresh()))) {
    setCondition(ctx, target, "prone", false);
    addNote(ctx, target, "stands");
  }
  const done: Fighter[] = [];
  const isOpen = fresh().length > 0;
  while (isOpen && !isDown(target)) {
    const open = opportunists(ctx, target).filter(({ who }) => !done.includes(who));
    const who = offer(ctx, "opening", open, { target: target.name })?.who;
    if (!who) return;
    done.push(who);
    strike(ctx, { by: who, weapon: meleeWeaponOf(who), target });
  }
}
