// The attack action: one weapon, two in turn or at once, or several arrows.
import { dropEffect, setCounter } from "../../../../table/engine/changes.ts";
import { reportHeading } from "../../../../table/engine/run.ts";
import { counterOf, hasCondition } from "../../../../table/engine/state.ts";
import type { Requirement } from "../../../../table/engine/gate.ts";
import { type Context, need, reaching, refuse, addFatigue } from "../context.ts";
import { actionSpec, type Values } from "../action.ts";
import { canReact, type Fighter, untied, type Weapon } from "../fighter.ts";
import { feetBetween } from "../ground.ts";
import { figureOf, movesOf, tagsOf, totalOf } from "../powers.ts";
import { HANDS, SPEEDS } from "../terms.ts";
import { able, beginAction, nowOf, type Pace, rollSpeedFactor, stamp } from "../time.ts";
import { type Blow, POSITIONS, sceneOf } from "./blow.ts";
import { channel, channelRequirements, channelSwitches, chooseOptions } from "./choices.ts";
import { keepFooting } from "./harm.ts";
import { exposing } from "./openings.ts";
import { strike } from "./strike.ts";
import { volley, volleyRequirements } from "./volley.ts";
import {
  canWield,
  heldBy,
  isHeld,
  isLoaded,
  meleeWeaponOf,
  pairOf,
  sceneWith,
  speedOf,
  swungCounter,
  unloadedCounter,
} from "./weapons.ts";

export function wielding(ctx: Context, weapon: Weapon, targets: readonly Fighter[]): Requirement[] {
  const [{ actor }, { name: what, range }] = [ctx, weapon];
  return [
    ...untied(actor, weapon.id === "kick" ? "feet" : "hands"),
    need("held", ctx, isHeld(actor, weapon), "notHeld", { what }),
    need("held", ctx, canWield(actor, weapon), "tooBig", { what }),
    need("held", ctx, isLoaded(actor, weapon), "unloaded", { what }),
    ...reaching(ctx, range, targets),
  ];
}

/** The hand that made the last attack with a weapon, counted from 1. */
const LAST_HAND = "encounter:hand";
const handOf = ({ hand }: Weapon) => HANDS.indexOf(hand) + 1;

function alternating(ctx: Context, weapon: Weapon): Requirement[] {
  const { actor } = ctx;
  return [
    need("held", ctx, pairOf(actor)?.some(({ id }) => id === weapon.id) === true, "needsPair"),
    need("held", ctx, counterOf(actor, LAST_HAND) !== handOf(weapon), "sameHand", { what: weapon.name }),
  ];
}

/** Training in unarmed combat brings the choice. */
const maySpare = (who: Fighter, { unarmed }: Weapon) => unarmed === true && totalOf(who, "armed") > 0;

/** What follows any attack action, hit or miss. */
export function finishAttack(ctx: Context, weapons: readonly Weapon[]): void {
  const { run, actor } = ctx;
  addFatigue(ctx, actor, totalOf(actor, "strain"), false);
  stamp(ctx, actor, "attacked", nowOf(ctx.participants));
  if (weapons.some(({ grip }) => grip !== "light")) exposing(ctx, actor, () => keepFooting(ctx, actor));
  for (const weapon of actor.fighting ? weapons : []) {
    setCounter(run, actor, swungCounter(weapon), 1);
    if (pairOf(actor) && !weapon.unarmed) setCounter(run, actor, LAST_HAND, handOf(weapon));
    if (weapon.loading) setCounter(run, actor, unloadedCounter(weapon), 1);
  }
  // Outside an encounter no turn will come to end these.
  for (const { id, until } of actor.fighting ? [] : actor.effects) if (until === "turn") dropEffect(run, actor, id);
}

interface Flurry {
  blows: Blow[];
  pace: Pace;
}

function bothAtOnce(ctx: Context, blow: Blow): Flurry {
  const { actor, targets } = ctx;
  const pair = pairOf(actor) ?? refuse("needsPair", { name: actor.name });
  const { power } = movesOf(actor, ["both"])[0] ?? refuse("untrained", { name: actor.name });
  const [divided] = targets.length > 1 ? movesOf(actor, ["multistrike"]) : [];
  addFatigue(ctx, actor, divided?.fatigue ?? 0);
  const hit = { [power.name]: figureOf(power, "bonus") };
  const [quick, slow] = pair.toSorted(
    (a, b) => SPEEDS.indexOf(speedOf(actor, a)) - SPEEDS.indexOf(speedOf(actor, b)),
  ) as typeof pair;
  const speed = [
    speedOf(actor, quick, undefined, -figureOf(power, "quicker")),
    speedOf(actor, slow, undefined, -figureOf(power, "slower")),
  ];
  // What is channelled goes through the first weapon alone.
  const { by, tags, on } = blow;
  const blows = [
    { ...blow, weapon: pair[0], hit },
    { by, tags, on, weapon: pair[1], target: targets.at(-1), hit },
  ];
  return { blows, pace: { speed, scene: sceneWith(actor, pair[0]) } };
}

