// Joins one of IronTithe's rules to the table layer.
import {
  defineProcedure,
  type FollowUp,
  type Frozen,
  type Intent,
  type Procedure,
  type Staging,
} from "../../table/actions/procedure.ts";
import { type Fields, readFlag, readInteger, readTexts } from "../../table/engine/input.ts";
import { Refusal } from "../../table/engine/text.ts";
import { requireGm, type Subject, uuidOf } from "../../table/subjects.ts";
import { ROLLS } from "../dice/rolls.ts";
import { houseChanges } from "../house.ts";
import { definitionsReady } from "../models/definitions.ts";
import { type HeldAbility, words } from "../rules/abilities/ability.ts";
import type { RollOptions } from "../rules/checks/dice.ts";
import { COLLAPSED, DEAD } from "../rules/wounds/fallen.ts";
import { canReact, type Context, type Fighter, TOO_LATE } from "../rules/fighter.ts";
import { HOUSE, type House } from "../rules/house.ts";
import { isCharacteristic } from "../rules/terms.ts";
import { CORE_SKILLS } from "../rules/checks/tests.ts";
import { witnessesOf } from "./areas.ts";
import { enlist, modelOf } from "./enlist.ts";
import { findSkill } from "./lookup.ts";
import { procedureName } from "./names.ts";

/** What a rule reads from the documents, beside its actors and targets. */
export interface Plan<O> extends Pick<Frozen, "title" | "img" | "item" | "prose" | "wantsTarget"> {
  order: O;
  /** Others who may take part. */
  bystanders?: Subject[];
  /** Abilities in the order, and skills, that may be tested. */
  abilities?: HeldAbility[];
  skills?: string[];
  /** The pairs whose places on the map matter. By default each actor and each target. */
  melee?: [Subject, Subject][];
}

export interface Scene<O> {
  order: O;
  actors: string[];
  targets: string[];
  house: Partial<House>;
  skills: Context["skills"];
  round: number;
  forced: boolean;
}

export interface Roles {
  actors: Fighter[];
  targets: Fighter[];
}

export interface Rule<O> extends Pick<Procedure, "gmOnly" | "quiet" | "terse" | "immediate" | "retargets"> {
  plan(staging: Staging): Plan<O> | Promise<Plan<O>>;
  play(ctx: Context, roles: Roles, order: O): boolean;
  followUp?(participants: Fighter[], house: House, intent: Intent): FollowUp | undefined;
}

/** The one actor of an action. */
export function only<T>([first]: readonly T[]): T {
  if (first === undefined) throw new Refusal("IRONTITHE.Refusal.NoActor");
  return first;
}

export function readRollOptions(options: Fields): RollOptions {
  return {
    advantage: readFlag(options, "advantage"),
    disadvantage: readFlag(options, "disadvantage"),
    bonus: readInteger(options, "bonus"),
    on: readTexts(options, "on"),
    off: readTexts(options, "off"),
  };
}

function skillsFor(
  subjects: Subject[],
  participants: Fighter[],
  { abilities = [], skills = [] }: Plan<unknown>,
): Context["skills"] {
  const reachable = [
    ...abilities,
    ...participants.flatMap((fighter) => [...fighter.abilities, ...(fighter.wielded?.extras ?? [])]),
  ];
  const tested = reachable
    .flatMap((ability) => [ability, ...(ability.extras ?? [])])
    .filter(({ test, procedure, resist }) => test ?? procedure ?? resist);
  const slugs = new Set([
    ...CORE_SKILLS,
    ...skills,
    ...tested.flatMap(({ skill, defence }) => [...words(skill), ...words(defence)]),
  ]);
  const models = subjects.map(modelOf);
  const found = [...slugs]
    .filter((slug) => !isCharacteristic(slug))
    .map((slug) => [slug, findSkill(models, slug)?.skill] as const);
  return Object.fromEntries(found.flatMap(([slug, skill]) => (skill ? [[slug, skill]] : [])));
}

export function defineRule<O>(name: string, rule: Rule<O>): void {
  const { gmOnly, quiet, terse, immediate, retargets } = rule;
  defineProcedure<Fighter, Scene<O>>(procedureName(name), {
    gmOnly,
    quiet,
    terse,
    immediate,
    retargets,
    rolls: ROLLS,

    async freeze(staging) {
      await definitionsReady();
      const { actors, targets, options, user } = staging;
      const forced = readFlag(options, "override") === true;
      if (forced) requireGm(user);
      const plan = await rule.plan(staging);
      const { order, title, img, item, prose, wantsTarget, bystanders = [] } = plan;
      // An actor paired with itself learns whether it is pressed.
      const melee =
        plan.melee ??
        actors.flatMap((actor) => [actor, ...targets].map((target): [Subject, Subject] => [actor, target]));
      const principals = [...actors, ...targets];
      const { subjects, participants, round } = enlist(
        [...principals, ...bystanders, ...witnessesOf(principals)],
        melee,
      );
      const uuids = (list: Subject[]) => list.map(({ actor }) => uuidOf(actor));
      const skills = skillsFor(subjects, participants, plan);
      const input = {
        order,
        actors: uuids(actors),
        targets: uuids(targets),
        house: houseChanges(),
        skills,
        round,
        forced,
      };
      return { participants, subjects, input, title, img, item, prose, wantsTarget };
    },

    play(run, participants, { order, actors, targets, house, skills, round, forced }) {
      const byUuid = new Map(participants.map((fighter) => [fighter.uuid, fighter]));
      const fighters = (uuids: string[]) => uuids.flatMap((uuid) => byUuid.get(uuid) ?? []);
      const ctx = { run, participants, house: { ...HOUSE, ...house }, skills, round, forced };
      return rule.play(ctx, { actors: fighters(actors), targets: fighters(targets) }, order);
    },

    refresh(frozen, live, answering) {
      frozen.pools.wounds = live.pools.wounds ?? 0;
      for (const counter of [COLLAPSED, DEAD]) frozen.counters[counter] = live.counters[counter] ?? 0;
      if (!answering) return;
      Object.assign(frozen, { pools: live.pools, counters: live.counters });
      // New conditions cannot be taken over, as they would change the dice that are already on the card.
      if (!canReact({ ...frozen, stacks: live.stacks })) frozen.counters[TOO_LATE] = 1;
    },

    followUp: (participants, { house }, intent) => rule.followUp?.(participants, { ...HOUSE, ...house }, intent),
  });
}
