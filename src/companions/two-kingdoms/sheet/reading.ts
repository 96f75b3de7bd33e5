// What the sheet's pages share.
import type { Part } from "../../../table/engine/lines.ts";
import type { Tally } from "../../../table/engine/modifiers.ts";
import { localize } from "../../../table/i18n.ts";
import { participantOf } from "../../../table/rulesets/pooled-participant.ts";
import type { TableActorSheet } from "../../../table/sheets/actor-sheet.ts";
import { explained, type Figure, type Row, type Section, sectionsUnder } from "../../../table/sheets/rows.ts";
import type { Hero } from "../rules/hero.ts";
import { coinsIn } from "../rules/pools.ts";
import { traitsOf } from "../traits.ts";

export const heroOn = ({ actor }: TableActorSheet): Hero =>
  participantOf<Hero>(traitsOf, { actor, token: actor.token });

export const section = sectionsUnder("IRONTITHE.TwoKingdoms.Section");
export const denseSection = (id: string, rows: Row[]): Section => section(id, rows, { dense: true });

export const figure = (id: string, text: string | number, parts: readonly Part[] | null): Figure =>
  explained(id, `IRONTITHE.TwoKingdoms.Figure.${id}`, text, parts);

/** A number that is simply typed on an item. */
export const typedFigure = (id: string, text: string | number): Figure => ({
  id,
  text,
  label: localize(`IRONTITHE.TwoKingdoms.Figure.${id}`),
});

export const coins = (pool: Tally): Figure => figure("coins", coinsIn(pool), pool.parts);

/** For a dense list, where a label on every row would be noise. */
export const unlabelledCoins = (pool: Tally): Figure => ({ ...coins(pool), label: undefined });
