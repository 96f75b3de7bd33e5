// Turns a preview's lines into the dialog's toggles and its running formula.
import type { Action } from "../actions/action.ts";
import type { Previewed } from "../actions/requests.ts";
import type { Part, RollLine } from "../engine/lines.ts";
import { sum, sumOf } from "../engine/lists.ts";
import { localize, localizeLabel } from "../i18n.ts";
import { signed, describePart } from "../parts.ts";
import { actorAt, owns } from "../subjects.ts";

interface Row {
  /** Absent for a part that cannot be switched. */
  id?: string;
  label: string;
  worth: string;
  on: boolean;
  hint?: string;
}

export interface ModifierSection {
  title: string;
  formula: string;
  fixed: Row[];
  toggles: Row[];
}

/** Whether this user may know a participant's numbers. */
export function mayKnow({ people }: Action, uuid: string): boolean {
  const person = people.find((one) => one.uuid === uuid);
  return !(person?.statsHidden === true || person?.hidden === true) || owns(game.user, actorAt(uuid));
}

function formulaOf(lines: readonly RollLine[], parts: readonly Part[]): string {
  const [first] = lines;
  if (first?.counted) return localize("IRONTITHE.Dialog.Coins", { count: first.faces.length });
  const live = parts.filter(({ off }) => !off);
  const faces = lines.flatMap((line) => line.faces.filter(({ dropped }) => !dropped));
  const terms = [...Map.groupBy(faces, ({ sides }) => sides)].map(([sides, { length }]) => `${length}d${sides}`);
  const bonus = sumOf(live);
  const text = [terms.join(" + "), bonus ? signed(bonus).replace(/\d/, " $&") : ""]
    .join(" ")
    .trim()
    .replace(/^\+ /, "");
  const edge = Number(live.some((part) => part.edge === 1)) - Number(live.some((part) => part.edge === -1));
  return edge
    ? localize("IRONTITHE.Dialog.WithEdge", { sum: text, edge: describePart({ label: "", value: 0, edge }) })
    : text || "0";
}

/** The actors' own rolls, the first of each kind, each with the rolls that only add dice to it. */
function ownRolls({ action, lines }: Previewed): RollLine[][] {
  const groups: RollLine[][] = [];
  for (const line of lines) {
    if (line.type !== "roll" || !action.actors.includes(line.who)) continue;
    const group = groups.at(-1);
    const [first] = group ?? [];
    const promised = sum((first?.parts ?? []).map(({ off, dice = 0 }) => (off ? 0 : dice)));
    const adds =
      first?.label === line.label ? first.faces.some(({ dropped }) => dropped) : promised === line.faces.length;
    if (group && line.parts.length === 0 && adds) group.push(line);
    else groups.push([line]);
  }
  return groups.filter(([line], place) => groups.findIndex(([other]) => other?.label === line?.label) === place);
}

export function modifierSections(previewed: Previewed, explain: (id: string) => string | undefined): ModifierSection[] {
  const { action, lines } = previewed;
  const known = (parts: readonly Part[]) => parts.filter(({ secret }) => !secret || mayKnow(action, secret));
  const sections = new Map<string, ModifierSection>();
  const listed = new Map<string, { row: Row; titles: Set<string> }>();
  const list = (label: string, parts: readonly Part[], formula = "") => {
    const title = localizeLabel(label);
    const section = sections.get(title) ?? { title, formula, fixed: [], toggles: [] };
    sections.set(title, section);
    for (const part of parts) {
      const row = { id: part.id, label: localizeLabel(part.label), worth: describePart(part), on: !part.off };
      if (row.id === undefined) {
        section.fixed.push(row);
        continue;
      }
      const first = listed.get(row.id) ?? { row, titles: new Set<string>() };
      if (first.row === row) section.toggles.push(Object.assign(row, { hint: explain(row.id) }));
      else if (!first.titles.has(title))
        first.row.worth = localize("IRONTITHE.Dialog.AlsoWorth", { worth: first.row.worth, also: row.worth, title });
      first.titles.add(title);
      listed.set(row.id, first);
    }
  };
  const switchable = (parts: readonly Part[]) => known(parts).filter(({ id }) => id !== undefined);

  if (action.actors.length === 1) {
    for (const group of ownRolls(previewed)) {
      const parts = known(group.flatMap((line) => line.parts));
      list(group[0]?.label ?? "", parts, formulaOf(group, parts));
    }
  }
  for (const line of lines) {
    if (line.type === "amount") list(line.label, switchable(line.parts));
    if (!action.actors.includes(line.who)) continue;
    if (line.type === "roll") list(line.label, switchable(line.parts));
    else if (line.type === "choices") list("IRONTITHE.Dialog.Boosts", switchable(line.parts));
  }
  return [...sections.values()].filter(({ formula, toggles }) => formula !== "" || toggles.length > 0);
}
