// What is chosen with a skill's points: proficiencies, fields of Knowledge, languages and a Path.
import { localize } from "../../../table/i18n.ts";
import type { RowField } from "../../../table/sheets/rows.ts";
import type { SkillModel } from "../../models/items/learnt.ts";
import { MELEE_CATEGORIES, RANGED_CATEGORIES } from "../../rules/terms.ts";

const PATH_RANK = 6;

/** Fields and languages are typed in, so they have no list. */
const LISTS: Partial<Record<string, [labels: string, values: readonly string[]]>> = {
  melee: ["IRONTITHE.Category", MELEE_CATEGORIES],
  ranged: ["IRONTITHE.Category", RANGED_CATEGORIES],
  path: ["IRONTITHE.Sheet.Path", ["predator", "guardian", "skybound"]],
};

export function choicesDue({ pick, rank }: SkillModel): number {
  return pick === "path" ? Number(rank >= PATH_RANK) : pick ? rank : 0;
}

export function choiceName({ pick }: SkillModel, choice: string): string {
  const [labels, values] = LISTS[pick ?? ""] ?? [];
  return labels && values?.includes(choice) ? localize(`${labels}.${choice}`) : choice;
}

/** A field for each choice that is made, and one more while any is owed. */
export function choiceFields(skill: SkillModel): RowField[] {
  const { pick, choices } = skill;
  if (!pick) return [];
  const label = localize(`IRONTITHE.Sheet.Pick.${pick}`);
  const values = LISTS[pick]?.[1];
  return [...choices, ...(choices.length < choicesDue(skill) ? [""] : [])].map((value, place) => {
    const free = values && [...new Set([value, ...values.filter((one) => !choices.includes(one))])].filter(Boolean);
    const options = free && { "": label, ...Object.fromEntries(free.map((one) => [one, choiceName(skill, one)])) };
    return { change: "choice", what: String(place), label, value, options };
  });
}
