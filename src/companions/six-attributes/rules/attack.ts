import { asConsequence, shift } from "../../../table/engine/changes.ts";
import type { Made } from "../../../table/engine/fold.ts";
import { reportVerdict, reportAmount } from "../../../table/engine/rulings.ts";
import { note, type Run } from "../../../table/engine/run.ts";
import type { Participant } from "../../../table/engine/state.ts";
import { type Character, requireSkill } from "./abilities.ts";
import { PIPS_A_DIE } from "./codes.ts";
import { meet, rollCode, type Term, termsOf } from "./rolls.ts";
import { LABELS } from "./terms.ts";
import { type Attempt, mayDefend, rollAction } from "./turn.ts";

/** 4D+2. */
const UNARMED_CAP = 4 * PIPS_A_DIE + 2;

export interface Strike extends Attempt {
  ability: string;
  /** Absent when unarmed. */
  weapon?: Term;
  defence: string;
}

export function unarmedDamage({
  attributes: { strength },
  monster,
}: Pick<Character, "attributes" | "monster">): Term[] {
  const over = monster ? 0 : Math.max(0, strength - UNARMED_CAP);
  return [
    { label: `${LABELS}.Attribute.strength`, pips: strength },
    { label: `${LABELS}.Part.cap`, pips: -over },
  ];
}

/** The defender's roll is the difficulty. One who cannot make it is left with the typed difficulty, if any. */
function hits(run: Run, target: Character, total: number, { defence, difficulty = 0 }: Strike): boolean {
  const skill = requireSkill(target, defence);
  const able = mayDefend(target, skill) && (target.pools.health ?? 0) > 0;
  if (!able) note(run, target, `${LABELS}.Note.undefended`, { what: skill.label });
  const rolled = able
    ? rollCode(run, target, { label: skill.label, terms: termsOf(skill), prompt: true, stat: "defence" })
    : undefined;
  const labels = [`${LABELS}.Verdict.hit`, `${LABELS}.Verdict.miss`] as const;
  return reportVerdict(run, target, total >= (rolled ?? difficulty), { labels });
}

export function followHealth(run: Run, who: Participant, { before }: Pick<Made, "before">): void {
  if (before > 0 && who.pools.health === 0) note(run, who, `${LABELS}.Note.down`);
}

function wound(run: Run, target: Character, rolled: number): void {
  const parts = target.armour ? [{ label: `${LABELS}.Actor.FIELDS.armour.label`, value: -target.armour }] : [];
  const net = reportAmount(run, target, rolled - target.armour, {
    label: `${LABELS}.Part.damage`,
    harmful: true,
    rolled,
    parts,
  });
  const before = target.pools.health ?? 0;
  shift(run, target, "pools", "health", -net);
  asConsequence(run, () => followHealth(run, target, { before }));
}

export function attack(run: Run, who: Character, target: Character | undefined, strike: Strike): boolean {
  const total = rollAction(run, who, requireSkill(who, strike.ability), strike, "toHit");
  const hit =
    target && total !== undefined ? hits(run, target, total, strike) : meet(run, who, total, strike.difficulty);
  if (!hit) return false;
  const terms = strike.weapon ? [strike.weapon] : unarmedDamage(who);
  const rolled = rollCode(run, who, { label: `${LABELS}.Part.damage`, terms, stat: "damage" });
  if (target && rolled !== undefined) wound(run, target, rolled);
  return true;
}
