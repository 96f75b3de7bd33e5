// Reads the commands that text can hold, such as [[/test Stealth dv=8]], into the fields of a macro call.
import { type Fields, normaliseName, readChoice, readInteger } from "../../table/engine/input.ts";
import { Refusal } from "../../table/engine/text.ts";
import { localize } from "../../table/i18n.ts";
import { findNamed, worldItems } from "../../table/rulesets/items.ts";
import { readAffliction } from "../actions/affliction.ts";
import { readCondition } from "../actions/names.ts";
import { definitionsOf } from "../models/definitions.ts";
import { conditionLabel } from "../rules/conditions/conditions.ts";
import { CHARACTERISTICS, TALLY_RULES } from "../rules/terms.ts";

export interface InlineCommand {
  call: "test" | "affect" | "ask";
  fields: Fields;
  /** What it does, in words. */
  label: string;
  icon: string;
}

type Reader = (subject: string, settings: Fields) => InlineCommand;

/** Whether anyone could have this skill. Until the shipped skills have loaded, any name may be one. */
function isSkill(name: string): boolean {
  const shipped = definitionsOf("skill");
  return shipped.length === 0 || Boolean(findNamed(shipped, name) ?? findNamed(worldItems(), name, "skill"));
}

function test(name: string, settings: Fields): InlineCommand {
  const dv = readInteger(settings, "dv");
  const key = CHARACTERISTICS.some((one) => one === normaliseName(name)) ? "characteristic" : "skill";
  if (key === "skill" && !isSkill(name)) throw new Refusal("IRONTITHE.Refusal.UnknownSkill", { skill: name });
  const label = dv === undefined ? name : localize("IRONTITHE.Inline.test", { name, dv });
  return { call: "test", fields: { [key]: name, dv }, label, icon: "dice" };
}

function affect(fields: Fields, label: string, icon: string): InlineCommand {
  readAffliction(fields);
  return { call: "affect", fields, label, icon };
}

function damage(subject: string, { bypass }: Fields): InlineCommand {
  const formula = subject.replace(/ (magical|physical|falling)$/i, "");
  const [, kind] = /\d (\p{L}{2,})$/u.exec(formula) ?? [];
  if (kind) throw new Refusal("IRONTITHE.Inline.kind", { kind });
  const [magical, falling] = [/ magical$/i.test(subject), / falling$/i.test(subject)];
  const label = localize(`IRONTITHE.Inline.${magical ? "magical" : falling ? "falling" : "damage"}`, { formula });
  return affect({ damage: formula, magical, falling, bypass }, label, "burst");
}

const heal = (formula: string) => affect({ healing: formula }, localize("IRONTITHE.Inline.heal", { formula }), "heart");

function condition(subject: string, { turns }: Fields): InlineCommand {
  const [, name, stacks] = /^(.*?)(?: (\d+))?$/.exec(subject) ?? [];
  const what = conditionLabel(readCondition({ condition: name }));
  const label = stacks ? localize("IRONTITHE.Inline.stacks", { what, stacks }) : localize(what);
  return affect({ condition: name, stacks, turns }, label, "droplet");
}

/** Its label never has the DV, which may be secret. */
function ask(name: string, settings: Fields): InlineCommand {
  const { damage, condition, stacks, turns } = settings;
  const failure = (damage ?? condition) ? { damage, condition, stacks, turns } : undefined;
  if (failure) readAffliction(failure);
  const [successes, rounds] = [readInteger(settings, "successes", 1), readInteger(settings, "rounds", 1)];
  const isOn = (key: string) => readChoice(settings, key, ["true", "false"]) === "true";
  const terms = { rule: readChoice(settings, "rule", TALLY_RULES), secret: isOn("secret"), blind: isOn("blind") };
  const fields = { ...test(name, settings).fields, ...terms, successes, rounds, failure };
  return { call: "ask", fields, label: localize("IRONTITHE.Ask.Inline", { name }), icon: "users" };
}

/** Each command, with the `key=value` settings that it takes. */
const READERS: Partial<Record<string, [Reader, ...settings: string[]]>> = {
  test: [test, "dv"],
  ask: [ask, ..."dv rule secret blind successes rounds damage condition stacks turns".split(" ")],
  damage: [damage, "bypass"],
  heal: [heal],
  condition: [condition, "turns"],
};

/** Throws a Refusal that says what is wrong with it. */
export function readCommand(source: string): InlineCommand {
  const [name = "", ...words] = source.trim().split(/\s+/);
  const [read, ...known] = READERS[name.toLowerCase()] ?? [];
  const subject = words.filter((word) => !word.includes("=")).join(" ");
  const settings = words.filter((word) => word.includes("=")).map((word) => word.toLowerCase().split("="));
  const stray = settings.find((pair) => pair.length !== 2 || !known.some((key) => key === pair[0]))?.join("=");
  if (stray)
    throw new Refusal(`IRONTITHE.Inline.${known.length > 0 ? "setting" : "noSetting"}`, {
      stray,
      known: known.map((key) => `${key}=`).join(", "),
    });
  if (!read || !subject) throw new Refusal("IRONTITHE.Inline.blank");
  return read(subject, Object.fromEntries(settings) as Fields);
}
