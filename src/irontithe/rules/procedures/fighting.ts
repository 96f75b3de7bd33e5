// Tricks at close quarters.
import type { Ability } from "../abilities/ability.ts";
import { resolveAbility } from "../abilities/deliver.ts";
import { testTargets } from "../abilities/outcomes.ts";
import type { AbilityUse } from "../abilities/use.ts";
import { loosenGrip, strikeBack } from "../combat/attack.ts";
import type { Context } from "../context.ts";
import { isHelpless } from "../fighter.ts";
import { answerTo } from "./questions.ts";

const TRICKS: Record<string, Partial<Ability>> = {
  "eye-gouge": { modifiers: [{ stat: "toHit", value: "-2" }], turns: 1 },
  "kidney-shot": { results: [{ do: "ap", value: "-1" }] },
  "leg-sweep": {
    tags: "prone",
    test: "resist",
    defence: "physique",
    results: [{ do: "condition", what: "prone" }],
  },
};

export function dirtyTrick(ctx: Context, use: AbilityUse): boolean {
  const slug = String(answerTo(use, "trick"));
  const tn = String(answerTo(use, "footing"));
  const name = `IRONTITHE.Answer.${slug}`;
  ctx.run.lines?.push({ type: "heading", who: use.user.uuid, label: name });
  return resolveAbility(ctx, { ...use, ability: { ...use.ability, ...TRICKS[slug], slug, name, tn } });
}

/** The ability's test is made only if its strike hits. */
export function disarmingCut(ctx: Context, use: AbilityUse): boolean {
  const [foe] = use.targets;
  if (!foe) return false;
  const cut = strikeBack(ctx, use, foe) && !isHelpless(foe) && testTargets(ctx, use).some(({ success }) => success);
  loosenGrip(ctx, use.user, foe, cut);
  return cut;
}

/**
 * A character adds Agility to the defence against a pickpocket. Here it is subtracted from the thief's roll instead.
 */
export function pickPocket(ctx: Context, use: AbilityUse): boolean {
  const [counter] = use.targets;
  const agility = counter && !counter.creature ? counter.characteristics.agility : 0;
  return resolveAbility(ctx, { ...use, ability: { ...use.ability, bonus: String(-agility) } });
}

/** Palming needs a test only if the foe is watching. */
export function palm(ctx: Context, use: AbilityUse): boolean {
  const watched = answerTo(use, "attention") === "watching";
  return resolveAbility(ctx, watched ? use : { ...use, ability: { ...use.ability, test: undefined } });
}

/** Its data does all. It is a procedure for its requirement, a grappled target. */
export const slam = (ctx: Context, use: AbilityUse): boolean => resolveAbility(ctx, use);
