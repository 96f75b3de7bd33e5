// Where everyone stands as a forecast's fights begin: on the real map, or on a plain field.
import { overlap } from "../../../table/engine/geometry/distance.ts";
import { type Body, PLAIN_GRID } from "../../../table/engine/geometry/grid.ts";
import { routesFrom } from "../../../table/engine/geometry/paths.ts";
import { openField, type SceneMap } from "../../../table/engine/geometry/scene-map.ts";
import type { Ground } from "../tactics/battle.ts";
import type { Playbook } from "../tactics/playbook.ts";
import { type Side, SIDES, tokenSize } from "../terms.ts";

export interface Place {
  book: Playbook;
  uuid: string;
  body: Body;
}

export interface Deployment extends Ground, Record<Side, Place[]> {
  map: SceneMap;
}

type Books = Record<Side, readonly Playbook[]>;

/** In squares: between the two front lines, from a front line to the line behind it, and round the edge. */
const NO_MANS_LAND = 5;
const BEHIND = 2;
const MARGIN = 4;
const MOST_ABREAST = 10;
/** In feet: how far from its side's tokens one without a token may be put. */
const MUSTER = 120;

const copiesOf = (books: readonly Playbook[]) =>
  books.flatMap((book) =>
    Array.from({ length: book.entrant.count }, (_, copy) => ({ book, copy, uuid: `${book.fighter.uuid}.${copy}` })),
  );

/** One side in squares, facing left from 0: those who fight hand to hand in front, with a square between neighbours. */
function formUp(books: readonly Playbook[]) {
  const all = copiesOf(books);
  const lines = [true, false].flatMap((brawls) => {
    const alike = all.filter(({ book }) => book.brawls === brawls);
    const length = Math.ceil(alike.length / MOST_ABREAST);
    return Array.from({ length }, (_, line) => alike.slice(line * MOST_ABREAST, (line + 1) * MOST_ABREAST));
  });
  let depth = 0;
  return lines.flatMap((line) => {
    const sized = line.map(({ book, uuid }) => ({ book, uuid, ...tokenSize(book.fighter.size), depth, across: 0 }));
    let across = -Math.floor(sized.reduce((sum, { width }) => sum + width + 1, -1) / 2);
    for (const one of sized) [one.across, across] = [across, across + one.width + 1];
    depth += Math.max(...sized.map(({ width }) => width)) + BEHIND;
    return sized;
  });
}

/** The front lines are 30 ft apart, and the field ends 20 ft beyond everyone. */
export function onPlainField(books: Books): Deployment {
  const { size } = PLAIN_GRID;
  const [party = [], adversaries = []] = SIDES.map((side) =>
    formUp(books[side]).map(({ book, uuid, width, height, depth, across }): Place => {
      const x = side === "party" ? -depth - width / 2 : NO_MANS_LAND + depth + width / 2;
      return { book, uuid, body: { x: x * size, y: (across + height / 2) * size, elevation: 0, width, height } };
    }),
  );
  const edges = (axis: "x" | "y") =>
    [...party, ...adversaries].flatMap(({ body }) =>
      [-1, 1].map((way) => body[axis] + way * (body.width / 2 + MARGIN) * size),
    );
  const [xs, ys] = [edges("x"), edges("y")];
  const bounds = { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
  return { map: { ...openField(), bounds }, party, adversaries };
}

/** Those without a token take the free places nearest to their side's first. Gives nothing if a side has no token. */
export function onRealMap(books: Books, site: Ground & { map: SceneMap }): Deployment | undefined {
  const { map } = site;
  const tokensOf = (side: Side) => books[side].flatMap(({ entrant }) => entrant.bodies?.slice(0, entrant.count) ?? []);
  const taken = SIDES.flatMap(tokensOf);
  const [party, adversaries] = SIDES.map((side) => {
    const [first] = tokensOf(side);
    if (!first) return undefined;
    const musterFor = ({ fighter }: Playbook): Body => {
      const { width, height } = tokenSize(fighter.size);
      const shift = ((width - first.width) * map.grid.size) / 2;
      const start = { ...first, x: first.x + shift, y: first.y + shift, width, height };
      const isFree = (place: Body) => !taken.some((other) => overlap(map.grid, place, other));
      const body = routesFrom(map, start, { allowance: MUSTER }).find(({ to }) => isFree(to))?.to ?? start;
      taken.push(body);
      return body;
    };
    return copiesOf(books[side]).map(({ book, copy, uuid }) => ({
      book,
      uuid,
      body: book.entrant.bodies?.[copy] ?? musterFor(book),
    }));
  });
  return party && adversaries && { ...site, party, adversaries };
}
