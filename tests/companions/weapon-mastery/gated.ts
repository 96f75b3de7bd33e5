// The rules behind the gate, as the table plays them.
import { DEEP_BREATH } from "../../../src/companions/weapon-mastery/actions/deep-breath.ts";
import * as defences from "../../../src/companions/weapon-mastery/actions/defences.ts";
import { resting } from "../../../src/companions/weapon-mastery/actions/fatigue.ts";
import { FEINT, SWEEP } from "../../../src/companions/weapon-mastery/actions/openings.ts";
import { FORCE_MOVE, KEEP_MOVING, SURGE } from "../../../src/companions/weapon-mastery/actions/peak.ts";
import { SHIELD_WALL } from "../../../src/companions/weapon-mastery/actions/shield-wall.ts";
import { TRIAL_DUEL, TRIAL_FAST } from "../../../src/companions/weapon-mastery/actions/trial.ts";
import * as attacks from "../../../src/companions/weapon-mastery/rules/attacks.ts";
import { admit } from "../../../src/table/engine/gate.ts";

/** A rule takes the roles, or only the one who acts. */
const behind =
  ({ requires, play }) =>
  (run, given, own, test = {}) => {
    const roles = given.actor ? given : { actor: given, targets: [] };
    admit(roles.actor, requires({ ...roles, forced: roles.actor.forced }, own));
    return play(run, roles, own, test) !== false;
  };

export const attack = behind({ requires: attacks.toAttack, play: attacks.attack });
export const rest = (run, who, overnight) => behind(resting(overnight))(run, who);
export const deepBreath = behind(DEEP_BREATH);
export const fast = behind(TRIAL_FAST);
export const duel = behind(TRIAL_DUEL);
export const bringShieldToBear = behind(defences.SHIELD_TO_BEAR);
export const catchYourBreath = behind(defences.CATCH_BREATH);
export const defensiveStance = behind(defences.DEFENSIVE_STANCE);
export const wardingWield = behind(defences.WARDING_WIELD);
export const feint = behind(FEINT);
export const sweep = behind(SWEEP);
export const forceMove = behind(FORCE_MOVE);
export const keepMoving = behind(KEEP_MOVING);
export const surge = behind(SURGE);
export const shieldWall = behind(SHIELD_WALL);
