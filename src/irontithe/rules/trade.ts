// Coin and goods changing hands, and what a shop asks for them.
import { type Requirement, requirementsUnder } from "../../table/engine/gate.ts";
import { note, type Run } from "../../table/engine/run.ts";
import type { Change, Participant } from "../../table/engine/state.ts";
import type { Text } from "../../table/engine/text.ts";
import type { House } from "./house.ts";

/** Coin is counted in hundredths, so that sums are exact. */
export const toHundredths = (coins: number): number => Math.round(coins * 100);
export const toCoins = (hundredths: number): number => hundredths / 100;

/** Adds coins to a purse, or with a negative number takes them. The card is refused if the purse is short. */
export function shiftCoin(run: Run, who: Participant, coins: number): void {
  if (coins) run.record({ who: who.uuid, group: "coin", key: "coin", delta: toHundredths(coins), exact: true });
}

/** One actor's side of a trade: of coins, or with `item` of that item. */
export interface Leg extends Pick<Change, "who" | "delta" | "goods"> {
  item?: string;
  /** How much the actor has to give. */
  held: number;
}

export interface Exchange {
  legs: Leg[];
  report: { who: string; text: Text }[];
}

const need = requirementsUnder("IRONTITHE.Sheet.Refusal");

export const tradeRequirements = (participants: readonly Participant[], { legs }: Exchange): Requirement[] =>
  legs.map(({ who, delta, held, item }) => {
    const slots = { name: participants.find(({ uuid }) => uuid === who)?.name ?? "", coins: -delta };
    return need(item ? "held" : "cost", held + delta >= 0, item ? "TooFew" : "TooPoor", slots);
  });

export function playTrade(run: Run, participants: readonly Participant[], { legs, report }: Exchange): boolean {
  for (const one of participants) {
    for (const { who, item, delta, goods } of legs.filter((leg) => leg.who === one.uuid)) {
      if (item) run.record({ who, group: "stock", key: item, delta, goods, exact: true });
      else shiftCoin(run, one, delta);
    }
    for (const { who, text } of report) if (who === one.uuid) note(run, one, text.key, text.slots);
  }
  return true;
}

/** Shares as even as can be, in whole coins if the sum is whole. The first get what is left over. */
export function sharesOf(coins: number, heads: number): number[] {
  const unit = Number.isInteger(coins) ? 100 : 1;
  const units = toHundredths(coins) / unit;
  return Array.from({ length: heads }, (_, place) =>
    toCoins((Math.floor(units / heads) + Number(place < units % heads)) * unit),
  );
}

export interface ShopTerms {
  markup: number;
  /** The customer's successes at haggling. */
  wins: number;
  house: Pick<House, "sellPercent" | "hagglePercent">;
}

const byPercent = (amount: number, percent: number) => (amount * Math.max(0, percent)) / 100;

/** What a shop asks for one. */
export const askingPrice = (listed: number, { markup, wins, house }: ShopTerms): number =>
  toCoins(toHundredths(byPercent(byPercent(listed, 100 + markup), 100 - wins * house.hagglePercent)));

/** What a shop pays for one. It is never more than it asks, or buying and selling back would make coin. */
export function offeredPrice(listed: number, terms: ShopTerms): number {
  const { wins, house } = terms;
  const offer = byPercent(byPercent(listed, house.sellPercent), 100 + wins * house.hagglePercent);
  return Math.min(toCoins(toHundredths(offer)), askingPrice(listed, terms));
}

export const HAGGLING_SKILLS = ["evaluate", "deception", "intimidation", "seduction"] as const;
export const HAGGLE_LOST = 1;
export const HAGGLE_WON = 2;

/** A customer has two tries at a shop between rests: one to appraise its wares, and one to talk it round. */
export const haggleCounter = (shop: string, skill: string) =>
  `rest:haggle ${skill === "evaluate" ? "appraise" : "talk"} ${shop}` as const;

export function haggleWins({ counters }: Pick<Participant, "counters">, shop: string): number {
  const tries = new Set(HAGGLING_SKILLS.map((skill) => haggleCounter(shop, skill)));
  return [...tries].filter((counter) => counters[counter] === HAGGLE_WON).length;
}
