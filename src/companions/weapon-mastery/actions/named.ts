// An action whose card has the title and the icon of its name. ../actions.ts makes its ActionDefinition.
import type { Roles } from "../../../table/engine/encounter.ts";
import type { Requirement } from "../../../table/engine/gate.ts";
import { type Fields, readInteger } from "../../../table/engine/input.ts";
import type { Run, RuleResult } from "../../../table/engine/run.ts";
import { type Control, controlsUnder } from "../../../table/dialog/form.ts";
import { type Fighter, refusal } from "../rules/fighter.ts";
import type { Test } from "../rules/rolls.ts";

/** By UUID, those whom the map puts more than 5 ft from each. */
export type Gaps = Partial<Record<string, string[]>>;

export interface NamedAction<Own = unknown> {
  targeted?: boolean;
  /** Its dialog shows the chance of passing. */
  odds?: boolean;
  /** Its own input, from a macro's fields. */
  read?(options: Fields, gaps: Gaps): Own;
  title?(own: Own): string;
  controls?(who: Fighter): Control[];
  requires?(roles: Roles<Fighter>, own: Own): Requirement[];
  /** `test` holds the one-off bonus. */
  play(run: Run, roles: Roles<Fighter>, own: Own, test: Test): RuleResult;
}

export const control = controlsUnder("IRONTITHE.WeaponMastery.Control");

export const lengthOf = (key: string, most: number) => (options: Fields) => {
  const length = readInteger(options, key) ?? 1;
  if (length < 1 || length > most) throw refusal("length", { field: key, most });
  return length;
};
