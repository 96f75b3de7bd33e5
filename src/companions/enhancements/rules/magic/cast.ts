// Casting. In an encounter a spell is first readied, which takes its casting time, and then released.
import { addEffect, dropEffect } from "../../../../table/engine/changes.ts";
import { SQUARE_FEET } from "../../../../table/engine/geometry/grid.ts";
import { effectOf, hasCondition } from "../../../../table/engine/state.ts";
import { type Requirement, firm } from "../../../../table/engine/gate.ts";
import { chooseOptions } from "../combat/choices.ts";
import { CASTING } from "../combat/defences.ts";
import { atMost, type Context, familiarOf, addNote, need, refuse, addFatigue } from "../context.ts";
import { actionSpec } from "../action.ts";
import { test } from "../dice.ts";
import { type Fighter, type Spell, tiedLimbs, type TimedEffect } from "../fighter.ts";
import { isWithin } from "../ground.ts";
import { notRaging } from "../offers.ts";
import { movesOf, type Scene, tagsOf, totalOf } from "../powers.ts";
import { term } from "../terms.ts";
import { able, beginAction, classOf, nowOf, rollSpeedFactor, tickOf } from "../time.ts";
import { isCountered } from "./counterspell.ts";
import { aimSpell, arcanaFor, readying } from "./effects.ts";

/** Twice the longest Standard action. */
const LONG = 24;
/** How long a spell may take and still be cast twice. */
const SLUGGISH = 20;

const readiedBy = (who: Fighter, spell?: Spell): TimedEffect | undefined => {
  const effect = effectOf(who, CASTING);
  return effect?.spell?.id === spell?.id ? effect : undefined;
};

export function spellScene(spell: Spell, flags: Record<string, unknown> = {}): Scene {
  return {
    tags: tagsOf({ spell: true, direct: !spell.area, long: spell.ticks > LONG, ...flags }),
    subject: spell.name,
  };
}

export const fatigueFor = (who: Fighter, spell: Spell): number =>
  Math.max(0, spell.fatigue + totalOf(who, "spellFatigue", spellScene(spell)));

const castCut = (who: Fighter, spell: Spell) => totalOf(who, "castCut", spellScene(spell));

function pay(ctx: Context, spell: Spell, shared: number): void {
  const familiar = familiarOf(ctx.participants, ctx.actor);
  addFatigue(ctx, ctx.actor, fatigueFor(ctx.actor, spell) - shared);
  if (familiar) addFatigue(ctx, familiar, shared);
}

function componentRequirements(ctx: Context, spell: Spell, scene: Scene): Requirement[] {
  const { actor } = ctx;
  const lacks = (stat: "silent" | "still" | "materials") =>
    totalOf(actor, stat, scene) + totalOf(actor, "innate", scene) === 0;
  return [
    need("state", ctx, !(spell.verbal && hasCondition(actor, "silenced") && lacks("silent")), "unable", {
      what: term("silenced"),
    }),
    need("state", ctx, !(spell.somatic && tiedLimbs(actor).includes("hands") && lacks("still")), "unable", {
      what: term("bound"),
    }),
    need("held", ctx, !(scene.on?.includes("noMaterials") && lacks("materials")), "noMaterials"),
  ];
}

/** A spell that is cast with no word or gesture cannot be identified, and so not countered. */
function isUnseen(who: Fighter, { verbal, somatic }: Spell, scene: Scene): boolean {
  const shows = (component: boolean | undefined, stat: "silent" | "still") => component && !totalOf(who, stat, scene);
  return totalOf(who, "innate", scene) > 0 || !(shows(verbal, "silent") || shows(somatic, "still"));
}

export const aimRequirements = (ctx: Context, { area, touch }: Spell): Requirement[] => [
  !area && atMost(ctx, 1),
  ...(touch ? touchRequirements(ctx) : []),
];

function touchRequirements(ctx: Context): Requirement[] {
  const { actor, participants, targets } = ctx;
  const toucher = (totalOf(actor, "familiarTouch") > 0 && familiarOf(participants, actor)) || actor;
  return targets.map((target) => {
    const isNear = isWithin(actor, target, SQUARE_FEET) || isWithin(toucher, target, SQUARE_FEET);
    return need("reach", ctx, isNear, "outOfRange", { target: target.name, range: SQUARE_FEET });
  });
}

function targetsOf({ actor, participants, targets }: Context, scene: Scene): Fighter[] {
  const familiar = familiarOf(participants, actor);
  return familiar && scene.on?.includes("shareSpell") ? [...new Set([...targets, familiar])] : targets;
}

