// Damage, healing or a condition that comes from nobody: a trap, a fall, a button in a journal.
import type { Intent } from "../../table/intent.ts";
import { VISIBILITIES } from "../../table/compat.ts";
import { parseFormula } from "../../table/engine/formula.ts";
import { type Fields, readChoice, readFlag, readInteger, readText } from "../../table/engine/input.ts";
import { Refusal } from "../../table/engine/text.ts";
import { namedTargets } from "../../table/rulesets/intents.ts";
import { ownIntent, readCondition } from "./names.ts";
import { BYPASSES, type HeldAbility } from "../rules/abilities/ability.ts";
import { conditionLabel } from "../rules/conditions/conditions.ts";

export const AFFECT = "affect";
const OPTIONS = ["damage", "healing", "magical", "falling", "bypass", "condition", "stacks", "turns", "label"];

/** No actor makes this roll, so its formula may not use @names. */
function readFormula(options: Fields, key: string): string | undefined {
  const formula = (typeof options[key] === "number" ? String(options[key]) : readText(options, key))?.trim();
  if (formula && parseFormula(formula).names.length > 0) throw new Refusal("IRONTITHE.Refusal.Nameless", { formula });
  return formula === "" ? undefined : formula;
}

export function readAffliction(options: Fields): HeldAbility {
  const [damage, healing] = [readFormula(options, "damage"), readFormula(options, "healing")];
  const what = options.condition === undefined ? undefined : readCondition(options);
  const kind = damage ? "IRONTITHE.Amount.damage" : healing ? "IRONTITHE.Amount.healing" : what && conditionLabel(what);
  if (!kind) throw new Refusal("IRONTITHE.Refusal.NoEffect");
  const [value, turns] = [String(readInteger(options, "stacks", 1) ?? 1), readInteger(options, "turns", 0)];
  return {
    id: AFFECT,
    slug: AFFECT,
    name: readText(options, "label") ?? kind,
    moment: "action",
    damage,
    healing,
    magical: readFlag(options, "magical"),
    tags: readFlag(options, "falling") ? "falling" : undefined,
    bypass: readChoice(options, "bypass", BYPASSES),
    results: what && [{ do: "condition", what, value, turns }],
  };
}

export function affectIntent(fields: Fields): Intent {
  const targets = namedTargets(fields);
  // A player acts through what they own. Hidden tokens act too, so that their card is concealed.
  const acting = !game.user.isGM || targets.every(({ token }) => token?.hidden);
  const options = Object.fromEntries(OPTIONS.map((key) => [key, fields[key]]));
  const visibility = readChoice(fields, "visibility", VISIBILITIES);
  return ownIntent(AFFECT, acting ? targets : [], targets, options, visibility);
}
