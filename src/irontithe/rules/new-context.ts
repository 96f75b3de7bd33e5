import { performAbility } from "./abilities/perform.ts";
import { strikeBack } from "./combat/attack.ts";
import type { Context, NestedRules } from "./context.ts";
import { readScroll, scrollRequirements } from "./magic/scrolls.ts";
import { procedureOf } from "./procedures/index.ts";

const nested: NestedRules = { performAbility, readScroll, scrollRequirements, strikeBack, procedureOf };

export const newContext = (given: Omit<Context, "nested">): Context => ({ nested, ...given });
