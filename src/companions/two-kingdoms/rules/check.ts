// A toss against a difficulty, an opponent or nothing; falling; and giving poison.
import { reportVerdict } from "../../../table/engine/rulings.ts";
import { note } from "../../../table/engine/run.ts";
import { againstEach } from "./attack.ts";
import { defend } from "./defence.ts";
import { figuresOf } from "./figures.ts";
import { type Context, type Hero, isDown, type TossOptions } from "./hero.ts";
import { afflict, sufferPoison, takeBlow } from "./injury.ts";
import { addArmourPenalty } from "./pools.ts";
import { classOf, type Skill } from "./table.ts";
import { BEATEN_OR_NOT, meets, tossSkill } from "./toss.ts";
import type { Use, UseId } from "./uses.ts";

export interface Check extends Use, TossOptions {
  use?: UseId;
  difficulty?: number;
}

const FEET_PER_DAMAGE = 10;

function contest(ctx: Context, opponent: Hero, successes: number, { against = [], even, twoForOne }: Check): boolean {
  const defences = against.map((skill) => ({ skill }));
  const theirs = defend(ctx, opponent, defences);
  const won = twoForOne ? successes >= Math.max(1, 2 * theirs) : successes > theirs;
  const labels =
    even && successes === theirs ? ([BEATEN_OR_NOT[0], "IRONTITHE.TwoKingdoms.Verdict.tie"] as const) : BEATEN_OR_NOT;
  return reportVerdict(ctx.run, opponent, won, { labels });
}

export function playCheck(
  ctx: Context,
  actor: Hero,
  targets: readonly Hero[],
  check: Check,
  beat?: (target: Hero) => void,
): boolean {
  const { run } = ctx;
  const { skill, use, against, each, hampered, difficulty } = check;
  const successes = tossSkill(ctx, actor, skill, check, (pool) => hampered && addArmourPenalty(pool, actor));
  if (use && each) note(run, actor, `IRONTITHE.TwoKingdoms.Result.${use}`, { amount: successes * each });
  if (use === "sneak") note(run, actor, "IRONTITHE.TwoKingdoms.Result.sneak", { amount: figuresOf(actor).sneak }, true);
  if (against && targets.length > 0) {
    // The check succeeds only if it beats every opponent.
    let beatAll = true;
    run.each(targets, (target) => {
      if (contest(ctx, target, successes, check)) beat?.(target);
      else beatAll = false;
    });
    return beatAll;
  }
  const passed = difficulty === undefined || meets(run, actor, successes, difficulty);
  if (!passed && use === "resistPoison") afflict(ctx, actor, "poisoned");
  return passed;
}

export const isMystical = (skill: Skill): boolean => classOf(skill) === "mystical" && skill !== "breath";

/** Gives whether all the damage was turned aside. */
export function fall(ctx: Context, who: Hero, feet: number, options: TossOptions = {}): boolean {
  const damage = Math.floor(feet / FEET_PER_DAMAGE);
  const saved = isDown(who) ? 0 : Math.min(damage, tossSkill(ctx, who, "acrobatics", options));
  const sources = [
    { label: "IRONTITHE.TwoKingdoms.Action.fall", value: damage },
    { label: "IRONTITHE.TwoKingdoms.Skill.acrobatics", value: -saved },
  ];
  takeBlow(ctx, who, { sources });
  return saved === damage;
}

/** A dose that is swallowed or breathed, so that there is nothing to parry. */
export function poison(ctx: Context, actor: Hero, targets: readonly Hero[], options: TossOptions = {}): boolean {
  const successes = tossSkill(ctx, actor, "pharmacology", options);
  return againstEach(ctx, targets, (target) => sufferPoison(ctx, target, successes));
}
