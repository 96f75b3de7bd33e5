// One attack with one weapon, and the situation that it is made in.
import { counterOf, hasCondition } from "../../../../table/engine/state.ts";
import type { Context } from "../context.ts";
import type { Fighter, Spell, Weapon } from "../fighter.ts";
import { feetBetween, isFlanked } from "../ground.ts";
import { type Scene, tagsOf, totalOf } from "../powers.ts";
import type { Element } from "../terms.ts";
import { nowOf, stampOf, tickOf } from "../time.ts";
import { whyPassive } from "./defences.ts";
import { grudgeCounter } from "./harm.ts";
import { sceneWith } from "./weapons.ts";

export interface Blow {
  by: Fighter;
  weapon: Weapon;
  target?: Fighter;
  /** Circumstances that only the attacker can declare. With `front`, `flank` or `rear` the map is not asked. */
  tags?: readonly string[];
  on?: readonly string[];
  /** Further parts of the attack roll and of the damage, by label. */
  hit?: Record<string, number>;
  damage?: Record<string, number>;
  half?: boolean;
  arrows?: number;
  elements?: readonly Element[];
  /** A readied spell that it carries. */
  spell?: Spell;
  /** It answers another's attack, and so cannot be answered in turn. */
  counter?: boolean;
}

export type Aimed = Blow & { target: Fighter };

/** An attack on its way to a result. */
export interface Swing {
  blow: Aimed;
  scene: Scene;
  total: number;
  /** What was added to the die, which follow-up attacks use again. */
  bonus: number;
  critical: boolean;
}

export const POSITIONS = ["front", "flank", "rear"] as const;
const POINT_BLANK = 30;

const pointBlankRange = (who: Fighter): number => POINT_BLANK + totalOf(who, "pointBlank");

/** The tags that any attack on this target has, a spell's too. */
export function facing({ participants }: Context, by: Fighter, target: Fighter, counter = false): string[] {
  const now = nowOf(participants);
  const attacksNow = target.fighting && (tickOf(target) === now || stampOf(target, "attacked") === now);
  return tagsOf({
    sameTick: attacksNow && !counter,
    unsteady: hasCondition(target, "unsteady"),
    passive: whyPassive(target),
    opposed: by.faith !== "" && target.faith !== "" && by.faith !== target.faith,
    wronged: counterOf(by, grudgeCounter(target)) > 0,
  });
}

export function sceneOf(ctx: Context, { by, weapon, target, tags = [], on, counter }: Blow): Scene {
  const off = by === ctx.actor ? ctx.off : undefined;
  if (!target) return { ...sceneWith(by, weapon, tags), on, off };
  const isPlaced = POSITIONS.some((position) => tags.includes(position));
  const flank = !isPlaced && isFlanked(ctx.participants, by, target, totalOf(by, "flankSteps"), weapon.ranged === true);
  const pointBlank = weapon.ranged && (feetBetween(by, target) ?? Infinity) <= pointBlankRange(by);
  const all = [...tags, ...facing(ctx, by, target, counter), ...tagsOf({ flank, pointBlank })];
  return { ...sceneWith(by, weapon, all), other: target, on, off };
}
