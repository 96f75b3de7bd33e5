// The traps and zones on a map, and what each fighter makes of them.
import { catcherOf, type Site } from "../../../table/engine/geometry/areas.ts";
import { overlap } from "../../../table/engine/geometry/distance.ts";
import type { Body } from "../../../table/engine/geometry/grid.ts";
import { areNear } from "../../../table/engine/geometry/routes.ts";
import { hasLineOfEffect } from "../../../table/engine/geometry/sight.ts";
import { entersAt } from "../../../table/engine/geometry/steps.ts";
import type { Patch } from "../../../table/engine/geometry/variants.ts";
import { isHostile } from "../abilities/nature.ts";
import { selectTargets } from "../abilities/perform.ts";
import { isFlying } from "../combat/movement.ts";
import { enterTrap, springsUnder } from "../combat/traps.ts";
import { linkTo } from "../conditions/effects.ts";
import { type Fighter, isGone, NOBODY } from "../fighter.ts";
import { feelZone, makerOf } from "../time/zones.ts";
import { attempt, type Battle, feetFrom, type SetTrap, takeStock, type Unit } from "./battle.ts";

const patchOf = ({ map: { grid } }: Battle, { uuid: name, spaces }: SetTrap): Patch => ({
  name,
  holds: (body) => spaces.some((space) => areNear(grid, body, space) && overlap(grid, body, space)),
});

/** Adds the zone that a fighter has just left on a site, if it has. */
export function noteZone(battle: Battle, maker: Fighter, site: Site): void {
  const { id = "", placed } = maker.effects.find((effect) => effect.placed?.site === site) ?? {};
  if (!placed?.zone) return;
  const zone = { tie: linkTo(maker, id), area: site.area, ability: placed.zone.ability, side: maker.side };
  battle.zones = [...(battle.zones ?? []), zone];
}

/** The zones that would harm a fighter. */
export const zonesAgainst = ({ map, zones = [] }: Battle, fighter: Fighter): Patch[] =>
  zones.flatMap(({ area, ability, side }) => {
    const maker = { ...fighter, uuid: NOBODY, side };
    const harms =
      (isHostile(ability) || ability.target === "enemies") &&
      selectTargets(maker, ability, [fighter]).includes(fighter);
    return harms ? { name: JSON.stringify(area), holds: catcherOf(map, area) } : [];
  });

/**
 * What a fighter keeps out of, apart from what it already stands in: `always`, or only `ifAble`. Foes know of every
 * trap, and the party of those that have been noticed.
 */
export function hazardsTo(battle: Battle, fighter: Fighter, body: Body): Record<"always" | "ifAble", Patch[]> {
  const known = isFlying(fighter)
    ? []
    : (battle.traps ?? []).filter(({ noticed }) => noticed || fighter.side !== "party");
  const trapsThat = (spring: boolean) =>
    known.filter(({ catches }) => springsUnder(fighter, catches) === spring).map((trap) => patchOf(battle, trap));
  const isOutside = ({ holds }: Patch) => !holds(body);
  return {
    always: trapsThat(true).filter(isOutside),
    ifAble: [...trapsThat(false), ...zonesAgainst(battle, fighter)].filter(isOutside),
  };
}

/** The ties of the zones that some steps enter. One whose maker takes no part is left to a card of its own. */
export function zonesAlong({ map, zones, ctx }: Battle, steps: readonly Body[]): string[] | undefined {
  return zones?.flatMap(({ tie, area }) =>
    makerOf(ctx, tie) && entersAt(steps, catcherOf(map, area)) >= 0 ? tie : [],
  );
}

export function crossZones(battle: Battle, fighter: Fighter, ties: readonly string[]): void {
  for (const tie of ties) attempt(() => feelZone(battle.ctx, fighter, tie, true));
  takeStock(battle);
}

/** The first trap that these steps would set off in a forecast, and at which step. */
export function trapAlong(battle: Battle, fighter: Fighter, steps: readonly Body[]): [SetTrap, number] | undefined {
  return battle.traps
    ?.filter(({ workings, catches }) => workings && springsUnder(fighter, catches))
    .map((trap): [SetTrap, number] => [trap, entersAt(steps, patchOf(battle, trap).holds)])
    .filter(([, step]) => step >= 0)
    .sort(([, a], [, b]) => a - b)[0];
}

/** `steps` end in the trap, where the mover now stands. */
export function meetTrap(battle: Battle, { fighter, body }: Unit, met: SetTrap, steps: Body[]): void {
  const { ctx, map, units, bodies, traps = [] } = battle;
  const { workings: trap } = met;
  if (!trap || !body) return;
  const near = units.filter((one) => one.body && !isGone(one.fighter) && hasLineOfEffect(map, body, one.body));
  const feet = near.map((one) => feetFrom(battle, body, one.body));
  const targets = near.map((one) => one.fighter);
  // The rule adds a body for the trap, which must not stay in the battle.
  const field = { map, standing: [...bodies] };
  const outcome = { noticed: false };
  attempt(
    () => (outcome.noticed = enterTrap({ ...ctx, field }, fighter, targets, { trap, steps, manner: "unaware", feet })),
  );
  const remains = outcome.noticed || trap.resets;
  battle.traps = traps.flatMap((one) => (one !== met ? one : remains ? { ...one, noticed: true } : []));
  takeStock(battle);
}
