// Whom a fighter knows of, and whom it would rather go for.
import { coverBetween } from "../../../table/engine/geometry/routes.ts";
import { canTarget } from "../combat/hiding.ts";
import { MELEE_REACH } from "../combat/weapons.ts";
import { woundsOf } from "../fighter.ts";
import { type Battle, feetFrom, isUnlit, stands, type Unit } from "./battle.ts";
import type { Legs } from "./legs.ts";

const hasLineTo = ({ map }: Battle, { body: from }: Unit, { body: to }: Unit) =>
  !from || !to || coverBetween(map, from, to) !== "full";

const sees = (battle: Battle, viewer: Unit, other: Unit) =>
  hasLineTo(battle, viewer, other) && !(viewer.body && other.body && isUnlit(battle, viewer.body, other.body));

/** The foes on their feet that it can see, or that a friend with no wall between can see and point out. None is Hidden from it. */
export function knownFoes(battle: Battle, self: Unit): Unit[] {
  const { units, seeking } = battle;
  const { fighter } = self;
  const foes = units.filter(
    (one) => one.fighter.side !== fighter.side && stands(one) && canTarget(fighter, one.fighter),
  );
  if (seeking) return foes;
  let lookouts: Unit[] | undefined;
  return foes.filter((foe) => {
    if (sees(battle, self, foe)) return true;
    lookouts ??= units.filter(
      (one) => one.fighter.side === fighter.side && stands(one) && hasLineTo(battle, self, one),
    );
    return lookouts.some((friend) => sees(battle, friend, foe));
  });
}

/** Ranks any foe that it can get at before any that it cannot. */
const OUT_OF_REACH = 1e6;

/** Its first choice first. Between equals, each of a side starts from a different one, so that they spread out. */
export function rankFoes(battle: Battle, self: Unit, foes: readonly Unit[], legs: Legs): Unit[] {
  const { temper, range, brawls } = self.book;
  const start = battle.units.indexOf(self);
  const ranked = foes.map((foe, place) => ({
    foe,
    rank: feetFrom(battle, self.body, foe.body),
    order: (place + start) % foes.length,
  }));
  if (temper === "weakest") {
    // Nobody turns their back on a melee for an easier kill.
    const isEngaged = brawls && ranked.some(({ rank }) => rank <= MELEE_REACH);
    const within = range + (isEngaged ? 0 : legs.left());
    for (const one of ranked) one.rank = one.rank <= within ? woundsOf(one.foe.fighter) : OUT_OF_REACH + one.rank;
  }
  return ranked.sort((a, b) => a.rank - b.rank || a.order - b.order).map(({ foe }) => foe);
}
