// What each of one kind of fighter's moves was measured to do. All its copies, in all the fights, share it.
import { memoOn } from "../../../table/engine/memo.ts";
import type { Computation } from "../../../table/engine/odds.ts";
import { Simulation } from "../../../table/engine/simulation.ts";
import { fork } from "../../../table/engine/state.ts";
import type { HeldAbility } from "../abilities/ability.ts";
import { isTriggered } from "../abilities/defaults.ts";
import { strikes } from "../abilities/interrupts.ts";
import { RESULTS } from "../abilities/results.ts";
import { explainAp } from "../character/derive.ts";
import { isHeld, MELEE_REACH } from "../combat/weapons.ts";
import { endEffects } from "../conditions/effects.ts";
import type { Fighter } from "../fighter.ts";
import type { House } from "../house.ts";
import { newContext } from "../new-context.ts";
import type { Side, Temper } from "../terms.ts";
import { beginEncounter } from "../time/turn.ts";
import { type Contender, type Move, movesOf, summonableBy } from "./moves.ts";
import { type ForecastSetup, measureMove, type MoveEstimate, playableAbilities, rested } from "./estimates.ts";
import { HORIZON } from "./worth.ts";

export interface Playbook {
  /** As the encounter starts. */
  fighter: Fighter;
  entrant: Contender;
  moves: Move[];
  /** What is worth doing to each kind of foe, and for friends. */
  assaults: Map<Playbook, MoveEstimate[]>;
  aids: MoveEstimate[];
  /** Its best move is made hand to hand. */
  brawls: boolean;
  /** In feet: how near its best move needs it to be. */
  range: number;
  temper: Temper;
  /** It has a reaction or a phase that may attack. */
  answers: boolean;
  /** It has a weapon to pick up again. */
  armed: boolean;
  /** It has an aura or a reaction with an area. */
  radiant: boolean;
  /** The AP of its best move, if that is a spell. */
  spellAp?: number;
  /** Its reactions that turn a hit aside for certain. */
  guards: HeldAbility[];
  /** Those whom it can summon, by the names that it calls them. */
  summons: Map<string, Playbook>;
}

const isGuard = ({ moment, test, results }: HeldAbility) =>
  moment === "hit" && !test && results?.some((result) => RESULTS[result.do].worth === "guards");

const mayAttack = (ability: HeldAbility) => ability.test === "attack" || Boolean(ability.procedure ?? strikes(ability));

export function openPlaybook(stage: ForecastSetup, entrant: Contender, side: Side, uuid: string): Playbook {
  const { house, skills } = stage;
  const fighter = { ...fork(entrant.fighter), uuid, side, fighting: true, active: false, bearings: undefined };
  const ctx = newContext({ run: new Simulation(() => 1), participants: [fighter], house, skills, round: 0 });
  // What is already sustained or summoned ends here, as it links real actors and the forecast plays copies.
  endEffects(ctx, fighter, ({ link, sustains, placed }) => link ?? sustains ?? placed);
  beginEncounter(ctx, fighter);
  fighter.abilities = playableAbilities(stage, fighter);
  return blankPlaybook({ ...entrant, fighter }, house);
}

/** A playbook with nothing measured yet. Unless they are given a temper, characters go for the weakest. */
export function blankPlaybook(entrant: Contender, house: House): Playbook {
  const { fighter, temper = fighter.creature ? "nearest" : "weakest" } = entrant;
  return {
    fighter,
    entrant,
    moves: movesOf(entrant, house),
    assaults: new Map(),
    aids: [],
    brawls: false,
    range: MELEE_REACH,
    temper,
    answers: fighter.abilities.some((one) => isTriggered(one.moment) && mayAttack(one)),
    armed: entrant.weapons.some(isHeld),
    radiant: fighter.abilities.some(({ moment, area }) => moment !== "action" && area),
    spellAp: undefined,
    guards: fighter.abilities.filter(isGuard),
    summons: new Map(),
  };
}

/** Scales down a last-resort move, so that it is chosen only when nothing else is possible. */
export const LAST_RESORT = 0.01;

