// Directing allies with Tactics.
import { readChoice, readInteger } from "../../../table/engine/input.ts";
import { localizeLabel } from "../../../table/i18n.ts";
import { defineAction } from "../../../table/rulesets/action.ts";
import { requireGm } from "../../../table/subjects.ts";
import { iconPath } from "../../../table/system.ts";
import { ICONS } from "../icons.ts";
import type { Character } from "../rules/abilities.ts";
import { type Degree, degreeFor, DEGREES, tactics } from "../rules/tactics.ts";
import { LABELS } from "../rules/terms.ts";
import { actionRequirements, type Attempt } from "../rules/turn.ts";
import { actionsControl, attemptIn, control, DIFFICULTY, odds } from "./options.ts";

export const TACTICS = defineAction<Character, Attempt & { degree?: Degree }>({
  odds,
  controls(actor) {
    const choices = DEGREES.map((id) => ({ id, label: localizeLabel(`${LABELS}.Degree.${id}`) }));
    return [
      ...(game.user.isGM ? [control("degree", "choice", { choices, wide: true })] : []),
      DIFFICULTY,
      ...actionsControl(actor),
    ];
  },
  plan({ options, user }) {
    const dots = readInteger(options, "dots", 0);
    const degree = readChoice(options, "degree", DEGREES) ?? (dots === undefined ? undefined : degreeFor(dots));
    if (degree) requireGm(user);
    return {
      input: { ...attemptIn(options), degree },
      title: `${LABELS}.Ability.tactics`,
      img: iconPath(ICONS.tactics),
    };
  },
  requires: ({ actor }) => actionRequirements(actor),
  play(run, { actor, targets }, input) {
    const allies = targets.filter((one) => one !== actor);
    return tactics(run, actor, allies, input);
  },
});
