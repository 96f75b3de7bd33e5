import { setCounter, setTo } from "../../../table/engine/changes.ts";
import { note, PASS, type Run } from "../../../table/engine/run.ts";
import { type Character, requireSkill } from "./abilities.ts";
import { PIPS_A_DIE } from "./codes.ts";
import { meet, rollCode, TACTICS } from "./rolls.ts";
import { LABELS } from "./terms.ts";
import { type Attempt, rollAction } from "./turn.ts";

/** Each rolls one die more than the last. */
export const DEGREES = ["slight", "decent", "solid", "decisive", "overwhelming"] as const;
export type Degree = (typeof DEGREES)[number];

const MOST_DOTS = [5, 10, 13, 16];
/** 1D+2. */
const DURATION = PIPS_A_DIE + 2;

export const degreeFor = (dots: number): Degree => DEGREES[MOST_DOTS.filter((most) => dots > most).length] ?? "slight";

function askDegree(run: Run, who: Character): Degree {
  // A GM who moves on grants the least.
  const options = DEGREES.map((id) => ({ id, label: `${LABELS}.Degree.${id}`, primary: false })).reverse();
  const [, answer] = run.choose([
    { name: "degree", by: who, gm: true, text: { key: `${LABELS}.Offer.degree` }, options },
  ]);
  return DEGREES.find((one) => one === answer) ?? "slight";
}

/** It replaces any earlier bonus. */
function direct(run: Run, who: Character, bonus: number, rolls: number): void {
  setCounter(run, who, TACTICS, bonus);
  setTo(run, who, "stacks", "directed", rolls);
  note(run, who, `${LABELS}.Note.directed`, { bonus, rolls });
}

export function tactics(
  run: Run,
  who: Character,
  allies: Character[],
  attempt: Attempt & { degree?: Degree },
): boolean {
  if (!meet(run, who, rollAction(run, who, requireSkill(who, "tactics"), attempt), attempt.difficulty)) return false;
  const degree = attempt.degree ?? askDegree(run, who);
  const roll = (label: string, term: string, pips: number) =>
    rollCode(run, who, { label, terms: [{ label: term, pips }], bare: true }) ?? 0;
  const bonus = roll(`${LABELS}.Part.bonus`, `${LABELS}.Degree.${degree}`, PIPS_A_DIE * (DEGREES.indexOf(degree) + 1));
  const rolls = roll(`${LABELS}.Part.duration`, `${LABELS}.Ability.tactics`, DURATION);
  direct(run, who, bonus, rolls);
  const options = [
    { id: "accept", label: `${LABELS}.Offer.accept` },
    { id: PASS, label: `${LABELS}.Offer.decline` },
  ];
  const text = { key: `${LABELS}.Offer.follow`, slots: { bonus, rolls } };
  run.each(allies, (ally) => {
    if (run.choose([{ name: "follow", by: ally, text, options }])[1] === PASS)
      note(run, ally, `${LABELS}.Note.declined`);
    else direct(run, ally, bonus, rolls);
  });
  return true;
}
