import { type Fields, normaliseName, readChoice, readName, reject } from "../../table/engine/input.ts";
import { Refusal } from "../../table/engine/text.ts";
import { localizeLabel } from "../../table/i18n.ts";
import { SYSTEM } from "../../table/system.ts";
import { type Condition, CONDITION_NAMES, conditionNamed } from "../rules/conditions/conditions.ts";

export const procedureName = (name: string) => `${SYSTEM}.${name}`;

export function readCondition(fields: Fields, key = "condition"): Condition {
  const name = localizeLabel(readName(fields, key));
  if (normaliseName(name) === "overwhelmed") throw new Refusal("IRONTITHE.Refusal.Overwhelmed");
  return conditionNamed(name) ?? readChoice({ [key]: name }, key, CONDITION_NAMES) ?? reject(key, undefined, "name");
}
