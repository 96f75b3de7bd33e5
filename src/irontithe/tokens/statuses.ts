import { CONDITION_NAMES, conditionLabel, CONDITIONS, isCondition } from "../rules/conditions/conditions.ts";

/** Overwhelmed has a status too, in its place in the rulebook's list. */
const STATUS_IDS = (CONDITION_NAMES as string[]).toSpliced(CONDITION_NAMES.indexOf("unconscious"), 0, "overwhelmed");

export const STATUSES = STATUS_IDS.map((id) => ({
  id,
  icon: isCondition(id) ? CONDITIONS[id].icon : "weight-crush",
  label: conditionLabel(id),
  ...(!isCondition(id) && { derived: true, refusal: "IRONTITHE.Refusal.Overwhelmed" }),
}));
