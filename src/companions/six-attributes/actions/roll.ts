// A roll of an attribute, an ability or a feat.
import { normaliseName, readFlag, readText, reject } from "../../../table/engine/input.ts";
import { defineAction } from "../../../table/rulesets/action.ts";
import { worldItems } from "../../../table/rulesets/items.ts";
import { iconPath } from "../../../table/system.ts";
import { ICONS } from "../icons.ts";
import { type Character, findSkill, requireSkill, skillsOf } from "../rules/abilities.ts";
import { type Attempt, attemptSkill, skillRequirements } from "../rules/turn.ts";
import { titleOf, traitsOf } from "../traits.ts";
import { actionsControl, attemptIn, choicesOf, control, DIFFICULTY, odds, skillNamed } from "./options.ts";

/** Whether the world, any of its actors or any compendium has a feat of this name. */
function isFeat(name: string): boolean {
  const packed = game.packs.contents.flatMap(({ index }): { name?: string }[] => index.contents);
  const all = [...packed, ...worldItems()];
  return all.some(
    (one) => "type" in one && one.type === "sixFeat" && normaliseName(one.name ?? "") === normaliseName(name),
  );
}

/** `using` is the attribute or similar ability that stands in for one that is not on the sheet. */
export const ROLL = defineAction<Character, Attempt & { skill: string; free?: boolean }>({
  untargeted: true,
  odds,
  controls(actor, options) {
    const what = readText(options, "what") ?? readText(options, "ability") ?? readText(options, "feat");
    const own = skillsOf(traitsOf(actor.actor)).filter(({ kind }) => kind !== "feat");
    const unlisted = [
      control("ability", "text"),
      control("using", "choice", { choices: choicesOf(own), initial: "knowledge" }),
    ];
    if (what && findSkill(traitsOf(actor.actor), what)?.kind === "defence") return [DIFFICULTY];
    return [...(what ? [] : unlisted), DIFFICULTY, ...actionsControl(actor), control("free", "flag")];
  },
  plan({ actor, options }) {
    const [feat, using] = [readText(options, "feat"), readText(options, "using")];
    const named = feat ?? readText(options, "ability") ?? readText(options, "what") ?? "";
    if (!named && !using) reject("ability", undefined, "name");
    const isListed = findSkill(traitsOf(actor.actor), named) !== undefined;
    const asFeat = feat !== undefined || (!isListed && isFeat(named));
    const standsIn = using !== undefined && !asFeat && !isListed;
    const skill = standsIn ? skillNamed(actor, using) : skillNamed(actor, named, asFeat);
    const input = { ...attemptIn(options), skill: skill.key, free: readFlag(options, "free") };
    return {
      input,
      title: standsIn && named ? named : titleOf(skill),
      item: skill.id,
      img: actor.actor.items.get(skill.id ?? "")?.img ?? iconPath(ICONS.roll),
    };
  },
  requires: ({ actor }, { skill, free }) => skillRequirements(actor, requireSkill(actor, skill), free),
  play: (run, { actor }, input) => attemptSkill(run, actor, requireSkill(actor, input.skill), input),
});
