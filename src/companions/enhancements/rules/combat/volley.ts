// Several arrows at once, at one target or more.
import type { Requirement } from "../../../../table/engine/gate.ts";
import { type Context, need, addFatigue } from "../context.ts";
import { degreesApart } from "../ground.ts";
import { arcOf, grants, totalOf } from "../powers.ts";
import { term } from "../terms.ts";

export interface Volley {
  /** The penalties that are left, by label. */
  hit: Record<string, number>;
  sf: Record<string, number>;
}

const POINT_FATIGUE = 2;

export function volleyRequirements(ctx: Context, arrows: number): Requirement[] {
  const { actor, targets } = ctx;
  const [most, mostTargets] = [totalOf(actor, "arrows") || 1, Math.min(arrows, totalOf(actor, "splitTargets") || 1)];
  const arc = arcOf(grants(actor, ["splitTargets"])[0]?.power);
  const isInArc = targets.every((a) => targets.every((b) => degreesApart(actor, a, b) <= arc));
  return [
    need("uses", ctx, arrows <= most, "arrows", { most }),
    need("targets", ctx, targets.length <= mostTargets, "targets", { most: mostTargets }),
    need("targets", ctx, isInArc, "cone", { arc }),
  ];
}

/** The penalties for several arrows and several targets. Points are bought off the roll first. */
export function volley(ctx: Context, arrows: number, points: number): Volley {
  const { actor, targets } = ctx;
  const isSplit = Number(targets.length > 1);
  const hit = (arrows - 1) * totalOf(actor, "arrowHit") + isSplit * totalOf(actor, "splitHit");
  const sf = (arrows - 1) * totalOf(actor, "arrowSf") + isSplit * totalOf(actor, "splitSf");
  const bought = Math.min(points, hit + sf);
  const offHit = Math.min(bought, hit);
  addFatigue(ctx, actor, POINT_FATIGUE * bought);
  return {
    hit: { [term("arrows")]: -hit, [term("boughtOff")]: offHit },
    sf: { [term("arrows")]: sf, [term("boughtOff")]: offHit - bought },
  };
}
