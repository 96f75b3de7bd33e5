// What is chosen with a skill's points: proficiencies, fields of Knowledge, languages and a Path.
import { localize } from "../../../table/i18n.ts";
import type { RowField } from "../../../table/sheets/rows.ts";
import type { SkillModel } from "../../models/items/learnt.ts";
import { choicesAtRank, PICK_LISTS } from "../../rules/character/advancement.ts";

export function pickedName(pick: string | undefined, choice: string): string {
  if (!PICK_LISTS[pick ?? ""]?.includes(choice)) return choice;
  return localize(`IRONTITHE.${pick === "path" ? "Sheet.Path" : "Category"}.${choice}`);
}

/** A field for each choice that is made, and one more while any is owed. */
export function choiceFields({ pick, choices, rank }: SkillModel): RowField[] {
  if (!pick) return [];
  const label = localize(`IRONTITHE.Sheet.Pick.${pick}`);
  // Fields and languages are typed in, so they have no list.
  const values = PICK_LISTS[pick];
  return [...choices, ...(choices.length < choicesAtRank(pick, rank) ? [""] : [])].map((value, place) => {
    const free = values && [...new Set([value, ...values.filter((one) => !choices.includes(one))])].filter(Boolean);
    const options = free && { "": label, ...Object.fromEntries(free.map((one) => [one, pickedName(pick, one)])) };
    return { change: "choice", what: String(place), label, value, options };
  });
}
