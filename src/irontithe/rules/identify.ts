// What looking an item over reveals of its secrets.
import { note, type Run } from "../../table/engine/run.ts";
import type { Participant } from "../../table/engine/state.ts";

/** The points of Evaluate that give Curse Sight and Arcanist's Eye, and the DV up to which an alchemist needs no test. */
export const CURSE_SIGHT = 3;
export const ARCANISTS_EYE = 6;
const PLAIN_COMPOUND = 8;

export interface Examined {
  holder: string;
  id: string;
  name: string;
  trueName: string;
  price: number;
  unidentified: boolean;
  cursed: boolean;
  dv: number;
}

export interface Method {
  /** The skill that is tested, if there is a test. */
  skill?: string;
  seesCurses: boolean;
}

export function methodFor(points: { evaluate: number; alchemy: number }, compound: boolean, dv: number): Method {
  const { evaluate, alchemy } = points;
  if (evaluate >= ARCANISTS_EYE) return { seesCurses: true };
  if (compound && alchemy > 0 && dv <= PLAIN_COMPOUND) return { seesCurses: false };
  if (compound && alchemy > evaluate) return { skill: "alchemy", seesCurses: false };
  return { skill: "evaluate", seesCurses: evaluate >= CURSE_SIGHT };
}

export function reveal(run: Run, by: Participant, item: Examined, seesCurses: boolean): void {
  const { holder, id, name, trueName, price, unidentified, cursed } = item;
  const set = (field: string, value: boolean) =>
    run.record({ who: holder, group: "secrets", key: `${id}.${field}`, delta: 0, value });
  if (unidentified) set("unidentified", false);
  note(run, by, `IRONTITHE.Loot.Note.${unidentified ? "identified" : "appraised"}`, { what: name, trueName, price });
  if (!seesCurses) return;
  set("curseKnown", true);
  note(run, by, `IRONTITHE.Loot.Note.${cursed ? "cursed" : "uncursed"}`, { trueName });
}