export function release(ctx: Context, spell: Spell, scene: Scene, unseen = false): boolean {
  const { run, actor } = ctx;
  const targets = targetsOf(ctx, scene);
  const kept = totalOf(actor, "retain", scene);
  if (kept === 0) dropEffect(run, actor, CASTING);
  else addEffect(run, actor, { ...readying(spell), again: true, unseen, until: nowOf(ctx.participants) + kept });
  if (!unseen && isCountered(ctx, actor, spell)) return false;
  addNote(ctx, actor, "released", { spell: spell.name });
  const hits = targets.map((target) => aimSpell(ctx, actor, target, spell, scene));
  return hits.length === 0 || hits.includes(true);
}

function mayShare({ actor, participants, targets }: Context): boolean {
  const familiar = familiarOf(participants, actor);
  return (
    familiar !== undefined &&
    totalOf(actor, "shareSpell") > 0 &&
    targets.includes(actor) &&
    isWithin(actor, familiar, SQUARE_FEET)
  );
}

/** How a spell would be cast now. With none named, it is the one that has been readied. */
function castingOf(ctx: Context, spell = effectOf(ctx.actor, CASTING)?.spell ?? refuse("needsSpell")) {
  const { actor } = ctx;
  const readied = readiedBy(actor, spell);
  const atOnce = readied !== undefined || !actor.fighting || castCut(actor, spell) >= 100;
  const needs = (component?: boolean) => component && !readied && totalOf(actor, "innate", spellScene(spell)) === 0;
  const base = spellScene(spell, {
    verbal: needs(spell.verbal),
    somatic: needs(spell.somatic),
    again: readied?.again,
    damaging: atOnce && spell.damage,
    release: atOnce && spell.ticks <= SLUGGISH,
  });
  const circumstances = tagsOf({ noMaterials: needs(spell.material), shareSpell: atOnce && mayShare(ctx) });
  const offered = [...movesOf(actor, ["option"], base).map(({ power }) => power.slug), ...circumstances];
  const scene = { ...base, on: offered.filter((id) => ctx.on.includes(id)), off: ctx.off };
  return { spell, readied, atOnce, base, circumstances, scene };
}

export const cast = actionSpec({
  inputs: { spell: "spell", distraction: 0, shared: 0 },
  subject: "spell",
  targeted: true,
  timed: true,
  asks: (who, { spell }) => ({ distraction: !readiedBy(who, spell), shared: totalOf(who, "shareFatigue") > 0 }),
  requires(ctx, values) {
    const { actor } = ctx;
    const { spell, readied, atOnce, scene } = castingOf(ctx, values.spell);
    const tick = readied?.ready ?? 0;
    const mayLend = familiarOf(ctx.participants, actor) && totalOf(actor, "shareFatigue") > 0;
    const most = mayLend ? Math.floor(fatigueFor(actor, spell) / 2) : 0;
    return [
      ...able(ctx),
      notRaging(actor),
      readied && need("state", ctx, !actor.fighting || nowOf(ctx.participants) >= tick, "notReady", { tick }),
      ...(readied ? [] : componentRequirements(ctx, spell, scene)),
      ...(atOnce ? aimRequirements(ctx, spell) : []),
      (!readied || readied.again) && firm(need("cost", ctx, values.shared <= most, "shared", { most })),
    ];
  },
  play(ctx, { spell: named, distraction, shared }) {
    const { actor } = ctx;
    beginAction(ctx);
    const { spell, readied, atOnce, base, circumstances, scene } = castingOf(ctx, named);
    chooseOptions(ctx, base, circumstances);
    if (readied) {
      if (readied.again) pay(ctx, spell, shared);
      return release(ctx, spell, scene, readied.unseen);
    }
    pay(ctx, spell, shared);
    dropEffect(ctx.run, actor, CASTING);
    const { success } = test(ctx, actor, arcanaFor(actor, spell.element), spell.dc + distraction);
    const unseen = isUnseen(actor, spell, scene);
    if (atOnce) return success && release(ctx, spell, scene, unseen);
    rollSpeedFactor(ctx, actor, {
      speed: spell.ticks > 0 ? String(spell.ticks) : [classOf(actor, spell.speed, scene)],
      scene,
      cut: castCut(actor, spell),
    });
    if (!success) return false;
    addEffect(ctx.run, actor, { ...readying(spell), unseen, ready: tickOf(actor), until: "encounter" });
    addNote(ctx, actor, "readies", { spell: spell.name, tick: tickOf(actor) }, true);
    return true;
  },
});
