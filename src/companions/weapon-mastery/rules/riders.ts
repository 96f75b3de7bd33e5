// The specials that ride on a hit.
import { shift } from "../../../table/engine/changes.ts";
import { reportHeading, type Run } from "../../../table/engine/run.ts";
import { canUseSpecial, offerSpecial, payForSpecial } from "./breath.ts";
import { announce, type Fighter, addNote } from "./fighter.ts";
import { isPeaking, knows } from "./form.ts";
import { afflict, expose, inflict, wouldAffect } from "./harm.ts";
import { TIMED } from "./rounds.ts";

export const RIDERS = [
  "smash",
  "deepWound",
  "armorShatter",
  "nerveStrike",
  "masterstroke",
  "strategicOpening",
  "entangle",
  "disarm",
  "neutralize",
  "synergy",
] as const;
export type Rider = (typeof RIDERS)[number];

/** The wielder always picks these. The others follow by themselves once the fee is paid. */
const ELECTIVE: readonly Rider[] = ["entangle", "disarm", "neutralize", "synergy"];

export function ridersFor(by: Fighter, target: Fighter, natural: number, riposte = false): Rider[] {
  const triggered: Partial<Record<Rider, boolean>> = {
    smash: natural >= 19,
    nerveStrike: natural >= 19,
    armorShatter: natural === 20,
    masterstroke: riposte,
    synergy: Boolean(by.style?.hybrid.synergy.trim()),
  };
  const tells = (rider: Rider) =>
    rider === "armorShatter" || rider === "strategicOpening" || rider === "synergy" || wouldAffect(rider, target);
  return RIDERS.filter((rider) => knows(by, rider) && triggered[rider] !== false && tells(rider));
}

function pickRider(run: Run, by: Fighter, left: Rider[], wanted?: Rider[]): Rider | undefined {
  const given = left.find((rider) => wanted?.includes(rider) === true || (isPeaking(by) && !ELECTIVE.includes(rider)));
  if (!given) return wanted ? undefined : offerSpecial(run, by, "landed", left);
  if (!canUseSpecial(by)) return undefined;
  payForSpecial(run, by);
  return given;
}

function useSynergy(run: Run, by: Fighter, target: Fighter): void {
  if (!by.style) return;
  const { condition, save, rounds } = by.style.synergy;
  reportHeading(run, by, by.style.hybrid.synergy);
  const timed = TIMED.includes(condition) ? Math.max(1, rounds) : undefined;
  if (condition) inflict(run, by, target, { condition, save: save || undefined, rounds: timed });
  else addNote(run, target, "synergy");
}

/** `wanted` were named beforehand, so that the card need not ask. */
export function useRiders(run: Run, by: Fighter, target: Fighter, riders: Rider[], wanted?: Rider[]): void {
  const rider = pickRider(run, by, riders, wanted);
  if (!rider) return;
  if (rider !== "synergy") announce(run, by, rider);
  if (rider === "synergy") useSynergy(run, by, target);
  else if (rider === "strategicOpening") expose(run, by, target, rider);
  else if (rider !== "armorShatter") afflict(run, by, target, rider);
  else {
    shift(run, target, "stacks", "shattered", 1);
    addNote(run, target, "shattered");
  }
  const left = riders.filter((other) => other !== rider);
  useRiders(run, by, target, left, wanted);
}
