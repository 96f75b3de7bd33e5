import { Refusal } from "../../table/engine/text.ts";
import { localizeError } from "../../table/i18n.ts";
import { SYSTEM } from "../../table/system.ts";
import { defineStatuses } from "../../table/tokens/statuses.ts";
import { adjustActor } from "../actions/adjust.ts";
import { preparedModelOf } from "../models/prepared.ts";
import { isGone } from "../rules/fighter.ts";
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

export function defineConditionStatuses(): void {
  defineStatuses(SYSTEM, {
    actorTypes: ["character", "creature"],
    statuses: Object.entries(CONDITION_ICONS).map(([id, icon]) => ({
      id,
      icon,
      label: conditionLabel(id),
      derived: !isCondition(id),
    })),
    countsOf(actor) {
      const model = preparedModelOf(actor);
      return model ? { ...model.conditions, dead: Number(isGone(model.fighter)) } : {};
    },
    async adjust(actor, key, value, relative) {
      if (!isCondition(key)) throw localizeError(new Refusal("IRONTITHE.Refusal.Overwhelmed"));
      await adjustActor(actor, { key, value, relative });
    },
  });
}
