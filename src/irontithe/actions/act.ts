import { type Fields, readFields, readInteger, readText, reject } from "../../table/engine/input.ts";
import { iconPath } from "../../table/system.ts";
import { packItems, slugOfItem } from "../models/definitions.ts";
import type { FighterModel } from "../models/fighter-model.ts";
import type { ItemModel } from "../models/items/base.ts";
import type { HeldAbility } from "../rules/abilities/ability.ts";
import { counterOf } from "../rules/fighter.ts";
import { act, type ActOptions } from "../rules/abilities/perform.ts";
import { recipeFor } from "../rules/procedures/care.ts";
import { unloadedCounter } from "../rules/combat/weapons.ts";
import { modelOf } from "./enlist.ts";
import { findAction, findHeld, findWeapon } from "./lookup.ts";
import { defineRule, only, readRollOptions } from "./rule.ts";

const LONGEST_ANSWER = 300;

function readAnswers(options: Fields): ActOptions["answers"] {
  const answers = Object.entries(readFields(options, "answers")).map(([key, value]): [string, string | number] => {
    const fits = Number.isInteger(value) || (typeof value === "string" && value.length <= LONGEST_ANSWER);
    return fits ? [key, value as string | number] : reject(key, value, "answer");
  });
  return Object.fromEntries(answers);
}

/** Looks up what Hold and Reload name. Reload takes the first empty weapon unless told which. */
function completed(model: FighterModel, { procedure }: HeldAbility, answers: ActOptions["answers"] = {}) {
  if (procedure === "hold" && answers.action) return { ...answers, action: findHeld(model, String(answers.action)) };
  if (procedure !== "reload") return answers;
  const weapon = answers.weapon
    ? findWeapon(model, String(answers.weapon))
    : model.weapons.find((one) => counterOf(model.fighter, unloadedCounter(one)) > 0);
  return weapon ? { weapon: weapon.id, ap: weapon.ap } : {};
}

/** What the item that is being crafted does, in case it goes off. */
async function batchOf(ability: HeldAbility, answers: ActOptions["answers"]): Promise<HeldAbility[] | undefined> {
  if (ability.procedure !== "craft") return undefined;
  const slug = recipeFor(ability, answers);
  const item = (await packItems("equipment")).find((one) => slugOfItem(one) === slug);
  return (item?.system as ItemModel | undefined)?.heldAbilities({});
}

/** Options: `action`, `dv`, `answers`. */
export function defineAct(): void {
  defineRule<{ ability: HeldAbility; options: ActOptions }>("act", {
    retargets: true,
    async plan({ actors, options }) {
      const model = modelOf(only(actors));
      const { ability, item } = findAction(model, readText(options, "action") ?? "");
      const answers = completed(model, ability, readAnswers(options));
      const batch = await batchOf(ability, answers);
      return {
        title: ability.name,
        item: item?.id,
        img: ability.img ?? iconPath("d10"),
        // A creature's text gives its numbers away.
        prose: model.statsHidden && item && !ability.narrative ? "" : ability.text,
        abilities: [ability],
        order: {
          ability,
          options: { ...readRollOptions(options), dv: readInteger(options, "dv"), answers, batch },
        },
      };
    },
    play: (ctx, { actors, targets }, { ability, options }) => act(ctx, only(actors), targets, ability, options),
  });
}
