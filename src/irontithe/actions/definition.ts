// IronTithe's additions to ActionDefinition: the house rules, skills and positions that are frozen with an action.
import type { Staging } from "../../table/actions/handlers.ts";
import type { Roles } from "../../table/engine/encounter.ts";
import type { Requirement } from "../../table/engine/gate.ts";
import { type FrozenField, thawField } from "../../table/engine/geometry/field.ts";
import type { Point } from "../../table/engine/geometry/grid.ts";
import type { Run, RuleResult } from "../../table/engine/run.ts";
import { Preview } from "../../table/engine/simulation.ts";
import { systemOf } from "../../table/narrow.ts";
import type { ActionDefinition, ActionPlan } from "../../table/rulesets/action.ts";
import type { Enlisted } from "../../table/rulesets/rules.ts";
import { referenceTo, type Subject } from "../../table/subjects.ts";
import { houseChanges } from "../house.ts";
import { definitionOf } from "../models/definitions.ts";
import { SkillModel } from "../models/items/learnt.ts";
import { type HeldAbility, words } from "../rules/abilities/ability.ts";
import { CORE_SKILLS } from "../rules/checks/tests.ts";
import type { Context, OnTargets } from "../rules/context.ts";
import type { Fighter } from "../rules/fighter.ts";
import { type House, HOUSE } from "../rules/house.ts";
import { newContext } from "../rules/new-context.ts";
import { isCharacteristic } from "../rules/terms.ts";
import { witnessesOf } from "./areas.ts";
import { enlist, type Enlistment, modelOf } from "./enlist.ts";
import { freezeField, longestPush } from "./field.ts";
import { findSkill } from "./lookup.ts";

/** Frozen with every action. `house` holds only the house rules that differ from the book's. */
export interface Surroundings extends Pick<Context, "skills" | "round"> {
  house: Partial<House>;
  field?: FrozenField;
}

export interface Needs {
  /** Abilities in the input, and skills, that may be tested. */
  abilities?: HeldAbility[];
  skills?: string[];
  /** The pairs, attacker first, whose places on the map matter. */
  melee?: [Subject, Subject][];
  /** The places that its rule may move a token to. An action that may push needs none. */
  field?: readonly Point[];
}

export type FighterAction<I = unknown> = ActionDefinition<Fighter, I, Surroundings, Needs>;

export const fighterAction = <I>(action: FighterAction<I>): FighterAction => action;

/** Pairs the actor with each target, and with itself to find whether it is outnumbered. */
export const facing = (actor: Subject, targets: readonly Subject[]): [Subject, Subject][] =>
  [actor, ...targets].map((other) => [actor, other]);

export function contextOf(run: Run, roles: Roles<Fighter> & Surroundings): Context {
  const { participants, house, skills, round, forced, admitted } = roles;
  const field = roles.field && thawField(roles.field);
  return newContext({ run, participants, house: { ...HOUSE, ...house }, skills, round, field, forced, admitted });
}

/** An action's `requires` and `play`, from the pair in rules/ that reactions and the forecast also use. */
export const ruleOf = <I>(
  requires: OnTargets<I, Requirement[]>,
  play: OnTargets<I, RuleResult>,
): Pick<FighterAction<I>, "requires" | "play"> => ({
  requires: (roles, input) => requires(contextOf(new Preview(), roles), roles.actor, roles.targets, input),
  play: (run, roles, input) => play(contextOf(run, roles), roles.actor, roles.targets, input),
});

/** Every ability that an action could bring into play. */
const abilitiesIn = (participants: Fighter[], { abilities = [] }: Needs): HeldAbility[] =>
  [
    ...abilities,
    ...participants.flatMap(({ abilities: own, wielded }) => [
      ...own,
      ...(wielded?.ability ? [wielded.ability] : []),
      ...(wielded?.extras ?? []),
    ]),
  ].flatMap((ability) => [ability, ...(ability.extras ?? [])]);

function skillsFor(subjects: Subject[], abilities: HeldAbility[], { skills = [] }: Needs): Context["skills"] {
  const tested = abilities.filter(({ test, procedure, resist }) => test ?? procedure ?? resist);
  const slugs = new Set([
    ...CORE_SKILLS,
    ...skills,
    ...tested.flatMap(({ skill, defence }) => [...words(skill), ...words(defence)]),
  ]);
  const models = subjects.map(modelOf);
  const owned = new Map(
    models.flatMap((model) => model.owned(SkillModel).map((one) => [one.key, one] as const)).reverse(),
  );
  // Going by slug first saves a search through every name, for each skill of every action.
  const skillOf = (slug: string) =>
    owned.get(slug) ?? systemOf(definitionOf("skill", slug), SkillModel) ?? findSkill(models, slug);
  const found = [...slugs]
    .filter((slug) => !isCharacteristic(slug))
    .map((slug) => [slug, skillOf(slug)?.skill] as const);
  return Object.fromEntries(found.flatMap(([slug, skill]) => (skill ? [[slug, skill]] : [])));
}

export function enlistFor(
  { actors, targets, shared }: Staging,
  plan: ActionPlan<unknown> & Needs,
): Enlisted<Fighter, Surroundings> {
  const principals = [...actors, ...targets];
  const named = [...principals, ...(plan.bystanders ?? []), ...witnessesOf(principals)];
  const key = [named, ...(plan.melee ?? [])].map((some) => some.map(referenceTo).join()).join(" ");
  const enlisted = (shared?.get(key) as Enlistment | undefined) ?? enlist(named, plan.melee);
  shared?.set(key, enlisted);
  const { subjects, participants, round } = enlisted;
  const abilities = abilitiesIn(participants, plan);
  const feet = longestPush(abilities);
  const field = feet > 0 || plan.field ? freezeField(subjects, plan.field ?? [], feet) : undefined;
  const setting = {
    house: houseChanges(),
    skills: skillsFor(subjects, abilities, plan),
    round,
    ...(field && { field }),
  };
  return { subjects, participants, setting };
}

/** An action's `holders`, such as a chest, may be no fighters, so its rule is played without them. */
export const amongFighters = (run: Run, roles: Roles<Fighter> & Surroundings): Context =>
  contextOf(run, { ...roles, participants: roles.participants.filter((one) => "abilities" in one) });
