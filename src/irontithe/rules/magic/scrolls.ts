// A scroll is a consumable whose ability is a spell's. Its `skill` is the discipline, and its tags hold the rest.
import { type Ability, words } from "../abilities/ability.ts";
import type { AbilityUse } from "../abilities/use.ts";
import type { Context } from "../context.ts";
import { DISCIPLINE_NAMES } from "../terms.ts";
import { cast, castRequirements } from "./cast.ts";
import type { Spell } from "./spells.ts";

export function scrollOf({ ability, discipline, tn, tithe, sustained, upkeep = 0 }: Spell): Ability {
  const tags = [...words(ability.tags), "scroll", tithe && `tithe-${tithe}`, sustained && `upkeep-${upkeep}`];
  const { id: _id, img: _img, points: _points, consumes: _consumes, extras: _extras, ...stated } = ability;
  return { ...stated, skill: discipline, tn: String(tn), tags: [...new Set(tags)].filter(Boolean).join(" ") };
}

export function spellOn(ability: AbilityUse["ability"]): Spell {
  const numberAfter = (tag: string) => new RegExp(`\\b${tag}-(\\d+)`).exec(ability.tags ?? "")?.[1];
  const [tithe, upkeep] = [numberAfter("tithe"), numberAfter("upkeep")];
  return {
    ability: { ...ability, skill: undefined, tn: undefined },
    discipline: DISCIPLINE_NAMES.find((one) => one === ability.skill) ?? "wizardry",
    tn: Number(ability.tn) || 0,
    tithe: Number(tithe ?? 0),
    sustained: upkeep !== undefined,
    upkeep: Number(upkeep ?? 0),
  };
}

export const scrollRequirements = (ctx: Context, { user, ability, targets, options }: AbilityUse) =>
  castRequirements(ctx, user, targets, { ...options, spell: spellOn(ability) });

export const readScroll = (ctx: Context, { user, ability, targets, options }: AbilityUse): boolean =>
  cast(ctx, user, targets, { ...options, spell: spellOn(ability) });
