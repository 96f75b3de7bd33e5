// What the actions' dialogs ask, and the reading of the answers, which a macro may give instead.
import { pooledModelOf } from "../../../table/rulesets/pooled-model.ts";
import { type Control, controlsUnder } from "../../../table/dialog/form.ts";
import { type Fields, readChoice, readFlag, readInteger, readText, readTexts } from "../../../table/engine/input.ts";
import type { Subject } from "../../../table/subjects.ts";
import type { AttackOptions } from "../rules/attack.ts";
import { PAINLESS } from "../rules/pools.ts";
import { penaltyOf } from "../rules/table.ts";
import { ANTIPATHY } from "../rules/uses.ts";
import { dataOf } from "../traits.ts";

export const actionLabel = (name: string) => `IRONTITHE.TwoKingdoms.Action.${name}`;

/** A dialog gives a blank for a list on which nothing is chosen. */
export const readPick = <T extends string>(options: Fields, key: string, choices: readonly T[]): T | undefined =>
  options[key] === "" ? undefined : readChoice(options, key, choices);

/** A macro names a thing by its kind, and a sheet's row as `what`. */
export const readNamed = (options: Fields, key: string): string | undefined =>
  readText(options, key) ?? (readText(options, "what") || undefined);

export const readToss = (options: Fields): AttackOptions => ({
  bonus: readInteger(options, "bonus"),
  pain: readFlag(options, "pain"),
  extraDamage: readInteger(options, "extraDamage"),
  on: readTexts(options, "on"),
  off: readTexts(options, "off"),
});

const LEVELS = Object.keys(ANTIPATHY) as (keyof typeof ANTIPATHY)[];

export function readDifficulty(options: Fields): number | undefined {
  const level = readPick(options, "antipathy", LEVELS);
  return readInteger(options, "difficulty", 0) ?? (level && ANTIPATHY[level]);
}

export const control = controlsUnder("IRONTITHE.TwoKingdoms.Field");

export const noChoice = (label: string) => ({ id: "", label: `IRONTITHE.TwoKingdoms.Field.${label}` });

/** Only a charm calls the four stock difficulties by name. */
export function difficultyControls(isCharm = false): Control[] {
  const applies: Control["applies"] = (targets) => targets.length === 0;
  const levels = LEVELS.map((id) => ({
    id,
    label: isCharm ? `IRONTITHE.TwoKingdoms.Antipathy.${id}` : String(ANTIPATHY[id]),
  }));
  const stock = isCharm
    ? { choices: levels }
    : { label: "IRONTITHE.TwoKingdoms.Field.difficulty", choices: [noChoice("count"), ...levels] };
  return [
    control("antipathy", "choice", { ...stock, applies }),
    control("difficulty", "number", { label: "IRONTITHE.TwoKingdoms.Field.typed", min: 0, applies }),
  ];
}

export function painControls({ actor }: Subject): Control[] {
  const hurts = penaltyOf(dataOf(actor)) > 0 && !pooledModelOf(actor)?.state().counters[PAINLESS];
  return hurts ? [control("pain", "flag", { wide: true })] : [];
}
