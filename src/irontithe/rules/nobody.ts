import { recordOf } from "../../table/engine/lists.ts";
import { type Fighter, NOBODY } from "./fighter.ts";
import { CHARACTERISTICS } from "./terms.ts";

/** The source of a fall, a trap or a journal's button. It is blank, so that no one's bonuses or Fortune join its rolls. */
export const nobodyAgainst = ({ side }: Fighter): Fighter => ({
  uuid: NOBODY,
  name: "",
  creature: true,
  side: side === "party" ? "adversaries" : "party",
  size: "medium",
  fighting: false,
  active: false,
  pools: { wounds: 1 },
  maxWounds: 1,
  maxEssence: 0,
  characteristics: recordOf(CHARACTERISTICS, () => 0),
  ...{ stacks: {}, counters: {}, skills: {}, modifiers: {}, standing: {} },
  ...{ effects: [], traits: [], proficiencies: [], abilities: [] },
});
