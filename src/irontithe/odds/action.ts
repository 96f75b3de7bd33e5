// The odds of a previewed test, attack or cast, a target at a time.
import { procedureFor } from "../../table/actions/procedure.ts";
import type { Previewed } from "../../table/actions/requests.ts";
import type { Computation } from "../../table/engine/odds.ts";
import { Preview } from "../../table/engine/simulation.ts";
import { fork } from "../../table/engine/state.ts";
import { scriptOf } from "../../table/rulesets/action.ts";
import { firstActor } from "../../table/rulesets/participants.ts";
import type { Fighter } from "../rules/fighter.ts";
import { oddsBetween } from "./fighters.ts";

export interface Prospect {
  /** Absent for an action with no target. */
  target?: Fighter;
  chance: number;
  mean: number;
}

/** Whether the targets are attacked one after another, and not with one roll. */
const strikesInTurn = ({ lines }: Previewed) =>
  lines.filter((line) => line.type === "roll" && line.label === "IRONTITHE.Stat.toHit").length > 1;

/** Targets who are not `wanted` are passed over. */
export function* prospectsOf(
  previewed: Previewed,
  amount?: "damage" | "healing",
  wanted?: (uuid: string) => boolean,
): Computation<Prospect[]> {
  const { action } = previewed;
  const procedure = procedureFor(action.intent);
  const participants = action.participants as Fighter[];
  const targets = action.targets.flatMap((uuid) => participants.find((one) => one.uuid === uuid) ?? []);
  const inTurn = targets.length > 1 && strikesInTurn(previewed);
  const actor = fork(firstActor(participants));
  let scene = scriptOf<object>(action);
  const prospects: Prospect[] = [];
  for (const target of targets.length > 0 ? targets : [undefined]) {
    const input = { ...scene, targets: target ? [target.uuid] : [] };
    if (!target || wanted?.(target.uuid) !== false) {
      const odds = yield* oddsBetween((run, pair) => procedure.play(run, pair, input), actor, target, amount);
      prospects.push({ target, ...odds });
    }
    if (!inTurn || !target) continue;
    // What the first blow uses up, such as Aim or an Ambush, the next one lacks.
    procedure.play(new Preview(), [actor, fork(target)], input);
    scene = { ...scene, input: { ...scene.input, ambush: false } };
  }
  return prospects;
}
