// The text that a user pastes into a bug report. It is public, so it holds nothing of their world.
import { localize } from "../i18n.ts";
import { SYSTEM } from "../system.ts";

export interface Result {
  name: string;
  passed: boolean;
  /** It could not be judged here, which is not a failure. */
  skipped: boolean;
  detail: string;
}

export interface Outcome {
  passed: boolean;
  checks: Result[];
  report: string;
}

const LONGEST_FAULT = 300;

function worldNames(): string[] {
  const { users, actors, items, scenes, journal, macros, tables } = game;
  const named: { name: string | null }[] = [
    ...[users, actors, items, scenes, journal, macros, tables].flatMap(({ contents }) => [...contents]),
    ...actors.contents.flatMap((actor) => [actor.prototypeToken, ...actor.items, ...actor.effects]),
    ...scenes.contents.flatMap(({ tokens }) => tokens.contents),
  ];
  return [...new Set([game.world.title, game.world.id, ...named.map(({ name }) => name ?? "")])].filter(Boolean);
}

/** Takes the server's address and the world's names out of an error's words. */
export function anonymous(text: string): string {
  const bare = text.replace(/https?:\/\/\S*?\/(?=(systems|modules|scripts)\/)|https?:\/\/\S+/g, "");
  return worldNames()
    .filter((name) => bare.includes(name))
    .sort((a, b) => b.length - a.length)
    .map((name) => new RegExp(`(?<![a-z\\d])${name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")}(?![a-z\\d])`, "gi"))
    .reduce((words, name) => words.replace(name, "…"), bare);
}

/** A fault's first line without the values that it quotes, and the first place in our code that it passed through. */
export function gist(fault: string): string {
  const [first = ""] = fault.split("\n");
  const place = new RegExp(`systems/${SYSTEM}/[^\\s)]+`).exec(fault)?.[0];
  return first.replace(/"[^"]*"|“[^”]*”/g, '"…"').slice(0, LONGEST_FAULT) + (place ? ` (${place})` : "");
}

export const stateOf = ({ passed, skipped }: Result) => (skipped ? "skipped" : passed ? "passed" : "failed");

export function resultSummary(checks: readonly Result[]): string {
  const count = (state: string) => checks.filter((check) => stateOf(check) === state).length;
  return localize("IRONTITHE.SelfTest.summary", {
    passed: count("passed"),
    failed: count("failed"),
    skipped: count("skipped"),
  });
}

function lineOf(check: Result): string {
  const line = `[${localize(`IRONTITHE.SelfTest.State.${stateOf(check)}`)}] ${check.name}`;
  return check.detail ? `${line}: ${check.detail.replaceAll("\n", "\n    ")}` : line;
}

export function reportOf(checks: readonly Result[]): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  const heading = localize("IRONTITHE.SelfTest.heading", {
    system: game.system.version,
    foundry: game.version,
    browser: navigator.userAgent,
    language: game.i18n.lang,
    modules: modules.join(", ") || localize("IRONTITHE.SelfTest.none"),
  });
  return [heading, resultSummary(checks), "", ...checks.map(lineOf)].join("\n");
}