export const damageRateOf = ({ move, wounds, ap }: MoveEstimate) =>
  (wounds * (move.lastResort ? LAST_RESORT : 1)) / Math.max(1, ap);

/** An attack that never hit in its trials is kept, as it is better than doing nothing. */
const isUseful = ({ move, wounds, lasting }: MoveEstimate) => wounds + lasting > 0 || Boolean(move.weapon?.damage);

const LONGEST_RANGE = 1000;

const bestOf = ({ assaults }: Playbook) =>
  [...assaults.values()].flat().toSorted((a, b) => damageRateOf(b) - damageRateOf(a))[0];

/** What it would deal from its side's next turn on, and the blows that it would take for others. */
function worthAsSummoned(book: Playbook, house: House): number {
  const best = bestOf(book);
  return (
    (best ? damageRateOf(best) * explainAp(book.fighter, house).total * (HORIZON - 1) : 0) + book.fighter.maxWounds / 2
  );
}

/** Studies one side, and pauses often. Those who can be summoned come first, as their worth is part of a summons'. */
export function* studySide(
  stage: ForecastSetup,
  books: readonly Playbook[],
  foes: readonly Playbook[],
  studied?: () => void,
): Computation<void> {
  const summonable = books.filter(({ entrant }) => entrant.summonedAs !== undefined);
  for (const book of new Set([...summonable, ...books])) {
    for (const what of summonableBy(book.entrant)) {
      const called = summonable.find(({ entrant }) => entrant.summonedAs === what);
      if (called) book.summons.set(what, called);
      else stage.skip(book.fighter, what, { key: "IRONTITHE.Map.Refusal.NoCreature", slots: { what } });
    }
    yield* study(stage, book, foes);
    studied?.();
  }
}

/** All that a measurement depends on. It is the same for those who differ only in their Wounds and conditions. */
export const likenessFor = memoOn(({ fighter, weapons, spells, actions, stock, temper }: Contender) =>
  JSON.stringify([{ ...rested(fighter), uuid: "", name: "" }, weapons, spells, actions, stock, temper]),
);

function* study(stage: ForecastSetup, book: Playbook, foes: readonly Playbook[]): Computation<void> {
  const { fighter, moves, entrant } = book;
  const worths = new Map([...book.summons].map(([what, called]) => [what, worthAsSummoned(called, stage.house)]));
  const worthOf = (what: string) => worths.get(what) ?? 0;
  function* measure(move: Move, foe?: Playbook, tags?: string[]): Computation<MoveEstimate | undefined> {
    // What a summons is worth depends on all the foes.
    const known = move.summons
      ? undefined
      : stage.measured?.(likenessFor(entrant))(foe ? likenessFor(foe.entrant) : "");
    const key = [move.id, stage.trials, tags].join();
    const estimate =
      known?.get(key) ?? (yield* measureMove(stage, move, fighter, { foe: foe?.fighter, tags, worthOf }));
    if (estimate) known?.set(key, estimate);
    return estimate && { ...estimate, move };
  }
  for (const foe of foes) {
    const prospects: MoveEstimate[] = [];
    for (const move of moves) {
      const prospect = move.onFoes ? yield* measure(move, foe) : undefined;
      if (prospect && isUseful(prospect)) prospects.push(prospect);
    }
    book.assaults.set(foe, prospects);
  }

  const best = bestOf(book);
  const weapon = best?.move.weapon;
  book.brawls = weapon !== undefined && !weapon.ranged;
  // A move with no limit of range still needs a line of sight.
  book.range = Math.min(best?.move.range ?? MELEE_REACH, LONGEST_RANGE);
  if (entrant.spells.some(({ ability }) => ability === best?.move.ability)) book.spellAp = best?.ap;
  const manner = weapon ? ["attack", weapon.ranged ? "ranged" : "melee", weapon.category] : ["cast"];
  for (const move of moves) {
    const prospect = move.onFriends ? yield* measure(move, undefined, [...manner, "physical"]) : undefined;
    if (prospect && (isUseful(prospect) || move.cures.length > 0)) book.aids.push(prospect);
  }
}
