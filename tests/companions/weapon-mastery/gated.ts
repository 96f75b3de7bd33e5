// The rules behind the gate, as the table plays them.
import * as attacks from "../../../src/companions/weapon-mastery/rules/attacks.ts";
import * as fatigue from "../../../src/companions/weapon-mastery/rules/fatigue.ts";
import * as moves from "../../../src/companions/weapon-mastery/rules/manoeuvres.ts";
import { REQUIREMENTS, toAttack } from "../../../src/companions/weapon-mastery/rules/requirements.ts";
import * as training from "../../../src/companions/weapon-mastery/rules/training.ts";
import * as trial from "../../../src/companions/weapon-mastery/rules/trial.ts";
import { admit } from "../../../src/table/engine/gate.ts";

/** A rule takes the roles, or only the one who acts. */
const behind =
  (requires, rule) =>
  (run, given, ...more) => {
    const roles = given.actor ? given : { actor: given, targets: [] };
    admit(roles.actor, requires(roles, ...more));
    return rule(run, given, ...more);
  };

export const attack = behind(toAttack, attacks.attack);
export const rest = behind(REQUIREMENTS.rest, fatigue.rest);
export const deepBreath = behind(REQUIREMENTS.deepBreath, training.deepBreath);
export const fast = behind(REQUIREMENTS.trialFast, trial.fast);
export const duel = behind(REQUIREMENTS.trialDuel, trial.duel);
export const bringShieldToBear = behind(REQUIREMENTS.bringShieldToBear, moves.bringShieldToBear);
export const catchYourBreath = behind(REQUIREMENTS.catchYourBreath, moves.catchYourBreath);
export const defensiveStance = behind(REQUIREMENTS.defensiveStance, moves.defensiveStance);
export const feint = behind(REQUIREMENTS.feint, moves.feint);
export const forceMove = behind(REQUIREMENTS.forceMove, moves.forceMove);
export const keepMoving = behind(REQUIREMENTS.keepMoving, moves.keepMoving);
export const shieldWall = behind(REQUIREMENTS.shieldWall, moves.shieldWall);
export const surge = behind(REQUIREMENTS.surge, moves.surge);
export const sweep = behind(REQUIREMENTS.sweep, moves.sweep);
export const wardingWield = behind(REQUIREMENTS.wardingWield, moves.wardingWield);
