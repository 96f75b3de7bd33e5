// What the forecast's window draws.
import { percent } from "../../../table/engine/odds.ts";
import { searchable } from "../../../table/engine/search.ts";
import { localize } from "../../../table/i18n.ts";
import { signed } from "../../../table/parts.ts";
import { uuidOf } from "../../../table/subjects.ts";
import { ROUND_LIMIT } from "../../rules/forecast/fight.ts";
import { VERDICTS, type WantedVerdict } from "../../rules/forecast/fitting.ts";
import { wordLabel } from "../../sheets/item/vocabulary.ts";
import type { Suggestion } from "./build.ts";
import type { Report } from "./call.ts";
import type { Member } from "./roster.ts";

const MATCHES = 6;
/** The chart of rounds has at most this many columns; the last takes all the longer fights. */
const COLUMNS = 10;
const OUTCOMES = ["win", "draw", "loss"] as const;
const TACTICS = ["targets", "moves", "care", "reactions", "movement", "field"];
const OMISSIONS = ["map", "fiction", "favour", "morale", "aftermath"];

interface Listed {
  uuid: string | null;
  name?: string;
  type?: string;
}

/** Actors whose names hold these letters: the world's first, then each compendium's. */
export function matchesFor(typed = ""): object[] {
  const wanted = searchable(typed);
  if (!wanted) return [];
  const packs = game.packs.filter(({ documentName }) => documentName === "Actor");
  const shelves: [string, Iterable<unknown>][] = [
    [localize("IRONTITHE.Forecast.World"), game.actors],
    ...packs.map(({ title, index }): [string, Iterable<unknown>] => [title, index]),
  ];
  const found = [];
  for (const [source, shelf] of shelves) {
    for (const entry of shelf as Iterable<Listed>) {
      const { name = "", type = "" } = entry;
      if (!["character", "creature"].includes(type) || !searchable(name).includes(wanted)) continue;
      if (found.push({ uuid: uuidOf(entry), name, source }) === MATCHES) return found;
    }
  }
  return found;
}

/** A chance as words and as a bar. One that is rare is not rounded to never, nor the reverse. */
function shown(chance: number): { text: string; fill: number } {
  const [fill, whole] = [Math.round(chance * 100), percent(chance)];
  const sign = whole === 1 && chance < 0.01 ? "<" : whole === 99 && chance > 0.99 ? ">" : "";
  return { fill, text: `${sign}${whole}%` };
}

function columnsOf(lengths: readonly number[]): object[] {
  const first = lengths.findIndex((chance) => chance > 0);
  const chances = lengths.slice(first, first + COLUMNS - 1);
  const longer = lengths.slice(first + chances.length);
  if (longer.length > 0) chances.push(longer.reduce((sum, chance) => sum + chance));
  return chances.map((chance, place) => ({
    label: `${first + place + 1}${place === COLUMNS - 1 && longer.length > 1 ? "+" : ""}`,
    chance: shown(chance),
    height: Math.round((100 * chance) / Math.max(...chances)),
  }));
}

export function reportView(report: Report): object {
  const { verdict, fights, party, skipped } = report;
  const rounds = report.rounds.toLocaleString(game.i18n.lang, { maximumFractionDigits: 1 });
  return {
    verdict: localize(`IRONTITHE.Forecast.Verdict.${verdict}`),
    advice: localize(`IRONTITHE.Forecast.Advice.${verdict}`, { limit: ROUND_LIMIT }),
    summary: localize("IRONTITHE.Forecast.Summary", {
      fights: fights.toLocaleString(game.i18n.lang),
      win: shown(report.win).text,
      collapse: shown(report.collapse).text,
      death: shown(report.death).text,
    }),
    where: localize(`IRONTITHE.Forecast.Where.${report.mapped ? "map" : "field"}`),
    outcomes: OUTCOMES.filter((id) => id !== "draw" || report.draw > 0).map((id) => ({
      id,
      label: localize(`IRONTITHE.Forecast.Outcome.${id}`),
      chance: shown(report[id]),
    })),
    length: localize("IRONTITHE.Forecast.Length", { rounds }),
    columns: columnsOf(report.lengths),
    party: party.map(({ name, count, collapse, death }) => ({
      name: count > 1 ? localize("IRONTITHE.Forecast.Each", { name, count }) : name,
      chances: [collapse, death].map(shown),
    })),
    skipped,
  };
}

export const stepView = (step: number): object => ({ text: step === 0 ? "" : signed(step) });

/** The controls that build an encounter. Any of the present foes can be included. */
export function musterView(
  verdict: WantedVerdict,
  traits: readonly string[],
  foes: readonly Member[],
  entered: Partial<Record<string, string>>,
): object {
  const verdictName = (id: string) => localize(`IRONTITHE.Forecast.Verdict.${id}`);
  const blank = (id: string) => ["", localize(`IRONTITHE.Muster.Blank.${id}`)];
  const choices = {
    verdict: VERDICTS.map((id) => [id, verdictName(id)]),
    trait: [blank("trait"), ...traits.toSorted().map((id) => [id, wordLabel(id)])],
    include: [blank("include"), ...foes.map(({ actor }) => [uuidOf(actor), actor.name])],
  };
  const chosen: typeof entered = { ...entered, "muster.verdict": verdict };
  return {
    make: localize("IRONTITHE.Muster.Make", { verdict: verdictName(verdict) }),
    selects: Object.entries(choices).map(([id, options]) => ({
      name: `muster.${id}`,
      label: localize(`IRONTITHE.Muster.Field.${id}`),
      options: options.map(([value, label]) => ({ value, label, selected: value === chosen[`muster.${id}`] })),
    })),
  };
}

export const suggestionView = ({ adversaries, forecast }: Suggestion, key: number): object => ({
  key,
  img: adversaries[0]?.actor.img,
  names: adversaries
    .map(({ actor: { name }, count }) => (count > 1 ? localize("IRONTITHE.Muster.Several", { name, count }) : name))
    .join(", "),
  odds: localize("IRONTITHE.Muster.Odds", {
    verdict: localize(`IRONTITHE.Forecast.Verdict.${forecast.verdict}`),
    win: shown(forecast.win).text,
    collapse: shown(forecast.collapse).text,
  }),
});

export const notesView = (): object[] => [
  {
    title: localize("IRONTITHE.Forecast.Tactics"),
    lines: TACTICS.map((id) => localize(`IRONTITHE.Forecast.Tactic.${id}`)),
  },
  {
    title: localize("IRONTITHE.Forecast.Omissions"),
    lines: OMISSIONS.map((id) => localize(`IRONTITHE.Forecast.Omission.${id}`)),
  },
];
