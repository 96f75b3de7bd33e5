// What a released spell does to one target, and how it may be absorbed.
import { addEffect } from "../../../../table/engine/changes.ts";
import { facing } from "../combat/blow.ts";
import { CASTING, hurdleOf } from "../combat/defences.ts";
import { hurt, keepFootingAndSpell } from "../combat/harm.ts";
import { brace, guardAlly, type Softening } from "../combat/protect.ts";
import { type Context, addNote } from "../context.ts";
import { addFocus, type Check, d20, isHit, meets, roll, type Rolled, test } from "../dice.ts";
import type { Fighter, Spell, TimedEffect } from "../fighter.ts";
import { openTo, offer, type Offered } from "../offers.ts";
import { addGrants, movesOf, type Scene, tagged, tagsOf, tallyOf, totalOf } from "../powers.ts";
import { term } from "../terms.ts";

const INNATE_ELEMENT = 2;

export const arcanaFor = (who: Fighter, element: string, parts = {}): Check => ({
  discipline: "arcana",
  attribute: "intelligence",
  parts: { [term("innateElement")]: element !== "" && element === who.element ? INNATE_ELEMENT : 0, ...parts },
});

/** A spell's or a wave's attack roll, which starts from these parts. */
export function rollMagic(ctx: Context, who: Fighter, parts: Record<string, number>, scene: Scene): Rolled {
  const tally = addGrants(tallyOf(parts), who, ["hit"], scene);
  addFocus(ctx, who, tally, ["attack"]);
  return d20(ctx, who, "attack", term("attack"), tally, scene.other);
}

type Blast = Pick<Spell, "damage" | "damageType"> & { by: Fighter; soften?: Softening };

/** A spell's or a wave's damage. Gives what was taken. */
export function blast(ctx: Context, target: Fighter, { by, damage, damageType, soften }: Blast, scene: Scene): number {
  const rolled = roll(ctx, by, "damage", term("damage"), damage, addGrants(tallyOf(), by, ["damage"], scene)).total;
  const parts = soften ? [soften(Math.max(0, rolled))] : [];
  return hurt(ctx, target, { rolled, parts, type: damageType, by, sharper: totalOf(by, "threshold", scene) });
}

/** The effect of holding a spell ready. */
export const readying = (spell: Spell): TimedEffect => ({
  id: CASTING,
  label: term("readied"),
  note: spell.name,
  spell,
});

function absorb(ctx: Context, { who }: Offered, spell: Spell, hit: boolean): boolean {
  const { success } = test(ctx, who, arcanaFor(who, spell.element), spell.dc + (hit ? 10 : 5));
  if (!success) return false;
  addEffect(ctx.run, who, readying(spell));
  addNote(ctx, who, "absorbed", { spell: spell.name });
  return true;
}

function isResisted(ctx: Context, caster: Fighter, target: Fighter): boolean {
  const value = totalOf(target, "resistance");
  if (value === 0 || target.foe === caster.foe) return false;
  const rolled = d20(ctx, caster, "check", term("resistance"), tallyOf({ level: caster.level }));
  return !meets(ctx, rolled, { label: term("resistance"), value, owner: target });
}

/** Gives the damage that was taken. */
export function landSpell(
  ctx: Context,
  caster: Fighter,
  target: Fighter,
  spell: Spell,
  scene: Scene,
  soften?: Softening,
): number {
  if (isResisted(ctx, caster, target)) return 0;
  if (spell.damage) return blast(ctx, target, { ...spell, by: caster, soften }, scene);
  addNote(ctx, target, "affected", { spell: spell.name });
  return 0;
}

/** Gives whether it struck. */
export function aimSpell(ctx: Context, caster: Fighter, aimed: Fighter, spell: Spell, casting: Scene): boolean {
  const target = spell.ray && aimed.foe !== caster.foe ? guardAlly(ctx, caster, aimed, Infinity) : aimed;
  const scene = { ...tagged(casting, ...facing(ctx, caster, target)), other: target };
  let [hit, total] = [true, 0];
  if (spell.defence) {
    const rolled = rollMagic(ctx, caster, { accuracy: caster.attributes.accuracy }, scene);
    hit = isHit(ctx, rolled, hurdleOf(target, spell.defence, caster));
    total = rolled.total;
  }
  const tags = tagsOf({ hit, missed: !hit, direct: !spell.area && ctx.targets.length === 1 });
  const moves = movesOf(target, spell.defence && spell.damage ? ["absorb", "brace"] : ["absorb"], { tags });
  const taken = offer(ctx, hit ? "hit" : "missed", target.foe === caster.foe ? [] : openTo(target, moves), {
    attacker: caster.name,
  });
  if ((taken?.word === "absorb" && absorb(ctx, taken, spell, hit)) || !hit) return false;
  const soften = taken?.word === "brace" ? brace(ctx, taken, total) : undefined;
  keepFootingAndSpell(ctx, target, landSpell(ctx, caster, target, spell, scene, soften));
  return true;
}
