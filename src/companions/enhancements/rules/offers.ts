// Puts an actor's reactions on the card.
import { firstUnmet, type Requirement } from "../../../table/engine/gate.ts";
import { PASS, reportHeading } from "../../../table/engine/run.ts";
import type { Slots } from "../../../table/engine/text.ts";
import { type Context, addFatigue } from "./context.ts";
import { DISABLING, type Fighter, type Limbs, needOf, toReact, untied } from "./fighter.ts";
import { type Move, totalOf } from "./powers.ts";
import { term } from "./terms.ts";
import type { MoveWord } from "./vocabulary.ts";
import { hasCondition, type Participant } from "../../../table/engine/state.ts";

export interface Offered extends Move {
  who: Fighter;
  /** Whom it is aimed at, where there is a choice. */
  target?: Fighter;
}

const LIMBS: Record<Limbs, readonly MoveWord[]> = {
  hands: ["counter", "opportune", "disarm", "deflect", "guard", "shieldMount", "counterspell"],
  feet: ["sidestep", "evade", "spring", "guard", "closeIn"],
};

/** Rage stops all magic. */
export const notRaging = (who: Fighter): Requirement => needOf("state", who, totalOf(who, "noSpells") === 0, "raging");

/** The state that a reaction needs, whether a card offers it or it is clicked on the sheet. */
export const fitFor = (who: Fighter, word: MoveWord): Requirement[] => [
  toReact(who),
  ...untied(who, ...(["hands", "feet"] as const).filter((pair) => LIMBS[pair].includes(word))),
  word === "counterspell" && notRaging(who),
  word === "guard" && needOf("state", who, !hasCondition(who, "prone"), "unable", { what: term("prone") }),
];

export const openTo = (who: Fighter, moves: readonly Move[], target?: Fighter): Offered[] =>
  moves.flatMap((move) => (firstUnmet(fitFor(who, move.word)) ? [] : { ...move, who, target }));

export const PASSING = { id: PASS, label: "IRONTITHE.Enhancements.Offer.pass" };

const CANNOT_REACT = [...DISABLING, "dying", "dead"];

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
  const open = new Map<Participant, Offered[]>(all.map(({ who }) => [who, all.filter((one) => one.who === who)]));
  const text = { key: `IRONTITHE.Enhancements.Offer.${moment}`, slots };
  while (open.size > 0) {
    const choices = [...open].map(([who, own]) => ({
      name: moment,
      by: who,
      text,
      options: [...own.map(optionOf), PASSING],
    }));
    const [choice, answer] = ctx.run.choose(choices);
    const taken = all.find((one) => one.who === choice.by && idOf(one) === answer);
    if (taken) {
      reportHeading(ctx.run, taken.who, taken.power.name);
      addFatigue(ctx, taken.who, taken.fatigue);
      return taken;
    }
    open.delete(choice.by);
  }
  return undefined;
}
