// Brewing, scribing and cutting runes. Each uses up its materials and takes time, whatever comes of it.
import type { Fields } from "../../../table/engine/input.ts";
import type { Requirement } from "../../../table/engine/gate.ts";
import { note } from "../../../table/engine/run.ts";
import { MINUTES_AN_HOUR, passTime } from "../../../table/engine/time.ts";
import type { HeldAbility } from "../abilities/ability.ts";
import { resolveAbility } from "../abilities/deliver.ts";
import { isTagged } from "../abilities/nature.ts";
import { testSpecOf, tnOf } from "../abilities/outcomes.ts";
import type { AbilityUse } from "../abilities/use.ts";
import { shiftStock } from "../changes.ts";
import { testAgainst } from "../checks/tests.ts";
import type { Context } from "../context.ts";
import { pointsIn } from "../fighter.ts";
import { need } from "../requirements.ts";
import { askRecipe, readAnswer } from "./questions.ts";

/** What a craft uses up: the items that its results take away. */
export const materialsOf = ({ results = [] }: HeldAbility): [slug: string, count: number][] =>
  results.flatMap(({ do: kind, what, value }) =>
    kind === "item" && what && Number(value) < 0 ? [[what, -Number(value)]] : [],
  );

/** Creatures do not count their materials, and have no `supplies`. */
export function materialsRequirement({ user: { name }, ability, options }: AbilityUse): Requirement {
  const supplies = options?.supplies;
  const [slug, count = 0] =
    materialsOf(ability).find(([one, wanted]) => (supplies?.[one]?.quantity ?? 0) < wanted) ?? [];
  const slots = { name, count, what: ability.name, material: slug?.replaceAll("-", " ") ?? "" };
  return supplies && need("held", slug === undefined, "NoMaterials", slots);
}

export const workpieceRequirement = (use: AbilityUse): Requirement =>
  need("held", use.options?.piece !== undefined, "NoWorkpiece", { name: use.user.name, what: use.ability.name }) ??
  materialsRequirement(use);

const crafting =
  (work: (ctx: Context, use: AbilityUse) => boolean) =>
  (ctx: Context, use: AbilityUse): boolean => {
    const { user, ability, options } = use;
    for (const [slug, count] of materialsOf(ability)) {
      const supply = options?.supplies?.[slug];
      if (supply) shiftStock(ctx, user, supply.id, -count);
    }
    const success = work(ctx, use);
    if (!options?.untimed) passTime(ctx.run, MINUTES_AN_HOUR / (isTagged(ability, "half-hour") ? 2 : 1));
    return success;
  };

export const recipeFor = (ability: HeldAbility, answers?: Fields): string =>
  String(readAnswer(askRecipe(ability), answers));

const isVolatile = ({ damage, results = [] }: HeldAbility) =>
  Boolean(damage) || results.some((result) => result.do === "condition");

/** Whether an item's strength depends on its maker's skill. It is then stocked as `<slug>+<points>`. */
const isGraded = ({ damage, healing }: HeldAbility) => [damage, healing].some((formula) => formula?.includes("@rank"));

export const craft = crafting((ctx, use) => {
  const { user, ability, options } = use;
  const slug = recipeFor(ability, options?.answers);
  const what = askRecipe(ability).choices?.find(({ id }) => id === slug)?.label ?? slug;
  const { success, fumble } = testAgainst(ctx, user, testSpecOf(ctx, use), tnOf(ctx, use));
  const volatile = !success && fumble ? options?.batch?.find(isVolatile) : undefined;
  note(ctx.run, user, `IRONTITHE.Note.${success ? "crafts" : volatile ? "backfires" : "spoils"}`, { what });
  if (success) shiftStock(ctx, user, options?.batch?.some(isGraded) ? `${slug}+${pointsIn(user, "alchemy")}` : slug, 1);
  if (volatile) resolveAbility(ctx, { user, ability: { ...volatile, test: undefined }, targets: [user] });
  return success;
});

/** The book asks no test for a copy. */
export const scribe = crafting(({ run }, { user, options }) => {
  if (!options?.piece) return false;
  const { id: key, name: what, goods } = options.piece;
  run.record({ who: user.uuid, group: "stock", key, delta: 1, goods });
  note(run, user, "IRONTITHE.Note.crafts", { what });
  return true;
});

/** The ability's modifiers become a passive of the item, in place of any earlier rune. */
export const inscribe = crafting((ctx, use) => {
  const { user, ability, options } = use;
  if (!options?.piece) return false;
  const { name, modifiers } = ability;
  const { success } = testAgainst(ctx, user, testSpecOf(ctx, use), tnOf(ctx, use));
  note(ctx.run, user, `IRONTITHE.Camp.${success ? "Inscribes" : "Botches"}`, { rune: name, what: options.piece.name });
  const value = { name, modifiers };
  if (success) ctx.run.record({ who: user.uuid, group: "runes", key: options.piece.id, delta: 0, value });
  return success;
});
