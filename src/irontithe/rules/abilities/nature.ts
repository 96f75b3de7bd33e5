// What follows from an ability's data: the tags of what it inflicts, whether it is hostile, and what bars it.
import { memoOn } from "../../../table/engine/memo.ts";
import { type Activity, type Condition, conditionsBarring, CONDITIONS, isCondition } from "../conditions/conditions.ts";
import { type Ability, type AbilityResult, words } from "./ability.ts";

/** The tags that change how the rules treat an ability. */
export const RULE_TAGS = [
  /** Its test has Advantage. */
  "advantage",
  /** It can be used while Unconscious. */
  "helpless",
  /** It needs no movement of the body. */
  "mental",
  /** Its user must be free to move. */
  "move",
  /** It is hostile, though its data does not show it. */
  "hostile",
  /** Its uses are counted on each target, and not on its user. */
  "each-target",
  /** With no fitting target, it is used on its user. */
  "or-self",
  /** Its target need not be in sight. */
  "unseen-target",
  /** Its item is used up when its light burns out. */
  "burns-away",
  /** It cures nothing that magic inflicted. */
  "mundane",
  /** Its timed effect lasts through a turn of its user's that has yet to start. */
  "extra-turn",
  /** It is cast as a spell. See magic/scrolls.ts. */
  "scroll",
  /** A craft that takes 30 minutes, and not an hour. */
  "half-hour",
  /** A rune for armour or a shield, and not for a weapon. */
  "on-armour",
  /** An opposed test of its skill is a use of it: always, or in an encounter. */
  "plain-test",
  "combat-test",
] as const;

/** Once it has succeeded, its card puts a question to the GM, who may answer `yes-or-no` with a click. */
type QuestionTag = "ask-gm" | "yes-or-no";

export const isTagged = ({ tags }: Pick<Ability, "tags">, tag: (typeof RULE_TAGS)[number] | QuestionTag): boolean =>
  tags !== undefined && words(tags).includes(tag);

function tagsFor({ do: kind, what = "", self, on = "ordinary" }: AbilityResult): string[] {
  if (self || on !== "ordinary") return [];
  return kind === "push"
    ? ["push"]
    : kind === "condition"
      ? [(isCondition(what) ? CONDITIONS[what].resistTag : undefined) ?? what]
      : [];
}

/** The tags of what a target avoids by resisting, other than those that were typed. */
export const inflictedTags = memoOn(({ results = [], tags }: Ability): readonly string[] =>
  results.flatMap(tagsFor).filter((tag) => !words(tags).includes(tag)),
);

const harms = ({ do: kind, self, value = "" }: AbilityResult) =>
  !self && (["condition", "wounds", "push", "strike"].includes(kind) || (kind === "ap" && value.startsWith("-")));

/** Whether it strikes at someone else. Fear bars that, and it gives away one who is Hidden. */
export function isHostile(ability: Ability): boolean {
  const { target = "self", damage, control, resist, test, results } = ability;
  if (test === "attack" || isTagged(ability, "hostile")) return true;
  return target !== "self" && (Boolean(damage ?? control ?? resist) || results?.some(harms) === true);
}

/** The conditions that stop an action or a reaction. */
export const conditionsStopping = memoOn((ability: Ability): readonly Condition[] => {
  if (isTagged(ability, "helpless")) return [];
  const needs: Activity[] = [isTagged(ability, "mental") ? "act" : "exert"];
  if (isTagged(ability, "move")) needs.push("move");
  if (isHostile(ability)) needs.push("attack");
  return conditionsBarring(...needs);
});
