// The rules behind the gate, as the table plays them.
import * as attacks from "../../../../src/companions/six-attributes/rules/attack.ts";
import * as orders from "../../../../src/companions/six-attributes/rules/tactics.ts";
import * as turn from "../../../../src/companions/six-attributes/rules/turn.ts";
import { admit } from "../../../../src/table/engine/gate.ts";

const behind =
  (requires, rule) =>
  (run, ...given) => {
    admit({}, requires(...given));
    return rule(run, ...given);
  };

export const attack = behind(turn.actionRequirements, attacks.attack);
export const tactics = behind(turn.actionRequirements, orders.tactics);
export const focus = behind(turn.focusRequirements, turn.focus);
export const attemptSkill = behind(
  (who, skill, { free }) => turn.skillRequirements(who, skill, free),
  turn.attemptSkill,
);
