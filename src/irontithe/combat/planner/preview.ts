// What a planned turn would do: its own rule, played as if every roll succeeded and nobody were hurt or pushed.
import { stage } from "../../../table/actions/action.ts";
import { nextTask, runInSlices } from "../../../table/slices.ts";
import type { Body, Point } from "../../../table/engine/geometry/grid.ts";
import { outlineOf } from "../../../table/engine/geometry/outline.ts";
import { thawMap } from "../../../table/engine/geometry/frozen-map.ts";
import { type Computation, type Odds, oddsAgainst, within } from "../../../table/engine/odds.ts";
import type { Run } from "../../../table/engine/run.ts";
import { Preview } from "../../../table/engine/simulation.ts";
import { fork } from "../../../table/engine/state.ts";
import type { Intent } from "../../../table/intent.ts";
import { scriptOf } from "../../../table/rulesets/action.ts";
import { rolesIn } from "../../../table/rulesets/adapter.ts";
import type { Roles } from "../../../table/engine/encounter.ts";
import { contextOf, type Surroundings } from "../../actions/definition.ts";
import { fighterMeasure } from "../../odds/measure.ts";
import type { Context } from "../../rules/context.ts";
import { type Fighter, stacksOf } from "../../rules/fighter.ts";
import type { Battle, ChosenMove, Unit } from "../../rules/tactics/battle.ts";
import { playSideTurn, type SideTurn } from "../../rules/tactics/side-turn.ts";

export interface PlannedWalk {
  steps: Body[];
  feet: number;
  /** The names of those who get a free strike. */
  strikers: string[];
}

export interface PlannedMove {
  name: string;
  times: number;
  /** None for what its user does to itself. */
  targets: { uuid: string; name: string; body?: Body }[];
  from?: Body;
  outline?: Point[];
  kind: "attack" | "harm" | "aid";
  /** Against the first target. */
  odds?: Odds;
}

export interface PlannedTurn {
  acts: (PlannedWalk | PlannedMove)[];
  /** The UUID of whom it goes for first. */
  target?: string;
  flees?: boolean;
}

/** Odds that take more plays than this are left out. */
const MOST_PLAYS = 5000;

class Harmless extends Preview {
  override amended(slot: string): readonly string[] {
    return slot === "amount" ? ["none"] : super.amended(slot);
  }
}

function oddsOf(
  ctx: Context,
  { fighter }: Unit,
  { move, targets: [target] }: ChosenMove,
): Computation<Odds | undefined> {
  const pair = [fighter, target?.fighter ?? fighter].map(fork);
  const rule = (run: Run, participants: Fighter[]) => {
    const [user, ...others] = participants;
    return user !== undefined && move.play({ ...ctx, run, participants, field: undefined }, user, others);
  };
  return within(MOST_PLAYS, oddsAgainst(rule, pair, target?.fighter.uuid, fighterMeasure()));
}

/** All that a move's odds depend on. Creatures of a kind often share it. */
function likenessOf({ fighter, book }: Unit, { move, targets: [target] }: ChosenMove): string {
  const { stacks, effects, traits, bearings = {} } = fighter;
  const { feet = 0, ...stance } = bearings[target?.fighter.uuid ?? ""] ?? {};
  const [own, theirs] = [
    [stacks, effects, traits, stance, feet > 5],
    target && [target.fighter.uuid, target.fighter.stacks, target.fighter.effects],
  ];
  return JSON.stringify([book.fighter.uuid, move.id, own, theirs]);
}

function* previewPlans(ctx: Context, turn: SideTurn): Computation<Map<string, PlannedTurn>> {
  const plans = new Map(turn.orders.map(({ who }): [string, PlannedTurn] => [who, { acts: [] }]));
  const map = turn.map && thawMap(turn.map);
  const wanted = new Map<string, { odds: Computation<Odds | undefined>; moves: PlannedMove[] }>();
  const watch: Battle["watch"] = (unit, act) => {
    const plan = plans.get(unit.fighter.uuid);
    if (!plan) return;
    plan.flees = stacksOf(unit.fighter, "fear") > 0;
    if ("steps" in act) {
      // The first step may be the body itself, which is about to move.
      const steps = act.steps.map((step) => ({ ...step }));
      plan.acts.push({ steps, feet: act.feet, strikers: act.strikers.map(({ name }) => name) });
      return;
    }
    const { move, area }: Partial<ChosenMove> = "move" in act ? act : {};
    const { name } = "move" in act ? act.move : act;
    const others = ("targets" in act ? act.targets : []).filter((one) => one !== unit);
    const targets = others.map(({ fighter, body }) => ({
      uuid: fighter.uuid,
      name: fighter.name,
      body: body && { ...body },
    }));
    const last = plan.acts.at(-1);
    if (last && "times" in last && last.name === name && last.targets[0]?.uuid === targets[0]?.uuid) {
      last.times++;
      return;
    }
    const isHostile = others.some(({ fighter }) => fighter.side !== unit.fighter.side);
    const kind = move?.weapon ? "attack" : isHostile ? "harm" : "aid";
    const planned: PlannedMove = {
      name,
      times: 1,
      targets,
      kind,
      from: unit.body && { ...unit.body },
      outline: map && area && outlineOf(map, area),
    };
    plan.acts.push(planned);
    if (!isHostile || !("move" in act)) return;
    plan.target ??= targets[0]?.uuid;
    const likeness = likenessOf(unit, act);
    const entry = wanted.get(likeness) ?? { odds: oddsOf(ctx, unit, act), moves: [] };
    wanted.set(likeness, entry);
    entry.moves.push(planned);
  };
  for (const [who, target] of yield* playSideTurn(ctx, turn, watch)) {
    const plan = plans.get(who);
    if (plan) plan.target ??= target;
  }
  for (const { odds, moves } of wanted.values()) {
    const found = yield* odds;
    for (const move of moves) move.odds = found;
  }
  return plans;
}

/** Each actor's plan, by its UUID. Gives nothing once it is no longer `wanted`. */
export async function previewTurn(
  intent: Intent,
  wanted?: () => boolean,
): Promise<Map<string, PlannedTurn> | undefined> {
  const action = await stage("", intent, game.user);
  const script = scriptOf<SideTurn>(action);
  const roles = rolesIn(action.participants.map(fork), script, false) as Roles<Fighter> & Surroundings;
  const ctx = contextOf(new Harmless(), roles);
  // Paths and arrows must lead to where the tokens stand, not to where a push might leave them.
  for (const one of ctx.participants) one.traits = [...one.traits, "moved-by-hand"];
  // The preview gets a task of its own, apart from the freezing.
  await nextTask();
  return runInSlices(previewPlans(ctx, script.input), wanted);
}
