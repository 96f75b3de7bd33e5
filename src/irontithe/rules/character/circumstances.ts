// The modifiers that apply to everyone: those of conditions, of position and of the kind of attack.
import { memo } from "../../../table/engine/memo.ts";
import type { Stat, StatModifier } from "../abilities/ability.ts";
import { CONDITION_NAMES, conditionLabel, CONDITIONS, isCondition } from "../conditions/conditions.ts";

type Terms = Partial<Pick<StatModifier, "value" | "edge" | "dice" | "toggle">>;

const ADVANTAGE = { edge: 1 };
const DISADVANTAGE = { edge: -1 };

const ROWS: [Stat, id: string, when: string, Terms][] = [
  ["roll", "snap", "snap !self:composed", { value: -2 }],
  ["test", "controlLimit", "control-limit !resist", DISADVANTAGE],
  ["test", "controlLimit", "control-limit resist", ADVANTAGE],

  ["toHit", "unproficient", "unproficient", DISADVANTAGE],
  ["toHit", "outnumbered", "outnumbered", ADVANTAGE],
  ["toHit", "outnumbered", "melee !outnumbered", { ...ADVANTAGE, toggle: true }],
  ["toHit", "mounted", "from-the-saddle", ADVANTAGE],
  ["toHit", "untrainedRider", "untrained-rider", DISADVANTAGE],
  ["toHit", "sensedAmbush", "sensed-ambush", ADVANTAGE],
  ["toHit", "intoMelee", "into-melee !self:sharpshooter", DISADVANTAGE],
  ["toHit", "intoMelee", "ranged !into-melee !self:sharpshooter", { ...DISADVANTAGE, toggle: true }],
  ["toHit", "calledShot", "called-shot", DISADVANTAGE],
  ["toHit", "concealment", "concealed", DISADVANTAGE],
  ["toHit", "concealment", "ranged !concealed", { ...DISADVANTAGE, toggle: true }],
  ["toWound", "unproficient", "unproficient melee", DISADVANTAGE],
  ["toWound", "armouredTarget", "unarmed other:armoured", DISADVANTAGE],
  ["toWound", "mounted", "from-the-saddle", ADVANTAGE],
  ["damage", "backstab", "backstab", { dice: 1 }],

  ["toCast", "controlLimit", "control-limit", DISADVANTAGE],
];

const labelOf = (id: string) => (isCondition(id) ? conditionLabel(id) : `IRONTITHE.Modifier.${id}`);

export const CIRCUMSTANCES: StatModifier[] = [
  ...CONDITION_NAMES.flatMap((name) =>
    CONDITIONS[name].modifiers.map((one) => ({ id: name, when: `self:${name}`, ...one })),
  ),
  ...ROWS.map(([stat, id, when, terms]) => ({ stat, id, when, ...terms })),
].map(({ id, stat, value = 0, dice, edge, when, toggle }) => ({
  id,
  label: labelOf(id),
  stat,
  value,
  dice,
  edge,
  when,
  toggle,
}));

const isOfOwnCondition = ({ id, when }: StatModifier) => isCondition(id) && when === `self:${id}`;

/** A stat's circumstances: all of them, and those that can apply to one who has no condition. */
export const circumstancesOf = memo((stat: Stat) => {
  const all = CIRCUMSTANCES.filter((modifier) => modifier.stat === stat);
  return { all, hale: all.filter((modifier) => !isOfOwnCondition(modifier)) };
});
