// Puts an actor's reactions on the card.
import { PASS } from "../../../table/engine/run.ts";
import type { Slots } from "../../../table/engine/text.ts";
import { type Context, heading, tire } from "./context.ts";
import { canReact, type Fighter } from "./fighter.ts";
import type { Move } from "./powers.ts";

export interface Offered extends Move {
  who: Fighter;
  /** Whom it is aimed at, where there is a choice. */
  target?: Fighter;
}

export const by = (who: Fighter, moves: readonly Move[], target?: Fighter): Offered[] =>
  canReact(who) ? moves.map((move) => ({ ...move, who, target })) : [];

export const PASSING = { id: PASS, label: "IRONTITHE.Enhancements.Offer.pass" };

const CANNOT_REACT = ["stunned", "helpless", "dying", "dead"];

const idOf = ({ word, target }: Offered) => (target ? `${word}:${target.uuid}` : word);

function optionOf(offered: Offered) {
  const { power, word, fatigue, target } = offered;
  const price = word.endsWith("Half") ? "half" : "fatigue";
  const key = target ? `IRONTITHE.Enhancements.PriceAt.${price}` : `IRONTITHE.Enhancements.Price.${price}`;
  // A counterspell is priced only once its means is chosen.
  const hint = word === "counterspell" ? undefined : { key, slots: { fatigue, target: target?.name ?? "" } };
  return { id: idOf(offered), label: power.name, hint, unless: CANNOT_REACT };
}

/** Asks everyone at once, until one of them takes something or all have passed. What is taken is paid for. */
export function offer(ctx: Context, moment: string, all: readonly Offered[], slots?: Slots): Offered | undefined {
  const open = new Map(all.map(({ who }) => [who, all.filter((one) => one.who === who)]));
  const text = { key: `IRONTITHE.Enhancements.Offer.${moment}`, slots };
  while (open.size > 0) {
    const choices = [...open].map(([who, own]) => ({
      name: moment,
      by: who,
      text,
      options: [...own.map(optionOf), PASSING],
    }));
    const [choice, answer] = ctx.run.choose(choices);
    const who = choice.by as Fighter;
    const taken = open.get(who)?.find((one) => idOf(one) === answer);
    if (taken) {
      heading(ctx, who, taken.power.name);
      tire(ctx, who, taken.fatigue);
      return taken;
    }
    open.delete(who);
  }
  return undefined;
}
