// What the sheet's pages share.
import type { Tally } from "../../../table/engine/modifiers.ts";
import type { Slots } from "../../../table/engine/text.ts";
import { localize } from "../../../table/i18n.ts";
import { signed } from "../../../table/parts.ts";
import type { TableActorSheet } from "../../../table/sheets/actor-sheet.ts";
import { buttonsUnder, explained, type Figure, type Row, sectionsUnder } from "../../../table/sheets/rows.ts";
import { subjectOf } from "../../../table/subjects.ts";
import { bondsOf } from "../actions.ts";
import { iconFor } from "../icons.ts";
import { markBonds } from "../rules/context.ts";
import type { Fighter } from "../rules/fighter.ts";
import { markAway } from "../rules/ground.ts";
import { term } from "../rules/terms.ts";
import { fighterFor, fighterOf } from "../traits.ts";

export const sheetText = (key: string, slots?: Slots): string => localize(`IRONTITHE.Enhancements.Sheet.${key}`, slots);

/** The sheet's actor, with what it gets from a familiar or master nearby. */
export function sheetFighter({ actor, playable }: TableActorSheet): Fighter {
  if (!playable) return fighterFor(actor);
  const self = subjectOf(actor);
  const who = fighterOf(self, self);
  const bonds = bondsOf(self).map((bond) => fighterOf(bond, self));
  markAway({ actor: who, participants: bonds, targets: [] });
  markBonds([who, ...bonds]);
  return who;
}

export const figure = (id: string, text: string | number, more: Partial<Figure> = {}): Figure => ({
  id,
  label: localize(term(id)),
  text,
  ...more,
});

export const totalled = (id: string, { total, parts }: Tally, isBonus = false): Figure =>
  explained(id, term(id), isBonus ? signed(total) : total, parts);

export const section = sectionsUnder("IRONTITHE.Enhancements.Sheet");

export const button = buttonsUnder("IRONTITHE.Enhancements.Sheet");

export const actionRow = (kind: string, more: Partial<Row> = {}): Row => ({
  key: kind,
  name: localize(`IRONTITHE.Enhancements.Action.${kind}`),
  img: iconFor(kind),
  use: { kind, what: "" },
  ...more,
});
