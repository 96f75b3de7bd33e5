// Each action's dialog, and how the fields of its macro call become its input.
import { type ActionPreview, type Control, controlsUnder } from "../../table/dialog/form.ts";
import { encounterOf } from "../../table/encounters/model.ts";
import {
  type Fields,
  normaliseName,
  readChoice,
  readFlag,
  readInteger,
  readText,
  reject,
} from "../../table/engine/input.ts";
import { Refusal } from "../../table/engine/text.ts";
import { localizeLabel } from "../../table/i18n.ts";
import { requireSystem } from "../../table/narrow.ts";
import { type ActionDefinition, defineAction } from "../../table/rulesets/action.ts";
import { requireItem } from "../../table/rulesets/items.ts";
import { attackOdds, oddsRows, TEST_ODDS } from "../../table/rulesets/odds.ts";
import { nameOf, requireGm, type Subject } from "../../table/subjects.ts";
import { iconPath } from "../../table/system.ts";
import { SixWeaponModel } from "./models.ts";
import { type Character, findSkill, requireSkill, type Skill, skillsOf } from "./rules/abilities.ts";
import { attack, type Strike } from "./rules/attack.ts";
import { pipsOf } from "./rules/codes.ts";
import { type Degree, degreeFor, DEGREES, tactics } from "./rules/tactics.ts";
import { DEFENCES, LABELS } from "./rules/terms.ts";
import {
  actionRequirements,
  type Attempt,
  attemptSkill,
  DECLARED,
  focus,
  focusRequirements,
  skillRequirements,
} from "./rules/turn.ts";
import { modelOf, titleOf, traitsOf } from "./traits.ts";

const MOST_ACTIONS = 20;

const control = controlsUnder(`${LABELS}.Control`);

const DIFFICULTY = control("difficulty", "number", { min: 0 });

const odds = (preview: ActionPreview) => oddsRows(preview, TEST_ODDS);

const choicesOf = (skills: Skill[]) =>
  skills.map((skill) => ({ id: skill.key, label: titleOf(skill) })).sort((a, b) => a.label.localeCompare(b.label));

/** Once a turn's first roll has settled the number, there is nothing to ask. */
function actionsControl({ actor }: Subject): Control[] {
  const isSettled = encounterOf(actor)?.combatant?.actor === actor && modelOf(actor).state().counters[DECLARED];
  const hint = `${LABELS}.Control.actionsHint`;
  return isSettled ? [] : [control("actions", "stepper", { initial: 1, min: 1, max: MOST_ACTIONS, hint })];
}

function attemptIn(options: Fields): Attempt {
  const actions = readInteger(options, "actions");
  if (actions !== undefined && (actions < 1 || actions > MOST_ACTIONS))
    throw new Refusal(`${LABELS}.Refusal.Actions`, { most: MOST_ACTIONS });
  return { actions, difficulty: readInteger(options, "difficulty", 0), bonus: readInteger(options, "bonus") };
}

function skillNamed(subject: Subject, name: string, isFeat = false): Skill {
  const skill = findSkill(traitsOf(subject.actor), name);
  if (skill && (!isFeat || skill.kind === "feat")) return skill;
  throw new Refusal(isFeat ? `${LABELS}.Refusal.Feat` : `${LABELS}.Refusal.Unknown`, {
    name: nameOf(subject),
    what: name,
  });
}

/** `using` is the attribute or similar ability that stands in for one that is not on the sheet. */
const roll = defineAction<Character, Attempt & { skill: string; free?: boolean }>({
  untargeted: true,
  odds,
  controls(actor, options) {
    const what = readText(options, "what") ?? readText(options, "ability") ?? readText(options, "feat");
    const own = skillsOf(traitsOf(actor.actor)).filter(({ kind }) => kind !== "feat");
    const unlisted = [
      control("ability", "text"),
      control("using", "choice", { choices: choicesOf(own), initial: "knowledge" }),
    ];
    if (what && findSkill(traitsOf(actor.actor), what)?.kind === "defence") return [DIFFICULTY];
    return [...(what ? [] : unlisted), DIFFICULTY, ...actionsControl(actor), control("free", "flag")];
  },
  plan({ actor, options }) {
    const [feat, using] = [readText(options, "feat"), readText(options, "using")];
    const named = feat ?? readText(options, "ability") ?? readText(options, "what") ?? "";
    if (!named && !using) reject("ability", undefined, "name");
    const standsIn = using !== undefined && !feat && !findSkill(traitsOf(actor.actor), named);
    const skill = standsIn ? skillNamed(actor, using) : skillNamed(actor, named, feat !== undefined);
    const input = { ...attemptIn(options), skill: skill.key, free: readFlag(options, "free") };
    return {
      input,
      title: standsIn && named ? named : titleOf(skill),
      item: skill.id,
      img: actor.actor.items.get(skill.id ?? "")?.img ?? iconPath("skills"),
    };
  },
  requires: ({ actor }, { skill, free }) => skillRequirements(actor, requireSkill(actor, skill), free),
  play: (run, { actor }, input) => attemptSkill(run, actor, requireSkill(actor, input.skill), input),
});

