// Reads the fields that IronTithe's macro calls share.
import { type Fields, isFields, readFlag, readInteger, readTexts, reject } from "../../table/engine/input.ts";
import { namedTargets } from "../../table/rulesets/intents.ts";
import { isActor, isItem, type Subject, subjectOf } from "../../table/subjects.ts";
import { slugOfItem } from "../models/definitions.ts";
import type { RollOptions } from "../rules/character/stats.ts";
import { type Centre, gatherArea, type Reach, spreadsFromUser } from "./areas.ts";
import { modelOf } from "./enlist.ts";
import { findSwitches } from "./lookup.ts";

const COMMON = ["advantage", "disadvantage", "bonus", "on", "off", "override"];

/** An owned item goes by its id, and any other by its slug. */
export function nameIn(fields: Fields, key: string, { actor }: Subject): string {
  const given = fields[key];
  if (isItem(given)) return given.actor === actor && given.id ? given.id : slugOfItem(given);
  return typeof given === "string" && given !== "" ? given : reject(key, given, "name");
}

export function centreIn(fields: Fields): Centre | undefined {
  const { around } = fields;
  if (around === undefined || around === null) return undefined;
  if (!isFields(around) || "actor" in around || isActor(around)) return subjectOf(around, "around");
  const pixel = (axis: string) => readInteger({ [axis]: Math.round(Number(around[axis])) }, axis) ?? 0;
  return { x: pixel("x"), y: pixel("y") };
}

/** The targets that are named, or else those in the area `around` a token or point, or around the user. */
export function targetsIn(fields: Fields, user: Subject, reach: Reach): Subject[] {
  const named = namedTargets(fields);
  const centre = centreIn(fields);
  if (centre && reach.area) return gatherArea(user, reach, centre);
  return named.length === 0 && spreadsFromUser(reach) ? gatherArea(user, reach) : named;
}

/** The fields that every roll takes, and these `keys`. Switches are looked up by name among the actors' own. */
export function passedOn(fields: Fields, actors: Subject[], keys: string[] = []): Fields {
  const passed = Object.fromEntries(
    [...COMMON, ...keys].flatMap((key) => (fields[key] === undefined ? [] : [[key, fields[key]]])),
  );
  for (const key of ["on", "off"]) {
    const names = readTexts(fields, key);
    if (names) passed[key] = names.flatMap((one) => findSwitches(actors.map(modelOf), one));
  }
  return passed;
}

export function readRollOptions(options: Fields): RollOptions {
  return {
    advantage: readFlag(options, "advantage"),
    disadvantage: readFlag(options, "disadvantage"),
    bonus: readInteger(options, "bonus"),
    on: readTexts(options, "on"),
    off: readTexts(options, "off"),
  };
}
