// The modifiers that everyone is subject to: conditions, position and the manner of an attack.
import type { Modifier } from "../../../table/engine/modifiers.ts";
import { type Stat, words } from "../abilities/ability.ts";
import { conditionLabel, isCondition } from "../terms.ts";

type Terms = Partial<Pick<Modifier, "value" | "edge" | "dice" | "toggle">>;

const ADVANTAGE = { edge: 1 };
const DISADVANTAGE = { edge: -1 };

/** Each `when` starts with one plain tag, or with conditions of one fighter. */
const ROWS: [Stat, id: string, when: string, Terms][] = [
  ["roll", "shaken", "self:shaken", { value: -2 }],
  ["roll", "snap", "snap !self:composed", { value: -2 }],
  ["test", "controlLimit", "control-limit !resist", DISADVANTAGE],
  ["test", "controlLimit", "control-limit resist", ADVANTAGE],

  ["toHit", "prone", "self:prone", DISADVANTAGE],
  ["toHit", "pinned", "self:pinned|self:grappled", DISADVANTAGE],
  ["toHit", "blinded", "self:blinded", DISADVANTAGE],
  ["toHit", "targetProne", "other:prone", ADVANTAGE],
  ["toHit", "targetUnconscious", "other:unconscious", ADVANTAGE],
  ["toHit", "unproficient", "unproficient", DISADVANTAGE],
  ["toHit", "outnumbered", "outnumbered", ADVANTAGE],
  ["toHit", "outnumbered", "melee !outnumbered", { ...ADVANTAGE, toggle: true }],
  ["toHit", "mounted", "from-the-saddle", ADVANTAGE],
  ["toHit", "untrainedRider", "untrained-rider", DISADVANTAGE],
  ["toHit", "sensedAmbush", "sensed-ambush", ADVANTAGE],
  ["toHit", "intoMelee", "into-melee !self:sharpshooter", DISADVANTAGE],
  ["toHit", "intoMelee", "ranged !into-melee !self:sharpshooter", { ...DISADVANTAGE, toggle: true }],
  ["toHit", "calledShot", "called-shot", DISADVANTAGE],
  ["toHit", "concealment", "ranged", { ...DISADVANTAGE, toggle: true }],
  ["toWound", "unproficient", "unproficient melee", DISADVANTAGE],
  ["toWound", "armouredTarget", "unarmed other:armoured", DISADVANTAGE],
  ["toWound", "mounted", "from-the-saddle", ADVANTAGE],
  ["damage", "backstab", "backstab", { dice: 1 }],

  ["toCast", "pinned", "self:pinned|self:grappled", DISADVANTAGE],
  ["toCast", "controlLimit", "control-limit", DISADVANTAGE],
  ["defense", "prone", "self:prone", { value: -2 }],
];

/** One stat's rows, sorted by the first word of their `when`, so that most can be passed over untested. */
export interface Circumstances {
  stat: Stat;
  /** They need a condition on the one who rolls, or on the other. */
  ofSelf: Modifier[];
  ofOther: Modifier[];
  byTag: { tag: string; modifiers: Modifier[] }[];
  /** The same without the toggles, for when nobody can switch one on. */
  automatic: Circumstances["byTag"];
}

function byTag(modifiers: readonly Modifier[]): Circumstances["byTag"] {
  return modifiers.map((modifier) => ({ tag: words(modifier.when)[0] ?? "", modifiers: [modifier] }));
}

function circumstancesOf(stat: Stat): Circumstances {
  const modifiers = ROWS.filter(([of]) => of === stat).map(([, id, when, terms]) => {
    const label = isCondition(id) ? conditionLabel(id) : `IRONTITHE.Modifier.${id}`;
    return { id, label, stat, value: 0, dice: undefined, edge: undefined, toggle: undefined, when, ...terms };
  });
  const tagged = modifiers.filter(({ when }) => !/^(self|other):/.test(when));
  return {
    stat,
    ofSelf: modifiers.filter(({ when }) => when.startsWith("self:")),
    ofOther: modifiers.filter(({ when }) => when.startsWith("other:")),
    byTag: byTag(tagged),
    automatic: byTag(tagged.filter(({ toggle }) => !toggle)),
  };
}

export const CIRCUMSTANCES = new Map(ROWS.map(([stat]) => [stat, circumstancesOf(stat)]));
