// What looking an item over reveals of its secrets.
import { note, type Run } from "../../table/engine/run.ts";
import type { Participant } from "../../table/engine/state.ts";
import { type Fighter, has, pointsIn } from "./fighter.ts";

/** The DV up to which an alchemist needs no test. */
const PLAIN_COMPOUND = 8;
/** The points of Evaluate that give Curse Sight. */
export const CURSE_SIGHT = 3;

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
  disadvantage?: boolean;
  seesCurses: boolean;
}

/** Arcanist's Eye grants `reads-magic`, Identification `knows-compounds`, and Trained Eye `appraiser`. */
export function methodFor(by: Fighter, compound: boolean, dv: number): Method {
  const evaluate = pointsIn(by, "evaluate");
  if (has(by, "reads-magic")) return { seesCurses: true };
  if (compound && has(by, "knows-compounds") && dv <= PLAIN_COMPOUND) return { seesCurses: false };
  if (compound && pointsIn(by, "alchemy") > evaluate) return { skill: "alchemy", seesCurses: false };
  return {
    skill: "evaluate",
    seesCurses: evaluate >= CURSE_SIGHT,
    ...(!has(by, "appraiser") && { disadvantage: true }),
  };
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
