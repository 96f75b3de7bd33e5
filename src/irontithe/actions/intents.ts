// Turns the fields of a macro call into an intent. Sheets, the dialog, the hotbar and the odds build theirs here too.
import type { Intent } from "../../table/actions/procedure.ts";
import { intend } from "../../table/actions/requests.ts";
import { VISIBILITIES } from "../../table/compat.ts";
import {
  type Fields,
  isFields,
  readChoice,
  readFields,
  readInteger,
  readTexts,
  reject,
} from "../../table/engine/input.ts";
import { isActor, isItem, type Subject, subjectOf, subjectsIn } from "../../table/subjects.ts";
import { slugOfItem } from "../models/definitions.ts";
import { enhance } from "../rules/magic/spells.ts";
import { type Centre, gatherArea, type Reach, spreadsFromUser } from "./areas.ts";
import { readEnhancements } from "./cast.ts";
import { modelOf } from "./enlist.ts";
import { findAction, findSpell, findSwitches, findWeapon } from "./lookup.ts";
import { procedureName } from "./names.ts";

const COMMON = ["advantage", "disadvantage", "bonus", "on", "off", "override"];

/** An owned item goes by its id, and any other by its slug. */
function nameIn(fields: Fields, key: string, { actor }: Subject): string {
  const given = fields[key];
  if (isItem(given)) return given.actor === actor && given.id ? given.id : slugOfItem(given);
  return typeof given === "string" && given !== "" ? given : reject(key, given, "name");
}

function centreIn(fields: Fields): Centre | undefined {
  const { around } = fields;
  if (around === undefined || around === null) return undefined;
  if (!isFields(around) || "actor" in around || isActor(around)) return subjectOf(around, "around");
  const pixel = (axis: string) => readInteger({ [axis]: Math.round(Number(around[axis])) }, axis) ?? 0;
  return { x: pixel("x"), y: pixel("y") };
}

/** The targets that are named, or else those in the area `around` a token or point, or around the user. */
function targetsIn(fields: Fields, user: Subject, reach: Reach): Subject[] {
  const named = [...subjectsIn(fields, "targets"), ...subjectsIn(fields, "target")];
  const centre = centreIn(fields);
  if (centre && reach.area) return gatherArea(user, reach, centre);
  return named.length === 0 && spreadsFromUser(reach) ? gatherArea(user, reach) : named;
}

function intentOf(
  name: string,
  fields: Fields,
  actors: Subject[],
  targets: Subject[],
  options: Fields,
  keys: string[],
): Intent {
  const passed = Object.fromEntries(
    [...COMMON, ...keys].flatMap((key) => (fields[key] === undefined ? [] : [[key, fields[key]]])),
  );
  for (const key of ["on", "off"]) {
    const names = readTexts(fields, key);
    if (names) passed[key] = names.flatMap((one) => findSwitches(actors.map(modelOf), one));
  }
  return intend(
    procedureName(name),
    actors,
    targets,
    { ...passed, ...options },
    readChoice(fields, "visibility", VISIBILITIES),
  );
}

function testIntent(fields: Fields): Intent {
  const actor = subjectOf(fields.actor);
  const what = nameIn(fields, fields.characteristic ? "characteristic" : "skill", actor);
  const targets = targetsIn(fields, actor, {});
  const resistSkill = fields.resistSkill ? nameIn(fields, "resistSkill", targets[0] ?? actor) : undefined;
  return intentOf("test", fields, [actor], targets, { what, resistSkill }, ["dv", "tn", "field"]);
}

function attackIntent(fields: Fields): Intent {
  const actor = subjectOf(fields.actor);
  const { id, area, range, ability } = findWeapon(modelOf(actor), nameIn(fields, "weapon", actor));
  const targets = targetsIn(fields, actor, ability ?? { target: "chosen", area, range });
  return intentOf("attack", fields, [actor], targets, { weapon: id }, ["ambush", "backstab", "offHand", "disarm"]);
}

function groupAttackIntent(fields: Fields): Intent {
  return intentOf("groupAttack", fields, subjectsIn(fields, "actors"), subjectsIn(fields, "targets"), {}, [
    "weapons",
    "repeat",
  ]);
}

function castIntent(fields: Fields): Intent {
  const actor = subjectOf(fields.actor);
  const { spell, parent } = findSpell(modelOf(actor), nameIn(fields, "spell", actor));
  const reach = enhance(spell.ability, readEnhancements(fields));
  const targets = reach.target === "self" ? [] : targetsIn(fields, actor, reach);
  return intentOf(
    "cast",
    fields,
    [actor],
    targets,
    { spell: parent.id, enhancements: readFields(fields, "enhancements") },
    [],
  );
}

function actIntent(fields: Fields): Intent {
  const actor = subjectOf(fields.actor);
  const { ability } = findAction(modelOf(actor), nameIn(fields, "action", actor));
  const targets = (ability.target ?? "self") === "self" ? [] : targetsIn(fields, actor, ability);
  return intentOf("act", fields, [actor], targets, { action: ability.id }, ["dv", "answers"]);
}

export const INTENTS = {
  test: testIntent,
  attack: attackIntent,
  groupAttack: groupAttackIntent,
  cast: castIntent,
  act: actIntent,
};
export type ActionKind = keyof typeof INTENTS;
