import type { Checks } from "./stage.ts";

/** The loaders of the rulesets' own checks. */
export const checkSources: (() => Promise<{ CHECKS: Checks }>)[] = [];
