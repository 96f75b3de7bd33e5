// The rolls that are not attacks: saves, checks against a score, and morale.
import type { Part } from "../../../table/engine/lines.ts";
import { sumOf } from "../../../table/engine/lists.ts";
import { reportVerdict } from "../../../table/engine/rulings.ts";
import { showFaces, type Run, sumFaces } from "../../../table/engine/run.ts";
import { canPeak, feeOwed, payFee, spendUse } from "./breath.ts";
import { type Fighter, labelOf, offer } from "./fighter.ts";
import { helplessness, hasCounter } from "./form.ts";
import { nonZero, part } from "./maximum.ts";
import { saveParts } from "./numbers.ts";
import type { Ability, Save } from "./terms.ts";

interface Throw {
  count?: number;
  sides: number;
  parts?: Part[];
  /** The card waits for a player to make it. */
  prompted?: boolean;
}

export function roll(run: Run, who: Fighter, name: string, { count = 1, sides, parts = [], prompted }: Throw) {
  const [label, bonus] = [`IRONTITHE.WeaponMastery.Roll.${name}`, sumOf(parts)];
  const dice = { name: `mastery:${name}`, count, sides, bonus, ...(prompted && { prompt: label }) };
  const faces = count > 0 ? run.roll(who, dice) : [];
  const natural = sumFaces(faces);
  const total = natural + bonus;
  run.lines?.push({ type: "roll", who: who.uuid, label, faces: showFaces(faces, dice), parts: nonZero(parts), total });
  return { natural, total };
}

export interface Test {
  parts?: Part[];
  /** Someone else forces it, so the card counts a failure as their success. */
  imposed?: boolean;
  prompted?: boolean;
}

function passes(run: Run, who: Fighter, passed: boolean, bar: string, parts: Part[], imposed = false): boolean {
  const [good, bad] = ["IRONTITHE.WeaponMastery.Verdict.passed", "IRONTITHE.WeaponMastery.Verdict.failed"];
  const against = { ...part(bar, sumOf(parts)), secret: who.uuid };
  const labels = imposed ? ([bad, good] as const) : ([good, bad] as const);
  return reportVerdict(run, who, passed !== imposed, { labels, against, parts: nonZero(parts), imposed }) !== imposed;
}

/** A failure against Paralysis may be rolled again, once a round, for the round's fee. */
export function save(run: Run, who: Fighter, kind: Save, test: Test = {}): boolean {
  const parts = [...saveParts(who).map((one) => ({ ...one, secret: who.uuid })), ...(test.parts ?? [])];
  const { total } = roll(run, who, kind, { sides: 20, parts, prompted: test.prompted });
  const bar = who.saves[kind];
  if (passes(run, who, total >= bar, "needs", [{ label: labelOf(kind), value: bar }], test.imposed)) return true;
  if (kind !== "paralysis" || hasCounter(who, "round:grit") || !canPeak(who) || helplessness(who)) return false;
  if (!offer(run, who, "failedSave", ["enduranceSave"], feeOwed(who))) return false;
  payFee(run, who);
  spendUse(run, who, "round:grit");
  return save(run, who, kind, { ...test, prompted: false });
}

/** It passes at or under the score, so `parts` change the score. */
export function check(
  run: Run,
  who: Fighter,
  ability: Ability,
  { parts = [], imposed }: Test = {},
  name: string = ability,
): boolean {
  const score = [
    part(ability, who.abilities[ability]),
    part("persistence", ability === "con" ? who.persistence : 0),
    ...parts,
  ];
  return passes(run, who, roll(run, who, name, { sides: 20 }).total <= sumOf(score), "atMost", score, imposed);
}

export function morale(run: Run, who: Fighter, { parts = [], imposed }: Test = {}): boolean {
  const score = [part("morale", who.morale), ...parts];
  const { total } = roll(run, who, "morale", { count: 2, sides: 6 });
  return passes(run, who, total <= sumOf(score), "atMost", score, imposed);
}
