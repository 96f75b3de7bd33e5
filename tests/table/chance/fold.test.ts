// The real rules, replayed and folded with no table, against the oracle.
import { expect, it } from "vitest";
import * as harm from "../../../src/companions/enhancements/rules/combat/harm.ts";
import { contextOf, setCondition } from "../../../src/companions/enhancements/rules/context.ts";
import { HEALTH } from "../../../src/companions/enhancements/rules/health.ts";
import { attack, followHealth } from "../../../src/companions/six-attributes/rules/attack.ts";
import { ATTRIBUTES } from "../../../src/companions/six-attributes/rules/terms.ts";
import { startTurn } from "../../../src/companions/six-attributes/rules/turn.ts";
import { refill } from "../../../src/companions/two-kingdoms/rules/breath.ts";
import { afflict, heroConsequences, takeBlow } from "../../../src/companions/two-kingdoms/rules/injury.ts";
import { totalOf } from "../../../src/companions/two-kingdoms/rules/table.ts";
import { followHp, wound } from "../../../src/companions/weapon-mastery/rules/harm.ts";
import { adjust } from "../../../src/irontithe/rules/character/adjust.ts";
import { impose } from "../../../src/irontithe/rules/conditions/afflict.ts";
import { fighterConsequences } from "../../../src/irontithe/rules/consequences.ts";
import { HOUSE } from "../../../src/irontithe/rules/house.ts";
import { takeRest } from "../../../src/irontithe/rules/time/rest.ts";
import { passTurn } from "../../../src/irontithe/rules/time/turn.ts";
import { loseWounds, regainWounds } from "../../../src/irontithe/rules/wounds/wounds.ts";
import { changeByHand } from "../../../src/table/engine/changes.ts";
import { fold, followingPool } from "../../../src/table/engine/fold.ts";
import { differences, prune, revise } from "../../../src/table/engine/ledger.ts";
import { freePlace } from "../../../src/table/engine/entries.ts";
import { replay } from "../../../src/table/engine/replay.ts";
import { fork } from "../../../src/table/engine/state.ts";
import { fighter as enhanced } from "../../companions/enhancements/support.ts";
import { blow, mei } from "../../companions/two-kingdoms/rules/support.ts";
import { fighter as master } from "../../companions/weapon-mastery/support.ts";
import { character, context } from "../../irontithe/rules/support.ts";
import { IRONTITHE_WANTS, playModel, TERMS } from "./model.ts";
import { picker, seeded } from "./moves.ts";

const AMOUNTS = [1, 2, 3, 5, 8, 12, 20, 40];

const enhancedContext = (run, actor) => contextOf(run, { actor, participants: [actor], targets: [], forced: true });
const sixer = (uuid) => ({
  ...{ uuid, name: uuid, armour: 1, counters: {}, effects: [], stacks: {}, pools: { health: 20 }, learnt: [] },
  attributes: Object.fromEntries(ATTRIBUTES.map((key) => [key, 6])),
});

function ironTithe(fighting) {
  const who = { ...character({ physique: 3 }), fighting };
  const inContext = (rule) => (run, one, amount) => rule(context(run, [one]), one, amount);
  return {
    ...{ game: "irontithe", who, most: who.maxWounds, fighting, consequences: fighterConsequences(who, HOUSE) },
    adjust: inContext(adjust),
    cards: {
      hit: [inContext((ctx, one, amount) => loseWounds(ctx, one, amount, []))],
      heal: [inContext(regainWounds)],
      afflict: [inContext((ctx, one) => impose(ctx, one, "bleeding", 1)), () => ({ after: [["add", 1, "bleeding"]] })],
      rest: [inContext((ctx, one) => takeRest(ctx, [one], "long")), (now) => IRONTITHE_WANTS.rest(now, who.maxWounds)],
      turn: [inContext((ctx, one) => passTurn(ctx, [one], [one])), IRONTITHE_WANTS.turnEnds],
    },
  };
}

function enhancements() {
  const who = enhanced();
  const inContext = (rule) => (run, one, amount) => rule(enhancedContext(run, one), one, amount);
  return {
    ...{ game: "enhancements", who, most: 50, consequences: followingPool("hp", harm.followHp)(who) },
    adjust: (run, one, change) =>
      change.key === "hp"
        ? harm.changeHp(enhancedContext(run, one), one, change.delta, change)
        : changeByHand(run, one, change),
    cards: {
      hit: [inContext((ctx, one, rolled) => harm.hurt(ctx, one, { rolled }))],
      heal: [inContext(harm.heal)],
      afflict: [
        inContext((ctx, one) => setCondition(ctx, one, "silenced", true)),
        () => ({ after: [["add", 1, "silenced"]] }),
      ],
      rest: [inContext((ctx) => HEALTH.rest.play(ctx, { length: "overnight", focus: "none" }))],
    },
  };
}

function weaponMastery() {
  const who = master(undefined);
  return {
    game: "weaponMastery",
    who,
    most: 50,
    consequences: followingPool("hp", followHp)(who),
    cards: { hit: [wound] },
  };
}

