import { type Fields, normaliseName, readChoice, readName, reject } from "../../table/engine/input.ts";
import { Refusal } from "../../table/engine/text.ts";
import { localizeLabel } from "../../table/i18n.ts";
import { SYSTEM } from "../../table/system.ts";
import { type Condition, CONDITION_NAMES, conditionNamed } from "../rules/conditions/conditions.ts";
import { intend } from "../../table/intent.ts";

/** An intent for one of IronTithe's own actions. */
export const ownIntent: typeof intend = (name, ...given) => intend(`${SYSTEM}.${name}`, ...given);

export function readCondition(fields: Fields, key = "condition"): Condition {
  const name = localizeLabel(readName(fields, key));
  if (normaliseName(name) === "overwhelmed") throw new Refusal("IRONTITHE.Refusal.Overwhelmed");
  return conditionNamed(name) ?? readChoice({ [key]: name }, key, CONDITION_NAMES) ?? reject(key, undefined, "name");
}
