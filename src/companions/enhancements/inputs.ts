// Turns an action's inputs into a dialog's controls, and a macro's fields into their values.
import type { Control } from "../../table/dialog/form.ts";
import { effectOf } from "../../table/engine/state.ts";
import {
  normaliseName,
  readFlag,
  readInteger,
  readText,
  readTexts,
  requireKnownFields,
  type Fields,
} from "../../table/engine/input.ts";
import { Refusal } from "../../table/engine/text.ts";
import { localize, localizeLabel, readLabelled } from "../../table/i18n.ts";
import { CIRCUMSTANCES } from "./rules/combat/choices.ts";
import { CASTING } from "./rules/combat/defences.ts";
import { weaponsOf } from "./rules/combat/weapons.ts";
import { refuse } from "./rules/context.ts";
import type { ActionSpec, Input, Inputs, Values } from "./rules/action.ts";
import { type Fighter, impairmentCounter } from "./rules/fighter.ts";
import { totalOf } from "./rules/powers.ts";
import { DAMAGE_TYPES, term } from "./rules/terms.ts";

export interface Thing {
  id: string;
  name: string;
  slug?: string;
}

function thingsOf(who: Fighter, kind: string): Thing[] {
  if (kind === "consumable") return who.consumables.toSorted((a, b) => b.quantity - a.quantity);
  if (kind === "spell") return [...who.spells, ...[effectOf(who, CASTING)?.spell ?? []].flat()];
  return kind === "weapon" ? weaponsOf(who) : who.powers.filter(({ rank }) => rank > 0);
}

function readThing(who: Fighter, kind: string, wanted?: string): Thing | undefined {
  if (wanted === undefined) return undefined;
  const things = thingsOf(who, kind);
  const isWanted = (word: string) => normaliseName(word) === normaliseName(wanted);
  // A renamed copy shares its original's slug, so a name outranks a slug.
  const thing =
    things.find(({ id, name }) => id === wanted || isWanted(localizeLabel(name))) ??
    things.find(({ name, slug = name }) => isWanted(slug));
  if (thing) return thing;
  throw new Refusal("IRONTITHE.Ruleset.Missing", {
    name: who.name,
    type: localize(term(kind)).toLowerCase(),
    what: wanted,
  });
}

function readInput(who: Fighter, fields: Fields, key: string, input: Input): unknown {
  if (typeof input === "number") return readInteger(fields, key, 0) ?? input;
  if (typeof input === "boolean") return readFlag(fields, key) ?? input;
  return typeof input === "string"
    ? readThing(who, input, readText(fields, key))
    : (readLabelled(fields, key, input, term) ?? input[0]);
}

/** What any call may give, and what the dialog and the hotbar add. */
const COMMON = ["what", "on", "off", "bonus", "hasten", "override", "advantage", "disadvantage"];

export function readValues({ inputs, subject }: ActionSpec, who: Fighter, options: Fields): Values<Inputs> {
  const given = Object.keys(options).filter((key) => options[key] !== undefined);
  requireKnownFields(given, [...COMMON, ...Object.keys(inputs)]);
  const fields = subject ? { ...options, [subject]: options[subject] ?? options.what } : options;
  const values = Object.entries(inputs).map(([key, input]) => [key, readInput(who, fields, key, input)]);
  return Object.fromEntries(values) as Values<Inputs>;
}

/** A macro may name an entry or a circumstance as it is written, and the dialog does so by its id. */
export function readSwitches(who: Fighter, options: Fields, key: "on" | "off"): string[] {
  const known = [
    ...who.powers.map(({ slug, name }) => [slug, name]),
    ...DAMAGE_TYPES.map((type) => [impairmentCounter(type), localize(`IRONTITHE.Enhancements.Impairment.${type}`)]),
    ...CIRCUMSTANCES.map((id) => [id, localize(term(id))]),
  ];
  return (readTexts(options, key) ?? []).map(
    (what) =>
      known.find((names) => names.some((name) => normaliseName(name) === normaliseName(what)))?.[0] ??
      refuse("noSwitch", { name: who.name, what }),
  );
}

const STEPPED = ["arrows", "buyOff", "channel", "charges", "shared", "hasten", "ticks", "count"];

function controlOf(who: Fighter, name: string, input: Input): Control {
  const label = `IRONTITHE.Enhancements.Input.${name}`;
  if (typeof input === "number")
    return { name, label, kind: STEPPED.includes(name) ? "stepper" : "number", initial: input, min: 0 };
  if (typeof input === "boolean") return { name, label, kind: "flag", initial: input };
  const choices =
    typeof input === "string"
      ? thingsOf(who, input).map(({ id, name: text }) => ({ id, label: text }))
      : input.map((id) => ({ id, label: term(id) }));
  return { name, label, kind: "choice", choices };
}

export function controlsOf(action: ActionSpec, who: Fighter, options: Fields): Control[] {
  const asked = action.asks?.(who, readValues(action, who, options));
  const inputs = Object.entries(action.inputs).filter(([key]) => (asked ? asked[key] : key !== action.subject));
  if (action.timed && who.fighting && totalOf(who, "hasten") > 0) inputs.push(["hasten", 0]);
  return inputs.map(([name, input]) => controlOf(who, name, input));
}
