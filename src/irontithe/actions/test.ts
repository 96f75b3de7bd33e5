// A test of a skill or a characteristic: alone, against a DV, or against targets.
import type { Control } from "../../table/dialog/form.ts";
import { type Fields, normaliseName, readInteger, readText } from "../../table/engine/input.ts";
import { Refusal } from "../../table/engine/text.ts";
import { localizeLabel } from "../../table/i18n.ts";
import { systemsOf } from "../../table/narrow.ts";
import { type ActionPlan, scriptOf } from "../../table/rulesets/action.ts";
import { firstActor } from "../../table/rulesets/participants.ts";
import type { Subject } from "../../table/subjects.ts";
import { iconPath } from "../../table/system.ts";
import { house } from "../house.ts";
import { definitionsOf } from "../models/definitions.ts";
import { type FighterModel, fighterModelOf } from "../models/fighter-model.ts";
import { SkillModel } from "../models/items/learnt.ts";
import { fighterOddsRows } from "../odds/rows.ts";
import { isTestAbility, test, type TestInput, testRequirements } from "../rules/checks/test-action.ts";
import { characteristicLabel, CHARACTERISTICS, isCharacteristic } from "../rules/terms.ts";
import { blankChoice, dialogLabel, DV_CONTROL, namedChoice } from "./controls.ts";
import { facing, fighterAction, type Needs, ruleOf } from "./definition.ts";
import { modelOf } from "./enlist.ts";
import { nameIn, passedOn, readRollOptions, targetsIn } from "./fields.ts";
import { findSkill } from "./lookup.ts";

/** A skill's slug or a characteristic, by any name of it. */
function resolve(models: FighterModel[], name: string): [what: string, skill?: SkillModel] {
  const characteristic = CHARACTERISTICS.find((one) => one === normaliseName(name));
  if (characteristic) return [characteristic];
  const skill = findSkill(models, name);
  if (!skill) throw new Refusal("IRONTITHE.Refusal.UnknownSkill", { skill: name });
  return [skill.key, skill];
}

const someTarget = (creature: boolean) => (targets: readonly Subject[]) =>
  targets.some(({ actor }) => fighterModelOf(actor)?.fighter.creature === creature);

function testControls(skill?: SkillModel): Control[] {
  const defences = systemsOf(definitionsOf("skill"), SkillModel)
    .filter((one) => one.skill.use !== "passive")
    .map(({ key, parent }) => ({ id: key, label: parent.name }))
    .toSorted((a, b) => a.label.localeCompare(b.label));
  const characteristics = CHARACTERISTICS.map((id) => ({ id, label: characteristicLabel(id) }));
  const studied = skill?.pick === "field" ? [...new Set(skill.choices)].map(namedChoice) : [];
  const fields = [...studied, namedChoice(localizeLabel(dialogLabel("OtherField")))];
  return [
    { ...DV_CONTROL, hint: dialogLabel("DvHint") },
    ...(studied.length > 0
      ? [{ name: "field", label: dialogLabel("Field"), kind: "choice", choices: fields } as const]
      : []),
    {
      name: "tn",
      label: dialogLabel("Tn"),
      hint: dialogLabel("TnHint"),
      kind: "number",
      initial: house().defaultTn,
      applies: someTarget(true),
    },
    {
      name: "resistSkill",
      label: dialogLabel("ResistSkill"),
      kind: "choice",
      choices: [blankChoice("Usual"), ...characteristics, ...defences],
      applies: someTarget(false),
    },
  ];
}

function skillIn(actor: Subject, options: Fields): [what: string, skill?: SkillModel] {
  const what = readText(options, "what") ?? "";
  return isCharacteristic(what) ? [what] : [what, findSkill([modelOf(actor)], what)];
}

export function planTest(actor: Subject, targets: readonly Subject[], options: Fields): ActionPlan<TestInput> & Needs {
  const [what, skill] = resolve([modelOf(actor)], readText(options, "what") ?? "");
  const named = readText(options, "resistSkill");
  const field = readText(options, "field") ?? skill?.bestField;
  const defences = named ? [resolve(targets.map(modelOf), named)[0]] : skill?.defences.length ? skill.defences : [what];
  const points = field !== undefined || skill?.pick === "field" ? (skill?.pointsIn(field) ?? 0) : undefined;
  const abilities = skill?.abilitiesAt(modelOf(actor).fighter.skills[what] ?? 0).filter(isTestAbility);
  const name = isCharacteristic(what) ? characteristicLabel(what) : (skill?.parent.name ?? what);
  return {
    title: field ? `${name}: ${field}` : name,
    item: skill?.parent.id,
    img: skill?.parent.img ?? iconPath("d10"),
    melee: facing(actor, targets),
    skills: [what, ...defences],
    input: {
      ...readRollOptions(options),
      what,
      points,
      defences,
      abilities,
      dv: readInteger(options, "dv"),
      tn: readInteger(options, "tn"),
    },
  };
}

export const TEST = fighterAction<TestInput>({
  namedBy: "skill",
  general: true,
  read(fields, actors) {
    const actor = firstActor(actors);
    const what = nameIn(fields, fields.characteristic ? "characteristic" : "skill", actor);
    const targets = targetsIn(fields, actor, {});
    const resistSkill = fields.resistSkill ? nameIn(fields, "resistSkill", targets[0] ?? actor) : undefined;
    return { targets, options: { ...passedOn(fields, actors, ["dv", "tn", "field"]), what, resistSkill } };
  },
  plan: ({ actor, targets, options }) => planTest(actor, targets, options),
  ...ruleOf(testRequirements, test),
  controls: (actor, options) => testControls(skillIn(actor, options)[1]),
  dialog(actor, options) {
    const [what, skill] = skillIn(actor, options);
    return { title: skill?.parent.name ?? (isCharacteristic(what) ? characteristicLabel(what) : what) };
  },
  odds: (preview) => fighterOddsRows("test", preview, scriptOf<TestInput>(preview.action).input.dv !== undefined),
});
