// Brings summoned creatures into a forecast's fight and takes them out again, as the map's upkeep does at the table.
import { freeSpot } from "../../../table/engine/geometry/room.ts";
import { endEffect } from "../conditions/effects.ts";
import { type Fighter, isGone, type TimedEffect } from "../fighter.ts";
import { type Battle, stands, takeStock, type Unit } from "../tactics/battle.ts";
import { tokenSize } from "../terms.ts";
import type { Place } from "./field.ts";

/** In one fight. It ends the line of a creature that summons its own kind. */
const MOST_IN_ALL = 50;

export class Reinforcements {
  readonly #battle: Battle;
  readonly #join: (place: Place) => Unit;
  /** The creatures of each summons that lasts, by its summoner's UUID and its serial. */
  readonly #bands = new Map<string, Unit[]>();
  #count = 0;

  /** `join` adds a fighter to the battle. */
  constructor(battle: Battle, join: (place: Place) => Unit) {
    this.#battle = battle;
    this.#join = join;
  }

  #call({ book: { summons }, body: origin, fighter: summoner }: Unit, what: string): Unit[] {
    const { map, units } = this.#battle;
    const book = summons.get(what);
    if (!book || !origin || this.#count >= MOST_IN_ALL) return [];
    const others = units.flatMap(({ fighter, body }) => (body && !isGone(fighter) ? body : []));
    const body = freeSpot(map, origin, { ...origin, ...tokenSize(book.fighter.size) }, others, origin);
    const unit = this.#join({ book, body, uuid: `${book.fighter.uuid}.${this.#count++}` });
    unit.fighter.active = summoner.active;
    return [unit];
  }

  /** A sustained summons is let go once all its creatures have fallen. */
  #release(summoner: Fighter, effect: TimedEffect, band: readonly Unit[]): void {
    if (effect.sustains && !band.some(stands)) endEffect(this.#battle.ctx, summoner, effect);
  }

  /** Follows the summoners' effects. */
  update(): void {
    const lasting: string[] = [];
    for (const unit of this.#battle.units) {
      if (unit.book.summons.size === 0) continue;
      for (const effect of unit.fighter.effects) {
        const { summons = [], serial } = effect.placed ?? {};
        if (summons.length === 0) continue;
        const mark = `${unit.fighter.uuid} ${serial}`;
        const band = this.#bands.get(mark) ?? summons.flatMap((what) => this.#call(unit, what));
        this.#bands.set(mark, band);
        this.#release(unit.fighter, effect, band);
        lasting.push(mark);
      }
    }
    for (const [mark, band] of this.#bands) {
      if (lasting.includes(mark)) continue;
      for (const { fighter } of band) [fighter.pools.wounds, fighter.effects] = [0, []];
      this.#bands.delete(mark);
      takeStock(this.#battle);
    }
  }
}
