import { type Condition, conditionLabel, isCondition } from "../rules/terms.ts";

const CONDITION_ICONS: Record<Condition | "overwhelmed", string> = {
  bleeding: "bleeding-wound",
  lesserPoison: "poison-bottle",
  greaterPoison: "skull-with-syringe",
  disease: "biohazard",
  stunned: "knocked-out-stars",
  prone: "falling",
  disarmed: "drop-weapon",
  pinned: "spider-web",
  frozen: "frozen-block",
  fear: "screaming",
  shaken: "worried-eyes",
  blinded: "blindfold",
  overwhelmed: "weight-crush",
  unconscious: "sleepy",
  grappled: "grab",
  exhausted: "tired-eye",
  fatigued: "despair",
  silenced: "silenced",
  burning: "flame",
  confused: "misdirection",
  charmed: "charm",
  dominated: "puppet",
};

export const STATUSES = Object.entries(CONDITION_ICONS).map(([id, icon]) => ({
  id,
  icon,
  label: conditionLabel(id),
  ...(!isCondition(id) && { derived: true, refusal: "IRONTITHE.Refusal.Overwhelmed" }),
}));
