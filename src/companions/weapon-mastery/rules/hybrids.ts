// The three rules of synthesis, and what a hybrid asks of its student.
import { refusal, type Style } from "./fighter.ts";
import { isQualified, shareAxis } from "./maximum.ts";
import { RANKS } from "./terms.ts";
import { recordOf } from "../../../table/engine/lists.ts";

export const isHybrid = ({ hybrid }: Style): boolean => hybrid.second !== "";

/** Neither is a hybrid, and they are of different axes. */
export const mayBlend = (a: Style, b: Style): boolean =>
  a.school !== "" && b.school !== "" && !isHybrid(a) && !isHybrid(b) && !shareAxis(a.school, b.school);

/** A hybrid's practitioner gives up the defences of every style that is not one of its parents. */
export function isOutsider(style: Style, held: readonly Style[]): boolean {
  const parents = held.flatMap((one) =>
    isHybrid(one) && isQualified(one, held) ? [one.school, one.hybrid.second] : [],
  );
  return parents.length > 0 && !isHybrid(style) && !parents.includes(style.school);
}

/** A new hybrid at Basic rank, with the weapon and dice of one parent and all else of the other. */
export function blend(dice: Style, effects: Style): Omit<Style, "name"> {
  if (!mayBlend(dice, effects)) throw refusal("parents");
  const ranks = recordOf(RANKS, (rank) => {
    const { primary, secondary } = dice.ranks[rank];
    return { ...effects.ranks[rank], primary, secondary };
  });
  return {
    rank: "basic",
    school: dice.school,
    weapon: dice.weapon,
    mental: effects.mental,
    counts: effects.counts,
    shifts: { ...effects.shifts, damage: dice.shifts.damage },
    hybrid: { second: effects.school, synergy: "", ordered: false, hiddenSchool: false },
    ranks,
    synergy: { condition: "", save: "", rounds: 0 },
    range: dice.range,
    specials: { ...effects.specials, synergy: "skilled" },
  };
}
