// Turn Undead and Elemental Burst: an attack on the Spirit of everyone in range.
import { addEffect } from "../../../../table/engine/changes.ts";
import { facing } from "../combat/blow.ts";
import { ELEMENT_DAMAGE } from "../combat/damage.ts";
import { hurdleOf } from "../combat/defences.ts";
import { keepFootingAndSpell } from "../combat/harm.ts";
import { knockDown } from "../combat/openings.ts";
import { type Context, addNote } from "../context.ts";
import { isHit } from "../dice.ts";
import { type Fighter, isDown, type Power } from "../fighter.ts";
import { feetBetween, isWithin } from "../ground.ts";
import { diceOf, figureOf } from "../powers.ts";
import { type DamageType, type Element, term } from "../terms.ts";
import { nowOf, rollSpeedFactor, takeTime } from "../time.ts";
import { blast, rollMagic } from "./effects.ts";

const WELL = 5;
const TURNED_TICKS = 30;

/** Those who are targeted, or else everyone whom the map puts in range. */
function caughtBy({ actor, participants, targets }: Context, power: Power): Fighter[] {
  const near = targets.length > 0 ? targets : participants.filter((one) => feetBetween(actor, one) !== undefined);
  return near.filter((one) => one !== actor && !isDown(one) && isWithin(actor, one, figureOf(power, "range")));
}

interface Wave {
  power: Power;
  type: DamageType;
  spells: number;
  on: readonly string[];
}

function attackAll(
  ctx: Context,
  caught: Fighter[],
  { power, type, spells, on }: Wave,
  struck: (target: Fighter, well: boolean) => void,
): boolean {
  const { actor } = ctx;
  if (caught.length === 0) addNote(ctx, actor, "nobody");
  const hits = caught.map((target) => {
    const scene = { tags: facing(ctx, actor, target), other: target, on };
    const rolled = rollMagic(ctx, actor, { persona: actor.attributes.persona, spellsKnown: spells }, scene);
    const hurdle = hurdleOf(target, "spirit", actor);
    if (!isHit(ctx, rolled, hurdle)) return false;
    keepFootingAndSpell(ctx, target, blast(ctx, target, { by: actor, damage: diceOf(power), damageType: type }, scene));
    struck(target, rolled.total - hurdle.value > WELL);
    return true;
  });
  return hits.includes(true);
}

export function turnUndead(ctx: Context, power: Power, on: readonly string[]): boolean {
  const { actor } = ctx;
  const range = figureOf(power, "range");
  const undead = caughtBy(ctx, power).filter((one) => one.undead);
  const success = attackAll(ctx, undead, { power, on, type: "holy", spells: actor.spells.length }, (target, well) => {
    addNote(ctx, target, well ? "keptAway" : "driven", { range, ticks: TURNED_TICKS });
    if (well)
      addEffect(ctx.run, target, {
        id: "turned",
        label: term("turned"),
        note: actor.name,
        until: nowOf(ctx.participants) + TURNED_TICKS,
      });
  });
  rollSpeedFactor(ctx, actor, { speed: diceOf(power, "time") });
  return success;
}

export function elementalBurst(ctx: Context, power: Power, on: readonly string[], element: Element): boolean {
  const { actor } = ctx;
  const spells = actor.spells.filter((spell) => spell.element === element).length;
  const wave = { power, on, spells, type: ELEMENT_DAMAGE[element] };
  const success = attackAll(ctx, caughtBy(ctx, power), wave, (target, well) => {
    if (target.weakness !== element) return;
    addNote(ctx, target, "pushed", { feet: well ? 10 : 5 });
    if (well) knockDown(ctx, target);
  });
  takeTime(ctx, "standard", "burst");
  return success;
}
