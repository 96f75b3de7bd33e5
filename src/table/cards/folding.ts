// A card about a crowd would fill the chat log, so most of it is folded into a line for each outcome.
import { localize } from "../i18n.ts";
import { unnumbered } from "../tokens/likeness.ts";
import type { LineView } from "./line-view.ts";

export interface GroupView {
  who: string;
  name: string;
  /** False for the one who acts, whom the message's header names. */
  named: boolean;
  lines: LineView[];
}

interface Digest {
  /** The participants with this outcome. */
  names: string;
  gist: { text: string; isResult: boolean }[];
}

export type Block = GroupView | { digests: Digest[] };

const MOST_UNFOLDED = 8;

export const isLong = (groups: readonly GroupView[]): boolean => groups.length > MOST_UNFOLDED;

/** The text, with its count if that is more than one. */
export const several = (text: string, count: number): string =>
  count > 1 ? localize("IRONTITHE.Card.Several", { text, count }) : text;

/** Returns each text once, with its count if it was repeated. */
export const countRepeats = (texts: readonly string[]): string[] =>
  [...Map.groupBy(texts, (text) => text)].map(([text, { length }]) => several(text, length));

/** Several copies of a creature lose their numbers, so that they can be counted. A single one keeps its own. */
export const asCrowd = (names: readonly string[]): string[] =>
  [...Map.groupBy(names, unnumbered)].flatMap(([kind, all]) => (all.length > 1 ? all.map(() => kind) : all));

const namesOf = (groups: readonly GroupView[]) => countRepeats(asCrowd(groups.map(({ name }) => name))).join(", ");

const needsAttention = ({ buttons, mark }: LineView) => buttons.length > 0 || (mark && mark.progress !== "applied");

const gistOf = ({ lines }: GroupView): Digest["gist"] =>
  lines.flatMap(({ type, spoken: text }) => (text ? { text, isResult: type === "verdict" || type === "amount" } : []));

function digestsOf(groups: readonly GroupView[]): Digest[] {
  const alike = Map.groupBy(groups, (group) => JSON.stringify(gistOf(group)));
  return [...alike].map(([gist, all]) => ({ names: namesOf(all), gist: JSON.parse(gist) as Digest["gist"] }));
}

/** Nothing is gathered across a heading or a group that stays whole, so that an effect stays below its cause. */
export function foldGroups(groups: readonly GroupView[], isKept: (who: string) => boolean): Block[] {
  const blocks: (GroupView | GroupView[])[] = [];
  for (const group of groups) {
    const { who, named, lines } = group;
    const last = blocks.at(-1);
    if (!named || isKept(who) || lines.some(needsAttention)) blocks.push(group);
    else if (Array.isArray(last) && !lines.some(({ type }) => type === "heading")) last.push(group);
    else blocks.push([group]);
  }
  return blocks.map((block) => (Array.isArray(block) ? { digests: digestsOf(block) } : block));
}
