// Rolling checks and chains in play, with Fortune and Luck.
import type { Amendment, Part } from "../../../table/engine/lines.ts";
import { Tally } from "../../../table/engine/modifiers.ts";
import { showFaces, type Dice, sumFaces } from "../../../table/engine/run.ts";
import { spendUse } from "../changes.ts";
import { usesLeft } from "../limits.ts";
import { gatherIncoming, gatherModifiers, type RollOptions, type Situation } from "../character/stats.ts";
import type { Context } from "../context.ts";
import { type Fighter, pointsIn } from "../fighter.ts";
import { DIE_SIDES, CHAIN_LIMIT, type Rolled, addRollOptions, checkDice, chainDice } from "./d10.ts";
export const FAVOURS = { fortune: "adventure", luck: "session" } as const;
type Favour = keyof typeof FAVOURS;

function spendFavour(ctx: Context, by: Fighter, favour: Favour): void {
  spendUse(ctx, by, FAVOURS[favour], favour, pointsIn(by, favour));
}

function offerFavour(by: Fighter, favour: Favour): Amendment[] {
  const points = pointsIn(by, favour);
  if (usesLeft(by, FAVOURS[favour], favour, points) === 0) return [];
  const text = { key: `IRONTITHE.Favour.Spend.${favour}` };
  return [{ value: favour, text, who: by.uuid }];
}

const ONE_DIE: Dice = { name: "fortune", count: 1, sides: DIE_SIDES, bonus: 0 };

/**
 * Rolls and reports. Fortune rerolls the lowest d10, or the highest of a roll that harms its roller. Luck adds to a
 * check.
 */
export function rollDice(
  ctx: Context,
  by: Fighter,
  dice: Dice,
  label: string,
  parts: Part[] | null,
  kind?: "check" | "harm",
): Rolled {
  const { run } = ctx;
  const first = run.roll(by, dice);
  const slot = run.slot(`${dice.name}.favour`, by);
  let faces = first;
  let luck = 0;
  for (const favour of run.amended(slot)) {
    spendFavour(ctx, by, favour === "luck" ? "luck" : "fortune");
    if (favour === "luck") luck += ctx.house.luckBonus;
    // The rerolled die is logged under this roll's slot, so that another reroll on the card cannot reuse it.
    else
      faces = faces.with(
        faces.lastIndexOf(kind === "harm" ? Math.max(...faces) : Math.min(...faces)),
        sumFaces(run.roll(by, { ...ONE_DIE, name: `fortune:${slot}` })),
      );
  }
  const natural = sumFaces(faces, dice.keep);
  const total = natural + dice.bonus + luck;
  run.lines?.push({
    type: "roll",
    who: by.uuid,
    label,
    slot,
    faces: showFaces(faces, dice).map((face, index) =>
      face.value === first[index] ? face : { ...face, was: first[index] },
    ),
    parts: [...(parts ?? []), ...(luck ? [{ label: "IRONTITHE.Favour.luck", value: luck }] : [])],
    total: dice.name === "chain" ? undefined : total,
    amendments: [
      ...(dice.sides === DIE_SIDES ? offerFavour(by, "fortune") : []),
      ...(kind === "check" && natural !== 1 ? offerFavour(by, "luck") : []),
    ],
  });
  return { faces, natural, total };
}

export const newTally = (ctx: Context): Tally => new Tally(ctx.run.lines !== null);

/** Completes a check's tally with the modifiers of its stat, those of every roll, and the roller's own choices. */
export function gatherCheck(
  sum: Tally,
  stat: "test" | "toHit" | "toCast",
  situation: Situation,
  options?: RollOptions,
): Tally {
  gatherModifiers(sum, stat, situation);
  gatherModifiers(sum, "roll", situation);
  gatherIncoming(sum, situation);
  return addRollOptions(sum, options);
}

export function check(
  ctx: Context,
  by: Fighter,
  name: "test" | "attack" | "cast" | "cast:contest",
  label: string,
  sum: Tally,
  prompt?: string,
): Rolled {
  return rollDice(ctx, by, { ...checkDice(name, sum), prompt }, label, sum.parts, "check");
}

export interface Chain {
  faces: readonly number[];
  bonus: number;
}

/** The confirmation rolls that follow a natural 10. */
export function rollChain(ctx: Context, situation: Situation, target: number): Chain {
  const { total: bonus, parts } = gatherModifiers(newTally(ctx), "confirm", situation);
  const dice = chainDice(bonus, target);
  const faces: number[] = [];
  // The die explodes by itself, so this repeats only when Fortune rerolls the last die into a 10.
  do {
    faces.push(...rollDice(ctx, situation.self, dice, "IRONTITHE.Roll.chain", parts).faces);
  } while (dice.explode && faces.at(-1) === DIE_SIDES && faces.length <= CHAIN_LIMIT);
  return { faces, bonus };
}
