// Casting. In an encounter a spell is first readied, which takes its casting time, and then released.
import { addEffect, dropEffect, effectOf } from "../../../../table/engine/changes.ts";
import { chooseOptions } from "../combat/choices.ts";
import { CASTING } from "../combat/defences.ts";
import { type Context, familiarOf, insist, addNote, need, refuse, tire } from "../context.ts";
import { actionSpec } from "../action.ts";
import { test } from "../dice.ts";
import { type Fighter, has, type Spell, type TimedEffect } from "../fighter.ts";
import { isWithin, SQUARE } from "../ground.ts";
import { type Scene, tagsOf, totalOf } from "../powers.ts";
import { term } from "../terms.ts";
import { able, beginAction, classOf, nowOf, recover, tickOf } from "../time.ts";
import { isCountered } from "./counterspell.ts";
import { aimSpell, arcanaFor } from "./effects.ts";

/** Twice the longest Standard action. */
const LONG = 24;
/** How long a spell may take and still be cast twice. */
const SLUGGISH = 20;

const readiedBy = (who: Fighter, spell?: Spell): TimedEffect | undefined => {
  const effect = effectOf(who, CASTING);
  return effect?.spell?.id === spell?.id ? effect : undefined;
};

function spellScene(spell: Spell, flags: Record<string, unknown> = {}): Scene {
  return {
    tags: tagsOf({ spell: true, direct: !spell.area, long: spell.ticks > LONG, ...flags }),
    subject: spell.name,
  };
}

export const fatigueFor = (who: Fighter, spell: Spell): number =>
  Math.max(0, spell.fatigue + totalOf(who, "spellFatigue", spellScene(spell)));

const castCut = (who: Fighter, spell: Spell) => totalOf(who, "castCut", spellScene(spell));

function pay(ctx: Context, spell: Spell, shared: number): void {
  const { actor, participants } = ctx;
  const fatigue = fatigueFor(actor, spell);
  const familiar = familiarOf(participants, actor);
  const most = familiar && totalOf(actor, "shareFatigue") > 0 ? Math.floor(fatigue / 2) : 0;
  if (shared > most) refuse("shared", { most });
  tire(ctx, actor, fatigue - shared);
  if (familiar) tire(ctx, familiar, shared);
}

function checkComponents(ctx: Context, spell: Spell, scene: Scene): void {
  const { actor } = ctx;
  const lacks = (stat: "silent" | "still" | "materials") =>
    totalOf(actor, stat, scene) + totalOf(actor, "innate", scene) === 0;
  insist("state", ctx, !(spell.verbal && has(actor, "silenced") && lacks("silent")), "unable", {
    what: term("silenced"),
  });
  insist("state", ctx, !(spell.somatic && has(actor, "bound") && lacks("still")), "unable", { what: term("bound") });
  insist("held", ctx, !(scene.on?.includes("noMaterials") && lacks("materials")), "noMaterials");
}

function targetsOf(ctx: Context, spell: Spell, scene: Scene): Fighter[] {
  const { actor, participants, targets } = ctx;
  const familiar = familiarOf(participants, actor);
  const toucher = familiar && totalOf(actor, "familiarTouch") > 0 ? familiar : actor;
  for (const target of spell.touch ? targets : []) {
    const isNear = isWithin(actor, target, SQUARE) || isWithin(toucher, target, SQUARE);
    insist("reach", ctx, isNear, "outOfRange", { target: target.name, range: SQUARE });
  }
  return familiar && scene.on?.includes("shareSpell") ? [...new Set([...targets, familiar])] : targets;
}

function release(ctx: Context, spell: Spell, scene: Scene): boolean {
  const { run, actor } = ctx;
  const targets = targetsOf(ctx, spell, scene);
  const kept = totalOf(actor, "retain", scene);
  if (kept === 0) dropEffect(run, actor, CASTING);
  else
    addEffect(run, actor, {
      id: CASTING,
      label: term("readied"),
      note: spell.name,
      spell,
      again: true,
      until: nowOf(ctx.participants) + kept,
    });
  if (isCountered(ctx, actor, spell)) return false;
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
    isWithin(actor, familiar, SQUARE)
  );
}

export const cast = actionSpec({
  inputs: { spell: "spell", distraction: 0, shared: 0 },
  subject: "spell",
  targeted: true,
  timed: true,
  asks: (who, { spell }) => ({ distraction: !readiedBy(who, spell), shared: totalOf(who, "shareFatigue") > 0 }),
  requires: (ctx) => [...able(ctx), need("state", ctx, totalOf(ctx.actor, "noSpells") === 0, "raging")],
  play(ctx, { spell = effectOf(ctx.actor, CASTING)?.spell ?? refuse("needsSpell"), distraction, shared }) {
    const { actor } = ctx;
    beginAction(ctx);
    const readied = readiedBy(actor, spell);
    const atOnce = readied !== undefined || !actor.fighting || castCut(actor, spell) >= 100;
    const needs = (component?: boolean) => component && !readied && totalOf(actor, "innate", spellScene(spell)) === 0;
    const flags = { verbal: needs(spell.verbal), somatic: needs(spell.somatic), again: readied?.again };
    const base = spellScene(spell, {
      ...flags,
      damaging: atOnce && spell.damage,
      release: atOnce && spell.ticks <= SLUGGISH,
    });
    const on = chooseOptions(
      ctx,
      base,
      tagsOf({ noMaterials: needs(spell.material), shareSpell: atOnce && mayShare(ctx) }),
    );
    const scene = { ...base, on, off: ctx.off };
    if (readied) {
      const { ready = 0, again } = readied;
      insist("state", ctx, !actor.fighting || nowOf(ctx.participants) >= ready, "notReady", { tick: ready });
      if (again) pay(ctx, spell, shared);
      return release(ctx, spell, scene);
    }
    checkComponents(ctx, spell, scene);
    pay(ctx, spell, shared);
    dropEffect(ctx.run, actor, CASTING);
    const { success } = test(ctx, actor, arcanaFor(actor, spell.element), spell.dc + distraction);
    if (atOnce) return success && release(ctx, spell, scene);
    recover(ctx, actor, {
      speed: spell.ticks > 0 ? String(spell.ticks) : [classOf(actor, spell.speed, scene)],
      scene,
      cut: castCut(actor, spell),
    });
    if (!success) return false;
    addEffect(ctx.run, actor, {
      id: CASTING,
      label: term("readied"),
      note: spell.name,
      spell,
      ready: tickOf(actor),
      until: "encounter",
    });
    addNote(ctx, actor, "readies", { spell: spell.name, tick: tickOf(actor) }, true);
    return true;
  },
});