function sixAttributes() {
  const who = sixer("Target");
  const strike = { ability: "strength", defence: "agility", bonus: 2 };
  return {
    ...{ game: "sixAttributes", who, most: 20, consequences: followingPool("health", followHealth)(who) },
    cards: {
      hit: [(run, one) => attack(run, sixer("Foe"), one, strike)],
      turn: [(run, one) => startTurn(run, one), () => ({ card: undefined, after: [["hold", 0, "focusing"]] })],
    },
  };
}

function twoKingdoms() {
  const who = mei();
  const inContext = (rule) => (run, one, amount) => rule({ run, participants: [one] }, one, amount);
  const most = who.maxima.breath;
  return {
    ...{ game: "twoKingdoms", who, most, fortitude: totalOf(who, "fortitude"), consequences: heroConsequences(who) },
    cards: {
      hit: [inContext((ctx, one, amount) => takeBlow(ctx, one, blow(Math.min(amount, 9))))],
      afflict: [inContext((ctx, one) => afflict(ctx, one, "disabled")), () => ({ after: [["add", 1, "disabled"]] })],
      rest: [inContext((ctx, one) => refill(ctx, one, "breath")), () => ({ after: [["set", most]] })],
    },
  };
}

function driverFor({ game, who, consequences, cards, adjust: byHand = changeByHand, ...terms }, pick) {
  const { pool, stacking } = TERMS[game];
  const ceiling = (group, key) =>
    group === "pools" ? (key === pool ? terms.most : Infinity) : stacking.includes(key) ? 999 : 1;
  const rules = { ...consequences, ceiling };
  const { pools, stacks, counters, effects } = fork(who);
  let history = { checkpoint: { pools, stacks, counters, effects, things: {} }, entries: [], prunedAt: 0 };
  let { checkpoint: state } = history;
  let now = 0;

  function keep(entries) {
    history = prune({ ...history, entries: JSON.parse(JSON.stringify(entries)) }, rules);
    ({ state } = fold(history.checkpoint, history.entries, rules));
  }

  /** Plays a card from the state that it began in, rolling and passing as needed, and posts it. */
  function post(card) {
    for (let needs; !needs || needs.length > 0;) {
      card.played = replay((run) => Boolean(card.rule(run, fork(card.who), card.amount)), card.log);
      ({ needs } = card.played);
      for (const { key, dice, options } of needs) {
        const face = () => pick(Array.from({ length: dice.sides }, (_, place) => place + 1));
        card.log.push(
          dice ? { key, faces: Array.from({ length: dice.count }, face) } : { key, answer: options.at(-1).id },
        );
      }
    }
    const changes = card.undone
      ? []
      : card.played.changes.flatMap(({ who: uuid, ...one }) => (uuid === who.uuid ? one : []));
    now += 10;
    keep(revise(history.entries, card, changes, { now, counters: state.counters, ceiling }).entries);
    card.stoodAt ??= now;
    return card;
  }

  const begin = (rule, amount, quiet) =>
    post({ id: `card${now}`, who: { ...who, ...state }, rule, amount, quiet, log: [] });
  const posting =
    ([rule, wants]) =>
    (present) => ({ card: begin(rule, pick(AMOUNTS)), ...wants?.(present) });
  return {
    ...{ uuid: who.uuid, terms, state: () => state, linesOf: ({ played }) => played.lines },
    ...Object.fromEntries(Object.entries(cards).map(([name, card]) => [name, posting(card)])),
    edit(key, value, relative) {
      const group = key === pool ? "pools" : "stacks";
      const change = relative ? { delta: value } : { delta: value - (state[group][key] ?? 0), to: value };
      begin(byHand, { group, key, ...change }, true);
    },
    update(key, value) {
      const postings = differences(state, { ...state, pools: { ...state.pools, [key]: value } }, rules);
      keep([
        ...history.entries,
        { id: "", at: freePlace(history.entries, (now += 10)), postings, quiet: true, found: true },
      ]);
    },
    undo: (card) => post(Object.assign(card, { undone: true })),
    apply: (card) => post(Object.assign(card, { undone: false })),
    overrule(card, answer) {
      const line = card.played.lines.find(({ amendments }) => amendments?.some(({ value }) => value === answer));
      return line !== undefined && card.log.push({ key: line.slot, answer }) && post(card);
    },
    reroll: (card) => card.played.rolls.length > 0 && post(Object.assign(card, { log: [] })),
  };
}

it.each([
  ["IronTithe, in a fight", () => ironTithe(true)],
  ["IronTithe, outside one", () => ironTithe(false)],
  ["Enhancements", enhancements],
  ["Weapon Mastery", weaponMastery],
  ["Six Attributes", sixAttributes],
  ["Two Kingdoms", twoKingdoms],
])("the fold agrees with the oracle at each of 3,000 random steps in %s", async (name, make) => {
  for (const seed of [1, 2, 3]) {
    const pick = picker(seeded(seed * 1000 + name.length));
    const subject = make();
    const made = await playModel(driverFor(subject, pick), { game: subject.game, steps: 1000, pick });
    for (const move of ["hit", "set", "update", "undo", "apply", "rule"]) expect(made[move], move).toBeGreaterThan(10);
  }
});
