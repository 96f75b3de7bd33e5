// Floats a card's damage, healing, misses and conditions over their tokens. It says only what the card shows this user.
import { localize, localizeLabel } from "../i18n.ts";
import { actorAt } from "../subjects.ts";
import { knownAmount } from "./line-view.ts";
import { type Card, isTrusted } from "./model.ts";
import { Viewer } from "./viewer.ts";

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

function conditionsOf(viewer: Viewer): Float[] {
  return viewer.card.system.changes.flatMap(({ who, group, key, delta, kind }): Float | [] => {
    if (group !== "stacks" || kind !== undefined || delta === 0 || !viewer.sees(who)) return [];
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

const floated = new WeakMap<Card, string[]>();

/** An amended card floats only what is new. */
export function floatResults(card: Card): void {
  if (card.system.status === "undone") floated.delete(card);
  if (card.system.status !== "applied" || !card.visible || !card.isContentVisible || !isTrusted(card)) return;
  const viewer = new Viewer(card);
  const all = [...outcomesOf(viewer), ...conditionsOf(viewer)];
  const news = all.filter((one) => !floated.get(card)?.includes(JSON.stringify(one)));
  floated.set(
    card,
    all.map((one) => JSON.stringify(one)),
  );
  for (const floats of Map.groupBy(news, ({ who }) => who).values())
    floats.forEach((one, place) => setTimeout(() => show(one), place * GAP));
}
