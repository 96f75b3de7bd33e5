// A card's note of a Collapse, a death or a spell ending follows its actors' folds, whatever its rule foresaw.
import { isSameJson } from "../engine/json.ts";
import type { Line } from "../engine/lines.ts";
import type { Text } from "../engine/text.ts";
import { readFact } from "./facts.ts";
import { type Card, isTrusted } from "./model.ts";
import { historyAt, standInFor } from "./stand-in.ts";

/** What followed from the card for one actor. Undefined if that can no longer be told. */
function notesOn({ id, system }: Card, who: string): Text[] | undefined {
  const { entries = [], prunedAt = 0 } = historyAt(who) ?? {};
  const own = entries.filter((entry) => entry.id === id);
  if (own.length === 0 && (system.at <= prunedAt || !standInFor(who))) return undefined;
  return own.flatMap(({ notes }) => (Array.isArray(notes) ? notes : []));
}

/** Keeps each foreseen note of `who` that is among `notes`, and puts the other notes after their last line. */
function withNotes(lines: readonly Line[], who: string, notes: readonly Text[]): Line[] {
  const due = [...notes];
  const kept = lines.filter((line) => {
    if (line.who !== who || line.type !== "note" || !line.derived) return true;
    const place = due.findIndex((text) => isSameJson(text, line.text));
    return place >= 0 && due.splice(place, 1).length > 0;
  });
  const end = kept.findLastIndex((line) => line.who === who) + 1 || kept.length;
  return kept.toSpliced(end, 0, ...due.map((text): Line => ({ type: "note", who, text, derived: true })));
}

/** Until a card has been applied, its own forecast is all that there is. */
export function followedLines(card: Card): readonly Line[] {
  const { id, system } = card;
  if ((system.status !== "applied" && system.status !== "undone") || !isTrusted(card)) return system.lines;
  return system.people.reduce<readonly Line[]>((lines, { uuid }) => {
    const notes = notesOn(card, uuid);
    const drawn = JSON.stringify(notes ?? null);
    readFact(id, `notes ${id} ${uuid} ${drawn}`, () => JSON.stringify(notesOn(card, uuid) ?? null) === drawn);
    return notes ? withNotes(lines, uuid, notes) : lines;
  }, system.lines);
}
