// What is left of a card once it has settled: enough to draw it. Lines and changes name people by their place in
// `people`, since an unlinked token's UUID is longer than most lines.
import type { Line, Part } from "../engine/lines.ts";
import type { Change } from "../engine/state.ts";
import type { Person } from "./records.ts";

interface CardContent {
  people: readonly Person[];
  lines: readonly Line[];
  changes: readonly Change[];
}

const namesPerson = (key: string) => key === "who" || key === "secret";

const ON_THE_MAP: Change["group"][] = ["places", "traps", "doors"];

/**
 * Whether a card lists it as a price. A counter with no limit is only the rules' bookkeeping, and a change to the map is
 * marked as a cost only so that it is applied at once.
 */
export const isPrice = ({ kind, group, limit }: Change): boolean =>
  kind === "cost" && !ON_THE_MAP.includes(group) && (group !== "counters" || limit !== undefined);

/**
 * The participants that `told` mentions. A hidden one counts by name too, so that the name can be kept from players.
 */
export function peopleIn(people: readonly Person[], told: unknown): Person[] {
  const json = JSON.stringify(told);
  const has = (text: string) => json.includes(JSON.stringify(text));
  return people.filter(({ uuid, name, hidden }) => has(uuid) || (hidden && has(name)));
}

function shorten(list: readonly object[], people: readonly Person[]): object[] {
  const places = new Map<unknown, number>(people.map(({ uuid }, place) => [uuid, place]));
  const replacer = (key: string, value: unknown) => {
    if (key === "parts" && Array.isArray(value)) return value.map(({ id: _id, ...part }: Part) => part);
    return namesPerson(key) ? (places.get(value) ?? value) : value;
  };
  return JSON.parse(JSON.stringify(list, replacer)) as object[];
}

/** Gives a settled card's lines or changes their UUIDs back. */
export function withUuids(list: readonly unknown[], people: readonly Person[]): unknown[] {
  const reviver = (key: string, value: unknown) =>
    namesPerson(key) && typeof value === "number" ? people[value]?.uuid : value;
  return JSON.parse(JSON.stringify(list), reviver) as unknown[];
}

/** The fields that settling changes. */
export function settledFields(card: CardContent & Record<"actors" | "targets", readonly string[]>) {
  const changes = card.changes
    .filter((change) => change.kind === undefined || isPrice(change))
    .map(({ who, group, key, delta, kind, limit, effect }) => ({
      ...{ who, group, key, delta, kind, limit },
      effect: kind && effect && { label: effect.label },
    }));
  const lines = card.lines.map(({ slot: _slot, amendments: _amendments, ...line }) => line);
  const people = peopleIn(card.people, [card.actors, card.targets, lines, changes]).map(
    ({ uuid, name, hidden, statsHidden }) => ({ uuid, name, hidden, statsHidden }),
  );
  return {
    ...{ people, lines: shorten(lines, people), changes: shorten(changes, people) },
    ...{ action: "", encounter: "", stoodAt: 0, reach: 0, wantsTarget: false, retargets: false },
    ...{ log: [], additions: {}, awaits: [], offers: [], followUps: [] },
  };
}
