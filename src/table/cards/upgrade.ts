// A card of an older format cannot be replayed by today's rules, so it settles as it loads.
import { type Fields, isFields, parseJson, tolerate } from "../engine/input.ts";
import { settledFields } from "./settled.ts";

const recordsIn = (list: unknown) => (Array.isArray(list) ? list.filter(isFields) : []);

/** Format 1 kept the log inside the action, and had other names for two things. */
function fromFormat1(source: Fields): void {
  const people = recordsIn(source.people).map(({ guarded, ...person }) => ({ statsHidden: guarded, ...person }));
  const changes = recordsIn(source.changes).map((one) => (one.group === "marks" ? { ...one, group: "counters" } : one));
  // Format 1 stored the toggles that were never on, too.
  const intent = recordsIn([parseJson(String(source.action))])[0]?.intent;
  const off = recordsIn([intent]).flatMap(({ options }) => (isFields(options) ? options.off : []));
  const isDrawn = (part: Fields) => part.off !== true || off.includes(part.id);
  const drawn = (key: string, value: unknown) =>
    key === "parts" || key === "sources" ? recordsIn(value).filter(isDrawn) : value;
  const lines: unknown = JSON.parse(JSON.stringify(recordsIn(source.lines), drawn));
  Object.assign(source, { people, changes, lines });
}

/** Changes a whole stored card in place. */
export function upgradeCard(source: Fields): void {
  if (source.action === "") return;
  if (source.format === 1) fromFormat1(source);
  // Its shape is whatever its author wrote, and one that cannot be read keeps its title alone.
  const settled =
    tolerate(() => settledFields(source as Fields & Parameters<typeof settledFields>[0])) ??
    settledFields({ people: [], lines: [], changes: [], actors: [], targets: [] });
  const isFinished = source.status === "applied" || source.status === "undone";
  const outcome = source.outcome === "pending" ? "failure" : source.outcome;
  Object.assign(source, settled, isFinished ? {} : { status: "closed", outcome });
}
