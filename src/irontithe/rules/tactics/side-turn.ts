// A turn for several of one side, from plain JSON, so that a card can replay it and the GM's preview is the same rule.
import { PLAYED } from "../../../table/engine/encounter.ts";
import { uncleared } from "../../../table/engine/gate.ts";
import { type FrozenMap, thawMap } from "../../../table/engine/geometry/frozen-map.ts";
import { openField, type SceneMap } from "../../../table/engine/geometry/scene-map.ts";
import type { Computation } from "../../../table/engine/odds.ts";
import { note } from "../../../table/engine/run.ts";
import { writeCounter } from "../changes.ts";
import type { Context } from "../context.ts";
import { isHelpless } from "../fighter.ts";
import type { Battle, Piece, Ground, Unit } from "./battle.ts";
import type { Contender } from "./moves.ts";
import { blankPlaybook, type Playbook } from "./playbook.ts";
import type { MoveEstimate } from "./estimates.ts";
import { takeTurn } from "./turn.ts";

type Noted = Omit<MoveEstimate, "move"> & { move: string };

/** A playbook as a card keeps it. Moves are named by their ids, and foes by the place of their kind. */
export interface KindNotes extends Pick<Playbook, "brawls" | "range" | "spellAp"> {
  /** The UUIDs of those who are of it. */
  members: string[];
  kit: Omit<Contender, "fighter" | "count" | "bodies">;
  assaults: Noted[][];
  aids: Noted[];
}

export interface Order {
  who: string;
  target?: string;
  finish?: boolean;
  moved?: number;
}

export interface SideTurn extends Ground {
  /** In the order in which they act. */
  orders: Order[];
  kinds: KindNotes[];
  map?: FrozenMap;
  pieces: Piece[];
}

export function kindOf(book: Playbook, members: string[], all: readonly Playbook[]): KindNotes {
  const { brawls, range, spellAp, entrant } = book;
  const { weapons, spells, actions, stock, temper } = entrant;
  const noted = (estimates: MoveEstimate[] = []) => estimates.map((one) => ({ ...one, move: one.move.id }));
  const assaults = all.map((foe) => noted(book.assaults.get(foe)));
  return {
    members,
    brawls,
    range,
    spellAp,
    kit: { weapons, spells, actions, stock, temper },
    assaults,
    aids: noted(book.aids),
  };
}

const NO_KIT = { weapons: [], spells: [], actions: [], stock: {}, count: 1 };

function playbooksOf({ participants, house }: Context, kinds: readonly KindNotes[]): Map<string, Playbook> {
  const books = kinds.map(({ members, kit, brawls, range, spellAp }) => {
    const fighter = participants.find(({ uuid }) => members.includes(uuid));
    return fighter && { ...blankPlaybook({ ...kit, fighter, count: 1 }, house), brawls, range, spellAp };
  });
  const byMember = new Map<string, Playbook>();
  kinds.forEach(({ members, assaults, aids }, place) => {
    const book = books[place];
    if (!book) return;
    const estimates = (noted: Noted[] = []) =>
      noted.flatMap((one) => book.moves.filter(({ id }) => id === one.move).map((move) => ({ ...one, move })));
    book.aids = estimates(aids);
    books.forEach((foe, other) => foe && book.assaults.set(foe, estimates(assaults[other])));
    for (const member of members) byMember.set(member, book);
  });
  return byMember;
}

/** A card is replayed for each of its dice. One map for all those replays keeps what its searches have found. */
const maps = new WeakMap<SideTurn, SceneMap>();

function battleOf(given: Context, turn: SideTurn, watch: Battle["watch"]): Battle {
  const map = maps.get(turn) ?? (turn.map ? thawMap(turn.map) : openField());
  maps.set(turn, map);
  const bodies = turn.pieces.map((piece) => ({ ...piece }));
  // Each thing that anyone does is an action of its own, which the card's admission does not cover.
  const ctx = { ...uncleared(given), field: turn.map && { map, standing: bodies } };
  const books = playbooksOf(ctx, turn.kinds);
  const units = ctx.participants.map((fighter): Unit => {
    const book = books.get(fighter.uuid) ?? blankPlaybook({ ...NO_KIT, fighter }, ctx.house);
    fighter.bearings = undefined;
    return { fighter, book, stock: book.entrant.stock, body: bodies.find(({ who }) => who === fighter.uuid) };
  });
  return { ...turn, ctx, map, units, bodies, watch };
}

/** Pauses after each fighter. Returns whom each went for last, by their UUIDs. */
export function* playSideTurn(
  given: Context,
  turn: SideTurn,
  watch?: Battle["watch"],
): Computation<Map<string, string>> {
  const battle = battleOf(given, turn, watch);
  const { ctx, units } = battle;
  const unitOf = (uuid?: string) => units.find(({ fighter }) => fighter.uuid === uuid);
  const targets = new Map<string, string>();
  for (const { who, target, finish, moved } of turn.orders) {
    const unit = unitOf(who);
    if (!unit || isHelpless(unit.fighter)) continue;
    // A scope of its own keeps each fighter's dice its own when an earlier part of the card is amended.
    ctx.run.each([unit.fighter], (fighter) => {
      const drawn = ctx.run.lines?.length;
      writeCounter(ctx, fighter, PLAYED, 1, "cost");
      const last = takeTurn(battle, unit, { target: unitOf(target), finish, moved });
      if (last) targets.set(who, last.fighter.uuid);
      if (ctx.run.lines?.length === drawn) note(ctx.run, fighter, "IRONTITHE.Plan.Note.waits");
    });
    yield;
  }
  return targets;
}
