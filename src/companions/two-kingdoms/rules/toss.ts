// Tossing a pool of coins, and Fortune's second toss.
import { shift } from "../../../table/engine/changes.ts";
import type { Amendment, Part } from "../../../table/engine/lines.ts";
import type { Tally } from "../../../table/engine/modifiers.ts";
import { reportVerdict } from "../../../table/engine/rulings.ts";
import { HEADS, type Run, TAILS } from "../../../table/engine/run.ts";
import { Refusal } from "../../../table/engine/text.ts";
import { fightThroughPain } from "./breath.ts";
import { type Context, type Hero, skillLabel, type TossOptions } from "./hero.ts";
import { coinsIn, poolOf } from "./pools.ts";
import type { Skill } from "./table.ts";

/** Far more than play can reach, and few enough for a card to draw. */
const MOST_COINS = 100;

export interface Toss {
  /** Tells it from the same participant's other tosses on the card. */
  name: string;
  label: string;
  pool: Tally;
  /** The card waits for a player to toss it. */
  prompted?: boolean;
  /** It is no skill check, so Fortune cannot help. */
  fated?: boolean;
}

const countOf = (faces: readonly number[], side: number) => faces.filter((face) => face === side).length;

export const secretly = (who: Hero, parts: readonly Part[] | null): Part[] =>
  (parts ?? []).map((part) => ({ ...part, secret: who.uuid }));

function pickSide(run: Run, by: Hero, name: string, faces: readonly number[]): number {
  // The better side comes last, where it is also the one taken if the GM moves on.
  const sides = [TAILS, HEADS].toSorted((a, b) => countOf(faces, a) - countOf(faces, b));
  const options = sides.map((side, place) => {
    const id = side === HEADS ? "heads" : "tails";
    const hint = { key: "IRONTITHE.TwoKingdoms.Offer.successes", slots: { count: countOf(faces, side) } };
    return { id, label: `IRONTITHE.Card.Coin.${id}`, hint, primary: place > 0 };
  });
  const [, picked] = run.choose([
    { name: `side:${name}`, by, text: { key: "IRONTITHE.TwoKingdoms.Offer.side" }, options },
  ]);
  return picked === "heads" ? HEADS : TAILS;
}

/** Gives the number of successes. */
export function toss(run: Run, by: Hero, { name, label, pool, prompted, fated }: Toss): number {
  const count = coinsIn(pool);
  if (count > MOST_COINS) throw new Refusal("IRONTITHE.TwoKingdoms.Refusal.tooMany", { most: MOST_COINS });
  const coins = { name: `toss:${name}`, count, sides: 2, bonus: 0, coins: true };
  const first = count > 0 ? run.roll(by, { ...coins, prompt: prompted ? label : undefined }) : [];
  const slot = run.slot(`fortune:${name}`, by);
  const again = count > 0 && run.amended(slot).length > 0;
  if (again) shift(run, by, "pools", "fortune", -1, { kind: "cost" });
  const faces = again ? run.roll(by, { ...coins, name: `toss:${name}:again` }) : first;
  const offered = count > 0 && !again && !fated && (by.pools.fortune ?? 0) > 0;
  const amendments: Amendment[] = offered
    ? [{ value: "fortune", text: { key: "IRONTITHE.TwoKingdoms.Offer.fortune" }, who: by.uuid }]
    : [];
  const line = {
    type: "roll" as const,
    who: by.uuid,
    label,
    slot,
    amendments,
    counted: HEADS,
    total: countOf(faces, HEADS),
    faces: faces.map((value) => ({ value, sides: 2 })),
    parts: secretly(by, pool.parts),
  };
  // The coins are on the card while the side is being picked.
  run.lines?.push(line);
  if (again) {
    line.counted = pickSide(run, by, name, faces);
    line.total = countOf(faces, line.counted);
  }
  return line.total;
}

/** The toss of the one who acts. `adjust` adds what only this use of the skill has. */
export function tossSkill(
  ctx: Context,
  by: Hero,
  skill: Skill,
  options: TossOptions,
  adjust?: (pool: Tally) => void,
): number {
  if (options.pain) fightThroughPain(ctx, by);
  const pool = poolOf(by, skill, options);
  adjust?.(pool);
  pool.add("IRONTITHE.Modifier.oneOff", options.bonus ?? 0);
  return toss(ctx.run, by, { name: "own", label: skillLabel(skill), pool });
}

/** A contest's verdict is drawn under the opponent, so it says how they fared. */
export const BEATEN_OR_NOT = [
  "IRONTITHE.TwoKingdoms.Verdict.beaten",
  "IRONTITHE.TwoKingdoms.Verdict.prevails",
] as const;

const SUCCESS_OR_FAILURE = ["IRONTITHE.TwoKingdoms.Verdict.success", "IRONTITHE.TwoKingdoms.Verdict.failure"] as const;

export function meets(run: Run, who: Hero, successes: number, difficulty: number): boolean {
  const against = { label: "IRONTITHE.TwoKingdoms.Field.difficulty", value: difficulty };
  return reportVerdict(run, who, successes >= difficulty, { labels: SUCCESS_OR_FAILURE, against });
}