/** Nothing, when unarmed. */
function weaponIn({ actor }: Subject, options: Fields): SixWeaponModel | undefined {
  const named = readText(options, "weapon") ?? readText(options, "what") ?? "unarmed";
  return normaliseName(named) === "unarmed"
    ? undefined
    : requireSystem(requireItem(actor, "sixWeapon", named), SixWeaponModel);
}

const strike = defineAction<Character, Strike>({
  odds: (preview) => oddsRows(preview, attackOdds("health", /:damage$/)),
  controls: (actor, options) => [
    ...(game.user.isGM
      ? [
          control("defence", "choice", {
            choices: DEFENCES.map((id) => ({ id, label: `${LABELS}.Ability.${id}` })),
            initial: weaponIn(actor, options)?.defence ?? "agility",
            applies: (targets) => targets.length > 0,
          }),
        ]
      : []),
    { ...DIFFICULTY, applies: (targets) => targets.length === 0 },
    ...actionsControl(actor),
  ],
  plan({ actor, targets, options, user }) {
    if (targets.length > 1) throw new Refusal(`${LABELS}.Refusal.OneTarget`);
    const model = weaponIn(actor, options);
    const [item, usual] = [model?.parent, model?.defence ?? "agility"];
    const defence = readText(options, "defence") ?? usual;
    if (normaliseName(defence) !== usual) requireGm(user);
    const weapon = item && { label: item.name, pips: pipsOf(model?.damage ?? "") ?? 0 };
    const input = {
      ...attemptIn(options),
      weapon,
      defence,
      ability: skillNamed(actor, model?.ability ?? "unarmed").key,
    };
    const wantsTarget = targets.length === 0 && input.difficulty === undefined;
    return {
      input,
      wantsTarget,
      title: item?.name ?? `${LABELS}.Ability.unarmed`,
      item: item?.id,
      img: item?.img ?? iconPath("punch"),
    };
  },
  requires: ({ actor }) => actionRequirements(actor),
  play: (run, { actor, targets: [target] }, input) => attack(run, actor, target, input),
});

const concentrate = defineAction<Character, Attempt & { action: string }>({
  untargeted: true,
  odds,
  controls({ actor }) {
    const skills = skillsOf(traitsOf(actor)).filter(({ kind, key }) => kind !== "defence" && key !== "focus");
    const [best] = skills.filter(({ kind }) => kind !== "attribute").toSorted((a, b) => b.pips - a.pips);
    return [control("action", "choice", { choices: choicesOf(skills), initial: best?.key, wide: true }), DIFFICULTY];
  },
  plan({ actor, options }) {
    const action = skillNamed(actor, readText(options, "action") ?? reject("action", undefined, "name")).key;
    return {
      input: { ...attemptIn(options), action },
      title: `${LABELS}.Ability.focus`,
      img: iconPath("concentration-orb"),
    };
  },
  requires: ({ actor }) => focusRequirements(actor),
  play: (run, { actor }, input) => focus(run, actor, requireSkill(actor, input.action), input),
});

const direct = defineAction<Character, Attempt & { degree?: Degree }>({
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
      img: iconPath("flying-flag"),
    };
  },
  requires: ({ actor }) => actionRequirements(actor),
  play(run, { actor, targets }, input) {
    const allies = targets.filter((one) => one !== actor);
    return tactics(run, actor, allies, input);
  },
});

export const ACTIONS: Record<string, ActionDefinition<Character>> = {
  roll,
  attack: strike,
  focus: concentrate,
  tactics: direct,
};
