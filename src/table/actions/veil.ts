// Keeps hidden creatures out of what players see and wait for. See "Secrets" in docs/contributing/cards.md.
import type { Person } from "../cards/records.ts";
import type { Line } from "../engine/lines.ts";
import { answererOf, type LogEntry, type Replayed } from "../engine/replay.ts";
import { isRuling } from "../engine/rulings.ts";
import { actorAt } from "../subjects.ts";

export interface Veil {
  /** The UUIDs of those who are put no question. They pass, unless the GM answers for them afterwards. */
  unasked: string[];
  /** A player acts, so the action is played without the unasked, and once more for their share alone. */
  apart: boolean;
}

const isPlayers = (uuid: string) => actorAt(uuid)?.hasPlayerOwner === true;

/** Hidden creatures are unasked. When they act out of the players' sight, the players' characters are. */
export function veilOver(
  people: readonly Person[],
  actors: string[],
  targets: string[],
  user: User.Implementation,
): Veil | undefined {
  const hidden = people.flatMap(({ uuid, hidden: isHidden }) => (isHidden && !isPlayers(uuid) ? uuid : []));
  const isOffstage = actors.length > 0 && actors.every((uuid) => hidden.includes(uuid)) && !targets.some(isPlayers);
  const unasked = isOffstage
    ? people.map(({ uuid }) => uuid).filter(isPlayers)
    : hidden.filter((uuid) => !actors.includes(uuid));
  return unasked.length > 0 ? { unasked, apart: !user.isGM } : undefined;
}

/** Those who are played apart. One for whom the GM has answered has joined the action. */
export function apartIn({ veil, log }: { veil?: Veil; log: readonly LogEntry[] }): string[] {
  if (!veil?.apart) return [];
  const joined = log.flatMap(({ key, answer }) => (answer === undefined || isRuling(key) ? [] : answererOf(key)));
  return veil.unasked.filter((uuid) => !joined.includes(uuid));
}

/** Adds the share of those who were played apart, from the play of the `whole`, to the play that players have `seen`. */
export function withShare(seen: Replayed, whole: Replayed, apart: readonly string[]): Replayed {
  const shown = seen.lines.map((line) => JSON.stringify(line));
  const lines = whole.lines.flatMap((line): Line | [] => {
    if (apart.includes(line.who)) return line;
    const place = shown.indexOf(JSON.stringify(line));
    if (place >= 0) shown.splice(place, 1);
    return place < 0 && line.type === "roll" ? { ...line, slot: undefined, amendments: undefined, gm: true } : [];
  });
  return {
    ...seen,
    success: whole.needs.length > 0 ? undefined : seen.success,
    needs: whole.needs.map((need) => ({ ...need, gm: true })),
    lines: [...seen.lines, ...lines],
    changes: [...seen.changes, ...whole.changes.filter(({ who }) => apart.includes(who))],
  };
}