function oneWeapon(ctx: Context, blow: Blow, arrows: number, buyOff: number): Flurry {
  const { actor, targets } = ctx;
  const { weapon, tags, on } = blow;
  const { hit, sf } = volley(ctx, arrows, buyOff);
  const first = { ...blow, hit, arrows: Math.max(1, arrows - targets.slice(1).length) };
  const scene = { ...sceneWith(actor, weapon, tags), on };
  const others = targets.slice(1).map((target) => ({ by: actor, weapon, tags, on, hit, target }));
  return { blows: [first, ...others], pace: { speed: [speedOf(actor, weapon, scene)], scene, parts: sf } };
}

const INPUTS = {
  weapon: "weapon",
  position: ["auto", ...POSITIONS],
  style: ["single", "alternating", "both"],
  arrows: 1,
  buyOff: 0,
  channel: 0,
} as const;

type AttackValues = Partial<Values<typeof INPUTS>>;

const weaponFor = ({ actor }: Context, { weapon }: AttackValues) => weapon ?? heldBy(actor)[0] ?? meleeWeaponOf(actor);

function pairRequirements(ctx: Context): Requirement[] {
  const { actor, targets } = ctx;
  const [pair, most] = [pairOf(actor), movesOf(actor, ["multistrike"]).length > 0 ? 2 : 1];
  if (!pair) return [need("held", ctx, false, "needsPair")];
  return [
    need("state", ctx, movesOf(actor, ["both"]).length > 0, "untrained"),
    need("targets", ctx, targets.length <= most, "targets", { most }),
    ...wielding(ctx, pair[0], targets.slice(0, 1)),
    ...wielding(ctx, pair[1], targets.slice(-1)),
  ];
}

export function attackRequirements(ctx: Context, given: AttackValues): Requirement[] {
  const [weapon, arrows] = [weaponFor(ctx, given), Math.max(1, given.arrows ?? 1)];
  const always = [
    ...able(ctx),
    ...channelRequirements(ctx, given.channel ?? 0),
    ctx.on.includes("nonlethal") && need("held", ctx, given.style !== "both" && maySpare(ctx.actor, weapon), "lethal"),
  ];
  if (given.style === "both") return [...always, ...pairRequirements(ctx)];
  return [
    ...always,
    need("held", ctx, arrows === 1 || weapon.bow === true, "needsBow"),
    ...(given.style === "alternating" ? alternating(ctx, weapon) : []),
    ...volleyRequirements(ctx, arrows),
    ...wielding(ctx, weapon, ctx.targets),
  ];
}

export function makeAttack(ctx: Context, given: AttackValues): boolean {
  const { position = "auto", style = "single", arrows = 1, buyOff = 0, channel: fatigue = 0 } = given;
  const weapon = weaponFor(ctx, given);
  const { actor } = ctx;
  const [target] = ctx.targets;
  beginAction(ctx);
  const declared = [position, style];
  const isUnmapped = !target || feetBetween(actor, target) === undefined;
  const possible = tagsOf({
    charge: hasCondition(actor, "mounted") && !weapon.ranged,
    pointBlank: weapon.ranged && isUnmapped,
    offHand: weapon.id === "fist",
    nonlethal: maySpare(actor, weapon),
  });
  const on = chooseOptions(ctx, sceneOf(ctx, { by: actor, weapon, target, tags: declared }), [
    ...possible,
    ...channelSwitches(actor),
  ]);
  const tags = [...declared, ...possible.filter((tag) => on.includes(tag))];
  const blow = { by: actor, weapon, target, tags, on, ...channel(ctx, fatigue, on) };
  const { blows, pace } = style === "both" ? bothAtOnce(ctx, blow) : oneWeapon(ctx, blow, Math.max(1, arrows), buyOff);
  const hits = blows.map((one, place) => {
    if (place > 0 && !canReact(actor)) return false;
    if (style === "both") reportHeading(ctx.run, actor, one.weapon.name);
    return strike(ctx, one);
  });
  const swung = blows.map((one) => one.weapon);
  finishAttack(ctx, swung);
  rollSpeedFactor(ctx, actor, pace);
  return hits.includes(true);
}

export const attack = actionSpec({
  inputs: INPUTS,
  subject: "weapon",
  targeted: true,
  timed: true,
  asks(who, { weapon }) {
    const arrows = weapon?.bow === true && totalOf(who, "arrows") > 1;
    return {
      position: true,
      style: pairOf(who) !== undefined,
      arrows,
      buyOff: arrows,
      channel: totalOf(who, "channel") > 0,
    };
  },
  requires: attackRequirements,
  play: makeAttack,
});
