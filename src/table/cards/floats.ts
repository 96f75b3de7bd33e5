// Floats damage, healing, misses and conditions over their tokens. It says only what this user may know.
import { actorModelOf } from "../actor-model.ts";
import type { HistoryEntry } from "../engine/entries.ts";
import { tolerate } from "../engine/input.ts";
import { historyOf } from "../history/receipts.ts";
import { localize, localizeLabel } from "../i18n.ts";
import { actorAt, uuidOf } from "../subjects.ts";
import { SYSTEM } from "../system.ts";
import { knownAmount } from "./line-view.ts";
import { asCard, type Card, isTrusted } from "./model.ts";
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

function conditionFloat(who: string, key: string, delta: number): Float | [] {
  const name = delta === 0 ? undefined : [...CONFIG.statusEffects].find(({ id }) => id === key)?.name;
  return name ? { who, text: `${delta > 0 ? "+" : "−"} ${localizeLabel(name)}`, tone: "plain" } : [];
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

/** By actor. The first of each is in the air. */
const queues = new Map<string, Float[]>();

function showNext(who: string): void {
  const queue = queues.get(who) ?? [];
  if (!queue[0]) return void queues.delete(who);
  show(queue[0]);
  setTimeout(() => {
    queue.shift();
    showNext(who);
  }, GAP);
}

function showAll(all: readonly Float[]): void {
  for (const one of all) {
    const queue = queues.get(one.who);
    queues.set(one.who, queue ?? [one]);
    if (queue) queue.push(one);
    else showNext(one.who);
  }
}

/** What each card has floated: of its lines under "", and of each actor's conditions under its UUID. */
const floated = new WeakMap<Card, Map<string, string[]>>();

/** An amended card floats only what is new. */
function showNew(card: Card, part: string, all: readonly Float[]): void {
  const parts = floated.get(card) ?? new Map<string, string[]>();
  showAll(all.filter((one) => !parts.get(part)?.includes(JSON.stringify(one))));
  const texts = all.map((one) => JSON.stringify(one));
  floated.set(card, parts.set(part, texts));
}

const isReadable = (card: Card) => card.visible && card.isContentVisible && isTrusted(card);

/** Costs and the passing of time are not news. */
const isNews = ({ quiet, postings }: HistoryEntry) =>
  quiet ?? postings.some(({ kind, group }) => kind === undefined && group !== "counters");

/** The history is asked, since a card lists neither what followed from it, such as a Collapse, nor any limit that it met. */
async function statesAround(actor: Actor.Implementation, id: string) {
  const isSought = (entry: HistoryEntry) => entry.id === id && isNews(entry);
  if (!historyOf(actor)?.entries.some(isSought) || actor.getActiveTokens().length === 0) return undefined;
  const account = (await Accounts.load([actor])).of(actor);
  const place = account?.entries.findLastIndex(isSought) ?? -1;
  if (!account || place < 0) return undefined;
  const stateAfter = (count: number) => fold(account.checkpoint, account.entries.slice(0, count), account.rules).state;
  return { before: stateAfter(place), after: stateAfter(place + 1), quiet: account.entries[place]?.quiet };
}

/** An action's conditions, and for one without a card its harm too. Nothing was rolled then, so a secret pool's is not shown. */
async function floatChanges(actor: Actor.Implementation, id: string): Promise<void> {
  const [model, who, states] = [actorModelOf(actor), uuidOf(actor), await statesAround(actor, id)];
  if (!model || !states) return;
  const { before, after, quiet } = states;
  const change = (group: "pools" | "stacks", key: string) => (after[group][key] ?? 0) - (before[group][key] ?? 0);
  const keys = Object.keys({ ...before.stacks, ...after.stacks });
  const conditions = keys.flatMap((key) => conditionFloat(who, key, change("stacks", key)));
  const card = asCard(game.messages.get(id));
  if (card && isReadable(card)) showNew(card, who, conditions);
  if (!quiet) return;
  const health = actor.isOwner || !model.statsHidden ? model.vitality?.key : undefined;
  const delta = health ? change("pools", health) : 0;
  const amount: Float = { who, text: `${delta < 0 ? "−" : "+"}${Math.abs(delta)}`, tone: delta < 0 ? "harm" : "help" };
  showAll([...(delta === 0 ? [] : [amount]), ...conditions]);
}

function floatResults(card: Card): void {
  if (card.system.status === "undone") floated.delete(card);
  if (card.system.status === "applied" && isReadable(card)) showNew(card, "", outcomesOf(new Viewer(card)));
}

/** Floats what a card says, or what the action with this id has done to an actor. */
export async function floatNews(source: Card | Actor.Implementation, id = ""): Promise<void> {
  if (!game.settings.get(SYSTEM, "floats")) return;
  if (source instanceof Actor) await floatChanges(source, id);
  else tolerate(() => floatResults(source));
}
