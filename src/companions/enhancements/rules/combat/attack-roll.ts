import type { Context } from "../context.ts";
import { addFocus, d20, type Rolled } from "../dice.ts";
import type { Scene } from "../powers.ts";
import { term } from "../terms.ts";
import type { Blow } from "./blow.ts";
import { attackBonus } from "./weapons.ts";

/** Makes a further attack. A blow can lead to more blows, so strike.ts passes itself to the steps that follow one. */
export type Strike = (ctx: Context, blow: Blow) => boolean;

export function rollAttack(ctx: Context, { by: who, weapon, target, hit = {} }: Blow, scene: Scene): Rolled {
  const tally = attackBonus(who, weapon, scene);
  for (const [label, value] of Object.entries(hit)) tally.add(label, value);
  addFocus(ctx, who, tally, ["attack"]);
  return d20(ctx, who, "attack", term("attack"), tally, target);
}
