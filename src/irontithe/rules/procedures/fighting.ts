// Tricks at close quarters.
import { note, reportHeading } from "../../../table/engine/run.ts";
import type { Ability } from "../abilities/ability.ts";
import { weaponTag } from "../abilities/defaults.ts";
import { resolveAbility } from "../abilities/deliver.ts";
import { testTargets } from "../abilities/outcomes.ts";
import type { AbilityUse } from "../abilities/use.ts";
import { giveEffect } from "../changes.ts";
import { loosenGrip, strikeBack } from "../combat/attack.ts";
import type { Context } from "../context.ts";
import { isHelpless } from "../fighter.ts";
import { answerTo } from "./questions.ts";

const DAMAGED_WEAPON = -2;

const TRICKS: Record<string, Partial<Ability>> = {
  "eye-gouge": { modifiers: [{ stat: "toHit", value: "-2" }], turns: 1 },
  "kidney-shot": { results: [{ do: "ap", value: "-1" }] },
  "leg-sweep": {
    test: "resist",
    defence: "physique",
    results: [{ do: "condition", what: "prone" }],
  },
};

export function dirtyTrick(ctx: Context, use: AbilityUse): boolean {
  const slug = String(answerTo(use, "trick"));
  const tn = String(answerTo(use, "footing"));
  const name = `IRONTITHE.Answer.${slug}`;
  reportHeading(ctx.run, use.user, name);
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
  const [victim] = use.targets;
  const agility = victim && !victim.creature ? victim.characteristics.agility : 0;
  return resolveAbility(ctx, { ...use, ability: { ...use.ability, bonus: String(-agility) } });
}

/** Palming needs a test only if the foe is watching. */
export function palm(ctx: Context, use: AbilityUse): boolean {
  const watched = answerTo(use, "attention") === "watching";
  return resolveAbility(ctx, watched ? use : { ...use, ability: { ...use.ability, test: undefined } });
}

/** The harm stays with the weapon that the foe holds now. */
export function damageWeapon(ctx: Context, { ability, targets: [foe] }: AbilityUse): boolean {
  if (!foe?.drawn) return false;
  const { name: label, img } = ability;
  const id = `${ability.slug}-${foe.drawn.id}`;
  const modifiers = [{ id, label, stat: "damage" as const, value: DAMAGED_WEAPON, when: weaponTag(foe.drawn.id) }];
  giveEffect(ctx, foe, { id, label, img, note: foe.drawn.name, modifiers, until: "dismissed" });
  note(ctx.run, foe, "IRONTITHE.Note.gains", { what: label });
  return true;
}

/** Its data does all. It is a procedure for its requirement, a grappled target. */
export const slam = (ctx: Context, use: AbilityUse): boolean => resolveAbility(ctx, use);
