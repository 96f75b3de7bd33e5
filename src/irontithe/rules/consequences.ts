// What follows from each change, as the fold of a fighter's history plays it.
import type { Consequences } from "../../table/engine/fold.ts";
import { woundFacts } from "./changes.ts";
import { followGain, keepLongerTimer } from "./conditions/afflict.ts";
import { isCondition } from "./conditions/conditions.ts";
import { followLoss } from "./conditions/cure.ts";
import { endEffects, followEnding } from "./conditions/effects.ts";
import type { Context } from "./context.ts";
import { type Fighter, stacksOf } from "./fighter.ts";
import type { House } from "./house.ts";
import { newContext } from "./new-context.ts";
import { FALLEN_EVENTS, followWounds } from "./wounds/collapse.ts";

const EVENTS = new Map<string, (ctx: Context, fighter: Fighter) => void>(Object.entries(FALLEN_EVENTS));

export const fighterConsequences = (fighter: Fighter, house: House): Consequences<Fighter> => ({
  who: fighter,
  facts: woundFacts(fighter),
  tieOf: ({ link }) => link,
  follow(run, who, { change: { group, key, delta, to, facts }, before, gone }) {
    const ctx = newContext({ run, participants: [who], house, skills: {}, round: 0 });
    if (group === "pools" && key === "wounds") {
      Object.assign(who, { fighting: facts?.fighting === true, traits: facts?.armed ? ["armed"] : [] });
      followWounds(ctx, who, before, to !== undefined);
    } else if (group === "stacks" && isCondition(key)) {
      if (delta > 0 || stacksOf(who, key) > before) followGain(ctx, who, key);
      else if (stacksOf(who, key) < before) followLoss(ctx, who, key);
    } else if (gone && facts?.ends) followEnding(ctx, who, gone);
    else if (group === "effects" && delta > 0 && !facts?.ruled) keepLongerTimer(ctx, who, key);
    else if (group === "ties") endEffects(ctx, who, ({ link }) => link === key);
    else if (group === "events") EVENTS.get(key)?.(ctx, who);
  },
});
