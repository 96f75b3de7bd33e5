// What an attacker may add to a blow: closing in, a second and a third strike, and cleaving.
import { addEffect, shift } from "../../../../table/engine/changes.ts";
import { effectOf, counterOf } from "../../../../table/engine/state.ts";
import { firstUnmet, type Requirement } from "../../../../table/engine/gate.ts";
import { type Context, once, addNote } from "../context.ts";
import { type Fighter, isDown, needOf, type Power, type Weapon } from "../fighter.ts";
import { degreesApart, isWithin } from "../ground.ts";
import { openTo, offer, type Offered } from "../offers.ts";
import { arcOf, figureOf, type Move, movesOf, type Scene } from "../powers.ts";
import { term } from "../terms.ts";
import { delay, isAsQuickAs, nowOf, stamp } from "../time.ts";
import type { Strike } from "./attack-roll.ts";
import { type Aimed, POSITIONS } from "./blow.ts";
import { isFresh } from "./protect.ts";
import { isHeld, speedOf } from "./weapons.ts";

export const CLEAVES = "turn:cleave";

/** A Double Strike needs a Fast weapon and a Triple Strike a Swift one, with no loading time. */
export function quickEnough(who: Fighter, weapon: Weapon, scene: Scene, speed: "fast" | "swift"): Requirement {
  const isQuick = weapon.loading === "" && isAsQuickAs(speedOf(who, weapon, scene), speed);
  return needOf("held", who, isQuick, "tooSlow", { what: weapon.name, speed: term(speed) });
}

const foesNear = ({ participants }: Context, { by: who, target }: Aimed, feet: number) =>
  participants.filter(
    (one) => one.foe !== who.foe && one !== target && !isDown(one) && !one.defeated && isWithin(who, one, feet),
  );

/** Each move at the blow's own target, and with Sweeping Attack at every other foe in reach. */
function aimAll(ctx: Context, blow: Aimed, moves: readonly Move[]): Offered[] {
  const { by: who, target, weapon } = blow;
  const others = movesOf(who, ["sweep"]).length > 0 && !weapon.ranged ? foesNear(ctx, blow, weapon.range) : [];
  return [...(isDown(target) ? [] : openTo(who, moves)), ...others.flatMap((other) => openTo(who, moves, other))];
}

/** A further blow keeps what was declared for the first, but for what was paid for once. */
function again(blow: Aimed, { target = blow.target, word }: Offered, extra?: Power): Aimed {
  const { by: who, weapon, on, counter } = blow;
  const isSame = target === blow.target;
  const sweep = isSame || word === "cleave" ? undefined : movesOf(who, ["sweep"])[0]?.power;
  // A further shot is of one arrow, and so is free of a volley's penalty.
  const hit = word === "cleave" || weapon.ranged ? {} : { ...blow.hit };
  for (const power of [sweep, extra]) if (power) hit[power.name] = figureOf(power, "bonus");
  const tags = blow.tags?.filter((tag) => isSame || !POSITIONS.some((position) => position === tag));
  return { by: who, weapon, target, counter, tags, on: word === "cleave" ? [] : on, hit, half: word.endsWith("Half") };
}

function strikeAgain(ctx: Context, blow: Aimed, scene: Scene, second: Offered, strike: Strike): void {
  const { by: who, weapon } = blow;
  once(ctx, `second ${who.uuid}`);
  stamp(ctx, who, "second", nowOf(ctx.participants));
  strike(ctx, again(blow, second));
  const moves = firstUnmet([quickEnough(who, weapon, scene, "swift")])
    ? []
    : movesOf(who, ["thirdHalf", "thirdFull"], scene);
  const third = offer(ctx, "pressOn", aimAll(ctx, blow, moves));
  if (!third) return;
  delay(ctx, who, 1);
  strike(ctx, again(blow, third, third.power));
}

function cleaves(ctx: Context, blow: Aimed, scene: Scene): Offered[] {
  const { by: who, weapon } = blow;
  const used = counterOf(who, CLEAVES);
  return movesOf(who, ["cleave"], scene).flatMap((move) => {
    if (used >= figureOf(move.power, "uses")) return [];
    const step = ctx.done.has(`step ${who.uuid}`) ? 0 : figureOf(move.power, "step");
    const priced = { ...move, fatigue: used < figureOf(move.power, "free") ? 0 : move.fatigue };
    // The attacker is taken to face the foe who has just fallen.
    const isInArc = (foe: Fighter) => degreesApart(who, blow.target, foe) <= arcOf(move.power) / 2;
    return foesNear(ctx, blow, weapon.range + step)
      .filter(isInArc)
      .flatMap((foe) => openTo(who, [priced], foe));
  });
}

function cleave(ctx: Context, blow: Aimed, taken: Offered, strike: Strike): void {
  const { by: who, weapon } = blow;
  const next = again(blow, taken);
  // Outside an encounter no turn will come to clear the count, so only the working copy keeps it.
  if (who.fighting) shift(ctx.run, who, "counters", CLEAVES, 1);
  else who.counters[CLEAVES] = counterOf(who, CLEAVES) + 1;
  if (!isWithin(who, next.target, weapon.range) && once(ctx, `step ${who.uuid}`)) {
    addNote(ctx, who, "steps");
    delay(ctx, who, 1);
  }
  strike(ctx, next);
}

export function closeIn(ctx: Context, who: Fighter, target: Fighter, { slug: id, name: label }: Power): void {
  addEffect(ctx.run, who, { id, label, note: target.name, foe: target.uuid, until: "encounter" });
  addNote(ctx, who, "closes", { target: target.name });
}

export function pressOn(ctx: Context, blow: Aimed, scene: Scene, felled: boolean, strike: Strike): void {
  const { by: who, target, weapon } = blow;
  const isQuick = !firstUnmet([quickEnough(who, weapon, scene, "fast")]);
  let mayCleave = felled;
  while (isHeld(who, weapon)) {
    const mayDouble = isQuick && isFresh(ctx, who, "second") && !ctx.done.has(`second ${who.uuid}`);
    const isApart = ({ power }: Move) => !isDown(target) && effectOf(who, power.slug)?.foe !== target.uuid;
    const open = [
      ...(mayCleave ? cleaves(ctx, blow, scene) : []),
      ...(mayDouble ? aimAll(ctx, blow, movesOf(who, ["secondHalf", "secondFull"], scene)) : []),
      ...openTo(who, movesOf(who, ["closeIn"], scene).filter(isApart)),
    ];
    const taken = offer(ctx, "pressOn", open);
    if (!taken) return;
    if (taken.word === "closeIn") closeIn(ctx, who, target, taken.power);
    else if (taken.word === "cleave") cleave(ctx, blow, taken, strike);
    else strikeAgain(ctx, blow, scene, taken, strike);
    mayCleave &&= taken.word !== "cleave";
  }
}
