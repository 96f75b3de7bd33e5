// Focusing on a later action.
import { readText, reject } from "../../../table/engine/input.ts";
import { defineAction } from "../../../table/rulesets/action.ts";
import { iconPath } from "../../../table/system.ts";
import { ICONS } from "../icons.ts";
import { type Character, requireSkill, skillsOf } from "../rules/abilities.ts";
import { LABELS } from "../rules/terms.ts";
import { type Attempt, focus, focusRequirements } from "../rules/turn.ts";
import { traitsOf } from "../traits.ts";
import { attemptIn, choicesOf, control, DIFFICULTY, odds, skillNamed } from "./options.ts";

export const FOCUS = defineAction<Character, Attempt & { action: string }>({
  untargeted: true,
  odds,
  controls({ actor }) {
    const skills = skillsOf(traitsOf(actor)).filter(({ kind, key }) => kind !== "defence" && key !== "focus");
    const [best] = skills.filter(({ kind }) => kind !== "attribute").toSorted((a, b) => b.pips - a.pips);
    return [control("action", "choice", { choices: choicesOf(skills), initial: best?.key, wide: true }), DIFFICULTY];
  },
  plan({ actor, options }) {
    const action = skillNamed(actor, readText(options, "action") ?? reject("action", undefined, "name")).key;
    return { input: { ...attemptIn(options), action }, title: `${LABELS}.Ability.focus`, img: iconPath(ICONS.focus) };
  },
  requires: ({ actor }) => focusRequirements(actor),
  play: (run, { actor }, input) => focus(run, actor, requireSkill(actor, input.action), input),
});
