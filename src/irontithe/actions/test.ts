import { fold, readInteger, readText } from "../../table/engine/input.ts";
import { Refusal } from "../../table/engine/text.ts";
import { iconPath } from "../../table/system.ts";
import type { FighterModel } from "../models/fighter-model.ts";
import type { SkillModel } from "../models/items/learnt.ts";
import { characteristicLabel, CHARACTERISTICS, isCharacteristic } from "../rules/terms.ts";
import { test, type TestOrder } from "../rules/checks/test-action.ts";
import { modelOf } from "./enlist.ts";
import { findSkill } from "./lookup.ts";
import { defineRule, only, readRollOptions } from "./rule.ts";

/** A skill's slug or a characteristic, by any name of it. */
function resolve(models: FighterModel[], name: string): [what: string, skill?: SkillModel] {
  const characteristic = CHARACTERISTICS.find((one) => one === fold(name));
  if (characteristic) return [characteristic];
  const skill = findSkill(models, name);
  if (!skill) throw new Refusal("IRONTITHE.Refusal.UnknownSkill", { skill: name });
  return [skill.key, skill];
}

/** Options: `what`; then `dv`, or with targets `resistSkill` or `tn`; `field`, for Knowledge. */
export function defineTest(): void {
  defineRule<TestOrder>("test", {
    retargets: true,
    plan({ actors, targets, options }) {
      const [what, skill] = resolve([modelOf(only(actors))], readText(options, "what") ?? "");
      const [named, field] = [readText(options, "resistSkill"), readText(options, "field")];
      const defences = named
        ? [resolve(targets.map(modelOf), named)[0]]
        : skill?.defences.length
          ? skill.defences
          : [what];
      const points = field ? (skill?.choices.filter((choice) => fold(choice) === fold(field)).length ?? 0) : undefined;
      const name = isCharacteristic(what) ? characteristicLabel(what) : (skill?.parent.name ?? what);
      return {
        title: field ? `${name}: ${field}` : name,
        item: skill?.parent.id,
        img: skill?.parent.img ?? iconPath("d10"),
        skills: [what, ...defences],
        order: {
          ...readRollOptions(options),
          what,
          points,
          defences,
          dv: readInteger(options, "dv"),
          tn: readInteger(options, "tn"),
        },
      };
    },
    play: (ctx, { actors, targets }, order) => test(ctx, only(actors), targets, order),
  });
}
