import { performAbility } from "./abilities/perform.ts";
import { strikeBack } from "./combat/attack.ts";
import type { Context, NestedRules } from "./context.ts";
import { readScroll, scrollRequirements } from "./magic/scrolls.ts";
import { playProcedure } from "./procedures/index.ts";

const nested: NestedRules = { performAbility, readScroll, scrollRequirements, strikeBack, playProcedure };

/** Every context has every field, in one order, which makes them much quicker to read and to copy. */
export function newContext(given: Omit<Context, "nested">): Context {
  const { run, participants, house, skills, round, field, kind, interrupting, forced, admitted } = given;
  return { nested, run, participants, house, skills, round, field, kind, interrupting, forced, admitted };
}
