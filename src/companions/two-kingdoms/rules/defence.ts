// What someone may toss against another's toss, and asking them which.
import { effectOf } from "../../../table/engine/state.ts";
import type { Tally } from "../../../table/engine/modifiers.ts";
import type { Option } from "../../../table/engine/run.ts";
import { bonusesTo } from "../../../table/engine/timers.ts";
import { fightThroughPain, mayIgnorePain } from "./breath.ts";
import { type Context, type Hero, isDown, skillLabel, weaponsOf } from "./hero.ts";
import { coinsIn, poolOf } from "./pools.ts";
import { PIN, type Skill } from "./table.ts";
import { toss } from "./toss.ts";

export interface Defence {
  skill: Skill;
  /** Absent where the skill is simply tossed against another. */
  kind?: "parry" | "dodge" | "cover";
}

const DODGES: Defence[] = [
  { kind: "dodge", skill: "acrobatics" },
  { kind: "dodge", skill: "insight" },
];
const COVER_BONUSES = [3, 2, 1, 0];

const parryingWeapon = (who: Hero) =>
  weaponsOf(who)
    .filter(({ skill }) => skill === "melee")
    .toSorted((a, b) => b.finesse - a.finesse)[0];

export function defencesOf(who: Hero, ranged: boolean): Defence[] {
  const skills: Skill[] = ranged
    ? ["sharpshooting", "explosives"]
    : parryingWeapon(who)
      ? ["handToHand", "melee"]
      : ["handToHand"];
  return [...skills.map((skill): Defence => ({ kind: ranged ? "cover" : "parry", skill })), ...DODGES];
}

export const defenceLabel = ({ kind, skill }: Defence) =>
  kind ? `IRONTITHE.TwoKingdoms.Defence.${skill}` : skillLabel(skill);

export function defencePool(who: Hero, { kind, skill }: Defence): Tally {
  const pool = poolOf(who, skill);
  const weapon = kind === "parry" && skill === "melee" ? parryingWeapon(who) : undefined;
  if (weapon) pool.add(weapon.name, weapon.finesse);
  if (kind === "dodge") pool.add("IRONTITHE.TwoKingdoms.Status.pinned", -(effectOf(who, PIN)?.hold ?? 0));
  for (const { label, value } of kind ? bonusesTo(who, "defence") : []) pool.add(label, value);
  return pool;
}

const coinsHint = (count: number) => ({ key: "IRONTITHE.TwoKingdoms.Offer.coins", slots: { count } });

export const breathOption = (id: string): Option => ({
  id,
  label: `IRONTITHE.TwoKingdoms.Action.${id}`,
  hint: { key: "IRONTITHE.TwoKingdoms.Offer.oneBreath" },
});

/** The largest pool comes last, where it is also the one taken if the GM moves on. */
function pick(ctx: Context, by: Hero, defences: readonly Defence[]): Defence | undefined {
  const sized = defences
    .map((defence) => ({ defence, coins: coinsIn(defencePool(by, defence)) }))
    .toSorted((a, b) => a.coins - b.coins);
  const options: Option[] = sized.map(({ defence, coins }, place) => ({
    id: defence.skill,
    label: defenceLabel(defence),
    hint: coinsHint(coins),
    primary: place === sized.length - 1,
  }));
  if (mayIgnorePain(by)) options.unshift({ ...breathOption("fightThroughPain"), primary: false });
  const [, id] = ctx.run.choose([
    { name: "defence", by, text: { key: "IRONTITHE.TwoKingdoms.Offer.defence" }, options },
  ]);
  if (id !== "fightThroughPain") return defences.find(({ skill }) => skill === id);
  fightThroughPain(ctx, by);
  return pick(ctx, by, defences);
}

function pickCover({ run }: Context, by: Hero): number {
  const options = COVER_BONUSES.map((bonus) => ({ id: String(bonus), label: `+${bonus}`, primary: false }));
  return Number(run.choose([{ name: "cover", by, text: { key: "IRONTITHE.TwoKingdoms.Offer.cover" }, options }])[1]);
}

/** Gives the successes of the defence that they choose. One who is down has none. */
export function defend(ctx: Context, who: Hero, defences: readonly Defence[]): number {
  if (isDown(who)) return 0;
  const asked = defences.length > 1 || mayIgnorePain(who);
  const defence = asked ? pick(ctx, who, defences) : defences[0];
  if (!defence) return 0;
  const pool = defencePool(who, defence);
  if (defence.kind === "cover") pool.add("IRONTITHE.TwoKingdoms.Part.cover", pickCover(ctx, who));
  return toss(ctx.run, who, { name: "defence", label: defenceLabel(defence), pool, prompted: !asked });
}
