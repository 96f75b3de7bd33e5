// What a procedure asks before it runs. The answers reach it as `options.answers`, by key.
import { type Fields, readChoice, readInteger } from "../../../table/engine/input.ts";
import { Refusal } from "../../../table/engine/text.ts";
import type { HeldAbility } from "../abilities/ability.ts";
import { isTagged } from "../abilities/nature.ts";
import type { AbilityUse } from "../abilities/use.ts";
import { usesLeft } from "../limits.ts";
import { type Fighter, has, pointsIn } from "../fighter.ts";

export interface Question {
  key: string;
  /** A language key. */
  label: string;
  kind: "number" | "text" | "choice";
  min?: number;
  max?: number;
  initial?: string | number;
  /** Each label is a language key or a name. */
  choices?: { id: string; label: string }[];
}

const ask = (key: string, kind: Question["kind"], terms?: Partial<Question>): Question => ({
  key,
  label: `IRONTITHE.Question.${key}`,
  kind,
  ...terms,
});

const choose = (key: string, ids: readonly string[], label = (id: string) => `IRONTITHE.Answer.${id}`): Question =>
  ask(key, "choice", { initial: ids[0], choices: ids.map((id) => ({ id, label: label(id) })) });

/** The shipped recipes have names in the language file. A GM's own goes by its slug. */
const SHIPPED_RECIPES = [
  "acid-flask",
  "alchemical-grenade",
  "alchemists-fire",
  "antitoxin",
  "contact-poison",
  "hardening-agent",
  "healing-draught",
  "knockout-compound",
  "philosophers-draught",
  "sleep-agent",
];

/** What an ability can craft: the items that its results give. */
export function askRecipe({ results = [] }: HeldAbility): Question {
  const slugs = results.flatMap((result) =>
    result.do === "item" && result.what && !(Number(result.value) < 0) ? result.what : [],
  );
  return choose("recipe", slugs, (slug) => (SHIPPED_RECIPES.includes(slug) ? `IRONTITHE.Answer.${slug}` : slug));
}

/** The use of Spirit that each turn in a wild shape spends. */
export const SPIRIT = "spirit";

/** In hours. */
const LONGEST_JOURNEY = 1000;

export function questionsFor(ability: HeldAbility, fighter: Fighter): Question[] {
  const { procedure, points = 0 } = ability;
  switch (procedure) {
    case "hold":
      return [ask("trigger", "text")];
    case "oath":
      return [ask("oath", "text")];
    case "craft":
      return [askRecipe(ability)];
    case "dirty-trick":
      return [
        choose("trick", ["eye-gouge", "kidney-shot", "leg-sweep"]),
        ask("footing", "number", { min: 1, initial: 8 }),
      ];
    case "focus":
      return has(fighter, "total-commitment")
        ? []
        : [ask("potency", "number", { min: 0, max: points, initial: points })];
    case "mend":
      return fighter.fighting ? [] : [choose("pressure", ["calm", "pressed"])];
    case "palm":
      return [choose("attention", ["elsewhere", "watching"])];
    case "wild-shape": {
      const left = Math.max(1, usesLeft(fighter, "encounter", SPIRIT, pointsIn(fighter, SPIRIT)));
      return [
        choose("form", ["predator", "guardian", "skybound"]),
        ask("turns", "number", { min: 1, max: left, initial: left }),
      ];
    }
    case "plan-route":
      return [ask("hours", "number", { min: 1, max: LONGEST_JOURNEY, initial: 8 })];
    default:
      return isTagged(ability, "ask-gm") ? [ask("question", "text")] : [];
  }
}

/** The answer that was given, or else the initial one. One that the question does not allow is refused. */
export function readAnswer(question: Question, answers: Fields = {}): string | number {
  const { key, label, kind, min = 0, max = Infinity, initial = "", choices = [] } = question;
  const ids = choices.map(({ id }) => id);
  if (kind === "choice") return readChoice(answers, key, ids) ?? initial;
  if (kind === "text") return typeof answers[key] === "string" ? answers[key] : initial;
  const value = readInteger(answers, key) ?? Number(initial);
  if (value < min || value > max) throw new Refusal("IRONTITHE.Refusal.OutOfBounds", { field: label, value, min, max });
  return value;
}

/** Undefined if the question was not put. */
export function answerTo({ user, ability, options }: AbilityUse, key: string): string | number | undefined {
  const question = questionsFor(ability, user).find((one) => one.key === key);
  return question && readAnswer(question, options?.answers);
}
