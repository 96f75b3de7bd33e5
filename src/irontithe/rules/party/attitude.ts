// How a social test moves a creature's attitude.
import { note } from "../../../table/engine/run.ts";
import type { Context } from "../context.ts";
import type { Fighter } from "../fighter.ts";
import { ATTITUDES } from "../terms.ts";

/** The steps that each skill moves it by. */
const SWAY = new Map<string, [won: number, lost: number]>([
  ["charm", [1, 0]],
  ["seduction", [1, -1]],
  ["deception", [0, -1]],
  ["intimidation", [-1, -1]],
]);

/** Only the party sways anyone, and not in a fight. */
export function sway({ run }: Context, by: Fighter, target: Fighter, skill: string, won: boolean): void {
  const step = SWAY.get(skill)?.[won ? 0 : 1];
  if (!step || !target.attitude || target.fighting || by.creature) return;
  const value = ATTITUDES[ATTITUDES.indexOf(target.attitude) + step];
  if (!value) return;
  target.attitude = value;
  run.record({ who: target.uuid, group: "attitude", key: "party", delta: 0, value });
  note(run, target, "IRONTITHE.Attitude.Moves", { what: `IRONTITHE.Attitude.${value}` }, true);
}
