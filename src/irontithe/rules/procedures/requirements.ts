// What a procedure requires beside its ability's own data, by the procedure's slug.
import type { Requirement } from "../../../table/engine/gate.ts";
import type { AbilityUse } from "../abilities/use.ts";
import { MELEE_REACH, unloadedCounter } from "../combat/weapons.ts";
import { counterOf, stacksOf } from "../fighter.ts";
import { inRange, need } from "../requirements.ts";
import { materialsRequirement, workpieceRequirement } from "./crafts.ts";
import type { Context } from "../context.ts";
import { apRequirement } from "../changes.ts";
import { reloadAp } from "./basic.ts";
import { performanceAp } from "./social.ts";
import { shapeRequirement } from "./inward.ts";

const slotsOf = ({ user, ability }: AbilityUse) => ({ name: user.name, what: ability.name });

export const PROCEDURE_REQUIREMENTS: Partial<Record<string, (use: AbilityUse, ctx: Context) => Requirement>> = {
  craft: materialsRequirement,
  inscribe: workpieceRequirement,
  scribe: workpieceRequirement,
  "disarm-trap": (use) => need("reach", use.options?.trap !== undefined, "NoTrap", slotsOf(use)),
  hold: (use) => need("state", use.user.active, "OwnTurn", slotsOf(use)),
  rouse: (use) => need("state", use.user.active || !use.user.fighting, "OwnTurn", slotsOf(use)),
  reload(use) {
    const unloaded = counterOf(use.user, unloadedCounter({ id: String(use.options?.answers?.weapon) }));
    return need("held", unloaded > 0, "NotNow", slotsOf(use)) ?? apRequirement(use.user, reloadAp(use));
  },
  performance: (use, ctx) => apRequirement(use.user, performanceAp(ctx, use)),
  "wild-shape": shapeRequirement,
  slam({ user, targets, ability }) {
    const held = targets.find((target) => stacksOf(target, "grappled") > 0);
    return held ? inRange(user, held, MELEE_REACH) : need("targets", false, "NotGrappled", { what: ability.name });
  },
};
