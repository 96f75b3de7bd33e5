// One blow from the roll to the last thing that follows from it.
import { dropEffect, setCounter } from "../../../../table/engine/changes.ts";
import { effectOf, counterOf } from "../../../../table/engine/state.ts";
import { type Context, addNote } from "../context.ts";
import { CRITICAL, isHit, type Rolled } from "../dice.ts";
import { isDown, type Power } from "../fighter.ts";
import { landSpell } from "../magic/effects.ts";
import { openTo, offer } from "../offers.ts";
import { grants, movesOf, type Scene } from "../powers.ts";
import { respond } from "./answers.ts";
import { rollAttack } from "./attack-roll.ts";
import { type Aimed, type Blow, sceneOf, type Swing } from "./blow.ts";
import { dealDamage, rollDamage } from "./damage.ts";
import { CASTING, hurdleOf } from "./defences.ts";
import { pressOn } from "./extras.ts";
import { grudgeCounter, keepFootingAndSpell } from "./harm.ts";
import { exposures, seizeOpenings } from "./opportunists.ts";
import { guardAlly, protect, shieldMount } from "./protect.ts";
import { offerRiders } from "./riders.ts";

const isVengeance = ({ rules }: Power) => rules.some(({ word }) => word === "vengeance");

/** Any attack on a foe wipes out the grudge, whether or not it is used. */
function avenge(ctx: Context, blow: Aimed, scene: Scene): Aimed {
  const { by: who, target } = blow;
  const grudge = counterOf(who, grudgeCounter(target));
  // A free attack has had no dialog in which to choose it.
  const open = blow.on ? [] : movesOf(who, ["option"], scene).filter(({ power }) => isVengeance(power));
  const on = blow.on ?? [offer(ctx, "avenge", openTo(who, open), { target: target.name })?.power.slug];
  setCounter(ctx.run, who, grudgeCounter(target), 0);
  const grant = grants(who, ["vengeance"]).find(({ power }) => on.includes(power.slug));
  const part = grant && { [grant.power.name]: Math.min(grudge, grant.amount) };
  return { ...blow, hit: { ...blow.hit, ...part }, damage: { ...blow.damage, ...part } };
}

function isCritical(ctx: Context, { by: who }: Blow, { natural }: Rolled): boolean {
  const isNear = natural === CRITICAL - 1;
  const critical =
    natural >= CRITICAL ||
    (isNear && offer(ctx, "nearCritical", openTo(who, movesOf(who, ["nearCrit"]))) !== undefined);
  if (critical) addNote(ctx, who, "critical");
  return critical;
}

function deliverSpell(ctx: Context, { by: who, target, weapon, spell }: Aimed, hit: boolean): void {
  if (!spell || !effectOf(who, CASTING) || !(hit || weapon.ranged)) return;
  dropEffect(ctx.run, who, CASTING);
  addNote(ctx, who, hit ? "channelled" : "spellLost", { spell: spell.name });
  if (hit) keepFootingAndSpell(ctx, target, landSpell(ctx, who, target, spell, { tags: [] }));
}

function land(ctx: Context, swing: Swing): boolean {
  const soften = protect(ctx, swing);
  if (soften === false) return false;
  const net = dealDamage(ctx, swing, soften === true ? undefined : soften);
  keepFootingAndSpell(ctx, swing.blow.target, net, offerRiders(ctx, swing));
  return true;
}

/** Gives whether it hit. With no target it only rolls. */
export function strike(ctx: Context, given: Blow): boolean {
  if (!given.target) {
    const scene = sceneOf(ctx, given);
    rollDamage(ctx, given, scene, rollAttack(ctx, given, scene).natural >= CRITICAL);
    return true;
  }
  const { by: who, weapon } = given;
  const target = guardAlly(ctx, who, given.target, weapon.range);
  const aimed = { ...given, target };
  const scene = sceneOf(ctx, aimed);
  const blow = avenge(ctx, aimed, scene);
  const [wasUp, before] = [!isDown(target), exposures(target)];
  const hurdle = shieldMount(ctx, who, target) ?? hurdleOf(target, "primary", who, scene.tags);
  const rolled = rollAttack(ctx, blow, scene);
  const swing = {
    blow,
    scene,
    total: rolled.total,
    bonus: rolled.total - rolled.natural,
    critical: isCritical(ctx, blow, rolled),
  };
  const hit = isHit(ctx, rolled, hurdle, swing.critical) && land(ctx, swing);
  deliverSpell(ctx, blow, hit);
  seizeOpenings(ctx, target, before, strike);
  respond(ctx, swing, hit, strike);
  pressOn(ctx, aimed, scene, wasUp && isDown(target), strike);
  return hit;
}
