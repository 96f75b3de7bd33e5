// Floats damage, healing, misses and conditions over their tokens. It says only what this user may know.
import { actorModelOf } from "../actor-model.ts";
import type { HistoryEntry } from "../engine/entries.ts";
import { tolerate } from "../engine/input.ts";
import type { Change } from "../engine/state.ts";
import { historyOf } from "../history/receipts.ts";
import { localize, localizeLabel } from "../i18n.ts";
import { actorAt, uuidOf } from "../subjects.ts";
import { SYSTEM } from "../system.ts";
import { knownAmount } from "./line-view.ts";
import { type Card, isTrusted } from "./model.ts";
import { Viewer } from "./viewer.ts";
import { Accounts } from "../history/accounts.ts";
import { fold } from "../engine/fold.ts";

const COLOURS = { harm: 0xff7a70, help: 0x90e0a0, plain: 0xffffff };
/** Between the floats over one token, in milliseconds, so that they do not cover each other. */
const GAP = 600;

interface Float {
  who: string;
  text: string;
  tone: keyof typeof COLOURS;
}

function outcomesOf(viewer: Viewer): Float[] {
  const { lines, actors } = viewer.card.system;
  return lines.filter(viewer.seesLine).flatMap((line): Float | [] => {
    const { who } = line;
    if (line.type === "verdict" && !line.success && actors.length > 0 && !actors.includes(who))
      return { who, text: localizeLabel(line.label), tone: "plain" };
    if (line.type !== "amount") return [];
    const amount = knownAmount(viewer, line);
    const exact = amount === 0 ? "0" : `${line.harmful ? "−" : "+"}${amount}`;
    const text = viewer.knows(who) ? exact : localize("IRONTITHE.Card.FloatRolled", { amount });
    return { who, text, tone: line.harmful ? "harm" : "help" };
  });
}

function conditionsIn(changes: readonly Pick<Change, "who" | "group" | "key" | "delta" | "kind">[]): Float[] {
  return changes.flatMap(({ who, group, key, delta, kind }): Float | [] => {
    if (group !== "stacks" || kind !== undefined || delta === 0) return [];
    const name = [...CONFIG.statusEffects].find(({ id }) => id === key)?.name;
    return name ? { who, text: `${delta > 0 ? "+" : "−"} ${localizeLabel(name)}`, tone: "plain" } : [];
  });
}

export async function floatAt(point: { x: number; y: number }, text: string, tone: Float["tone"]): Promise<void> {
  const style = { fill: COLOURS[tone], fontSize: 32, stroke: 0, strokeThickness: 4, jitter: 0.25 };
  await canvas.interface?.createScrollingText(point, text, style);
}

function show({ who, text, tone }: Float): void {
  const actor = actorAt(who);
  for (const token of (canvas.ready && canvas.tokens?.placeables) || [])
    if (actor && token.actor === actor && token.visible && !token.document.isSecret)
      void floatAt(token.center, text, tone);
}

function showAll(all: readonly Float[]): void {
  for (const floats of Map.groupBy(all, ({ who }) => who).values())
    floats.forEach((one, place) => setTimeout(() => show(one), place * GAP));
}

/** A change that has no card, such as one by hand. Nothing was rolled, so a secret pool's change is not shown at all. */
async function floatQuiet(actor: Actor.Implementation, id: string): Promise<void> {
  const isSought = (entry: HistoryEntry) => entry.quiet && entry.id === id;
  const [model, who] = [actorModelOf(actor), uuidOf(actor)];
  if (!model || !historyOf(actor)?.entries.some(isSought) || actor.getActiveTokens().length === 0) return;
  const account = (await Accounts.load([actor])).of(actor);
  const place = account?.entries.findLastIndex(isSought) ?? -1;
  if (!account || place < 0) return;
  // An entry that sets a number does not say by how much, and one that adds may have met a limit.
  const stateAfter = (count: number) => fold(account.checkpoint, account.entries.slice(0, count), account.rules).state;
  const [before, after] = [stateAfter(place), stateAfter(place + 1)];
  const change = (group: "pools" | "stacks", key: string) => (after[group][key] ?? 0) - (before[group][key] ?? 0);
  const health = actor.isOwner || !model.statsHidden ? model.vitality?.key : undefined;
  const delta = health ? change("pools", health) : 0;
  const amount: Float = { who, text: `${delta < 0 ? "−" : "+"}${Math.abs(delta)}`, tone: delta < 0 ? "harm" : "help" };
  const conditions = Object.keys({ ...before.stacks, ...after.stacks });
  showAll([
    ...(delta === 0 ? [] : [amount]),
    ...conditionsIn(conditions.map((key) => ({ who, group: "stacks", key, delta: change("stacks", key) }))),
  ]);
}

const floated = new WeakMap<Card, string[]>();

/** An amended card floats only what is new. */
function floatResults(card: Card): void {
  if (card.system.status === "undone") floated.delete(card);
  if (card.system.status !== "applied" || !card.visible || !card.isContentVisible || !isTrusted(card)) return;
  const viewer = new Viewer(card);
  const all = [...outcomesOf(viewer), ...conditionsIn(card.system.changes.filter(({ who }) => viewer.sees(who)))];
  const news = all.filter((one) => !floated.get(card)?.includes(JSON.stringify(one)));
  floated.set(
    card,
    all.map((one) => JSON.stringify(one)),
  );
  showAll(news);
}

/** Floats what a card has done, or what the action with this id has done to an actor without one. */
export async function floatNews(source: Card | Actor.Implementation, id = ""): Promise<void> {
  if (!game.settings.get(SYSTEM, "floats")) return;
  if (source instanceof Actor) await floatQuiet(source, id);
  else tolerate(() => floatResults(source));
}
