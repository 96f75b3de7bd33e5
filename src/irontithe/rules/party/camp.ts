// A night in camp: one activity each, then a long rest and a meal.
import { firstUnmet } from "../../../table/engine/gate.ts";
import { note, type Option } from "../../../table/engine/run.ts";
import { passTime } from "../../../table/engine/time.ts";
import type { HeldAbility } from "../abilities/ability.ts";
import { actRequirements, playAct } from "../abilities/perform.ts";
import type { ActOptions } from "../abilities/use.ts";
import { rollTest, testAgainst } from "../checks/tests.ts";
import { endEffects } from "../conditions/effects.ts";
import type { Context } from "../context.ts";
import { type Fighter, isAfflicted, isHelpless, pointsIn, type TimedEffect, woundsOf } from "../fighter.ts";
import { futileUse } from "../futility.ts";
import { minutesOfRest, takeRest } from "../time/rest.ts";
import { eat, goWithout, type Provisions, toil } from "./meals.ts";

export const CAMP_SKILLS = ["acute-senses", "survival"];

const ACTIVITIES = [
  "tend",
  "meditate",
  "brew",
  "scribe",
  "inscribe",
  "repair",
  "forage",
  "watch",
  "vigil",
  "sleep",
] as const;
export type CampActivity = (typeof ACTIVITIES)[number];

/** One way to spend the evening that is an ability's use, such as brewing one recipe. */
export interface Task {
  activity: CampActivity;
  label: string;
  ability: HeldAbility;
  options: ActOptions;
}

export interface Camp extends Provisions {
  /** By UUID. */
  tasks: Record<string, Task[]>;
}

interface Plan {
  activity: CampActivity;
  option: Option;
  carryOut(): void;
}

/** What the evening leaves for the night to settle. */
interface Night {
  found: Map<Fighter, number>;
  awake: Fighter[];
}

/** A forager finds another day's food for each time that the DV is beaten by this much. */
const FORAGE_STEP = 2;

const isDamage = ({ id }: TimedEffect) => id === "dent-shield" || id.startsWith("damage-weapon-");
const needsCare = (one: Fighter) => woundsOf(one) < one.maxWounds || isAfflicted(one);
const labelOf = (activity: CampActivity) => `IRONTITHE.Camp.Activity.${activity}`;

function taskPlans(ctx: Context, by: Fighter, party: readonly Fighter[], tasks: readonly Task[]): Plan[] {
  return tasks.flatMap(({ activity, label, ability, options }, place) => {
    const groups = ability.target === "chosen" ? party.filter(needsCare).map((one) => [one]) : [[]];
    return groups.flatMap((targets) => {
      if (firstUnmet(actRequirements(ctx, by, targets, ability, options)) ?? futileUse(by, targets, ability)) return [];
      const [patient] = targets;
      const hint = patient && { key: "IRONTITHE.Camp.For", slots: { name: patient.name } };
      const option = { id: `${place} ${patient?.uuid ?? ""}`, label, hint, primary: false };
      return {
        activity,
        option,
        carryOut: () => void playAct(ctx, by, targets, ability, { ...options, untimed: true }),
      };
    });
  });
}

function plainPlans(ctx: Context, by: Fighter, party: readonly Fighter[], night: Night): Plan[] {
  // Anyone can see to their own gear, and an engineer to everyone's.
  const damaged = (pointsIn(by, "engineering") > 0 ? party : [by]).filter(({ effects }) => effects.some(isDamage));
  const repair = () => {
    for (const owner of damaged) endEffects(ctx, owner, isDamage);
  };
  const work: Partial<Record<CampActivity, false | (() => unknown)>> = {
    repair: damaged.length > 0 && repair,
    forage() {
      const { success, margin } = testAgainst(ctx, by, { what: "survival" }, ctx.house.forageDv);
      const count = success ? 1 + Math.floor(Math.max(0, margin) / FORAGE_STEP) : 0;
      night.found.set(by, count);
      if (success) note(ctx.run, by, "IRONTITHE.Camp.Finds", { count });
    },
    watch: () => rollTest(ctx, by, { what: "acute-senses" }),
    vigil() {
      night.awake.push(by);
      rollTest(ctx, by, { what: "acute-senses", options: { advantage: true } });
    },
    sleep: () => undefined,
  };
  return ACTIVITIES.flatMap((activity) => {
    const carryOut = work[activity];
    return carryOut ? { activity, option: { id: activity, label: labelOf(activity) }, carryOut } : [];
  });
}

/** Asks for an activity, and then which way of it. Sleep is the last option of both. */
function choosePlan({ run }: Context, by: Fighter, plans: readonly Plan[]): Plan | undefined {
  const ask = (name: string, options: Option[]) =>
    run.choose([{ name, by, text: { key: `IRONTITHE.Camp.Offer.${name}` }, options }])[1];
  const open = ACTIVITIES.filter((activity) => plans.some((plan) => plan.activity === activity));
  const options = open.map((id) => ({ id, label: labelOf(id), primary: false }));
  const activity = ask("activity", options);
  const ways = plans.filter((plan) => plan.activity === activity);
  if (ways.length === 1 && ways[0]?.option.id === activity) return ways[0];
  const way = ask("way", [...ways.map(({ option }) => option), ...options.slice(-1)]);
  return plans.find(({ option }) => option.id === way);
}

export function playCamp(ctx: Context, party: readonly Fighter[], { tasks, ...provisions }: Camp): void {
  const night: Night = { found: new Map(), awake: [] };
  const able = party.filter((one) => !isHelpless(one));
  // What each may choose is settled first, so that one player's answer never takes away another's.
  const plans = new Map(
    able.map((by) => [by, [...taskPlans(ctx, by, party, tasks[by.uuid] ?? []), ...plainPlans(ctx, by, party, night)]]),
  );
  ctx.run.each(able, (by) => {
    const plan = choosePlan(ctx, by, plans.get(by) ?? []);
    if (!plan || plan.activity === "sleep") return;
    note(ctx.run, by, `IRONTITHE.Camp.Does.${plan.activity}`);
    plan.carryOut();
  });
  const sleepers = party.filter((one) => !night.awake.includes(one));
  takeRest(ctx, sleepers, "long");
  for (const one of night.awake) goWithout(ctx, one, "sleep");
  eat(ctx, party, provisions, night.found);
  passTime(ctx.run, minutesOfRest(ctx, sleepers, "long"));
}

/** The party keeps going through the hours of a long rest. */
export function playMarch(ctx: Context, party: readonly Fighter[], provisions: Provisions): void {
  for (const one of party) if (!isHelpless(one)) toil(ctx, one);
  eat(ctx, party, provisions);
  passTime(ctx.run, minutesOfRest(ctx, [], "long"));
}
