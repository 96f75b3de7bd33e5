// Plays random moves on one actor, through any driver, and compares it with the oracle after each.
import { expect } from "vitest";
import { expected } from "./oracle.ts";

export const WOUNDS = ["lightWound", "moderateWound", "seriousWound", "grievousWound"];
const SCALES = { half: 0.5, double: 2, none: 0 };
/** Any of the last so many cards may be undone or amended. */
const REACH = 30;

export const TERMS = {
  irontithe: { pool: "wounds", conditions: ["bleeding", "prone"], stacking: ["bleeding"], also: ["unconscious"] },
  weaponMastery: { pool: "hp", conditions: ["shattered"], stacking: ["shattered"] },
  enhancements: { pool: "hp", conditions: ["silenced"], stacking: [] },
  sixAttributes: { pool: "health", conditions: ["focusing"], stacking: [] },
  twoKingdoms: { pool: "breath", conditions: ["disabled", ...WOUNDS], stacking: WOUNDS },
};

const lastWord = (key) => key.split(".").at(-1);

/** What a card's own words say that it does to this actor. */
function readCard(lines, uuid, game) {
  const own = Array.from(lines).filter(({ who }) => who === uuid);
  if (game !== "twoKingdoms")
    return own.flatMap(({ type, harmful, net }) => (type === "amount" ? [[harmful ? "hit" : "heal", net]] : []));
  const notes = new Map(own.flatMap(({ text }) => (text ? [[lastWord(text.key), text.slots]] : [])));
  return notes.has("wound") ? [["wound", notes.has("threshold"), lastWord(notes.get("wound").wound)]] : [];
}

/**
 * A driver's moves resolve to false if they are refused. One that posts a card gives `{card, before, after, silent}`:
 * the wants that its lines do not tell, and whether those lines are to be ignored. Gives how often each move was made.
 */
export async function playModel(driver, { game, steps, pick }) {
  const { pool, conditions, stacking, also = [] } = TERMS[game];
  const terms = { game, stacking, watched: [...conditions, ...also], ...driver.terms };
  const history = [];
  const told = [];
  const made = {};
  const upTo = (most) => pick(Array.from({ length: most + 1 }, (_, value) => value));
  const wantsOf = ({ card, before = [], after = [], silent }) => [
    ...before,
    ...(card && !silent ? readCard(driver.linesOf(card), driver.uuid, game) : []),
    ...after,
  ];
  const post = (name) => async () => {
    const entry = await driver[name](expected(history, terms));
    return entry && history.push({ ...entry, wants: wantsOf(entry) });
  };
  const edit = async (want, done) => (await done) !== false && history.push({ wants: [want] });
  const onCard = (work) => () => {
    const entry = pick(history.filter(({ card }) => card).slice(-REACH));
    return entry !== undefined && work(entry);
  };
  const standing = (undone) =>
    onCard(async (entry) => {
      if ((await driver[undone ? "undo" : "apply"](entry.card)) === false) return false;
      entry.undone = undone;
      expect(wantsOf(entry), "the card's decision").toEqual(entry.wants);
      return true;
    });
  const amend = (name, ...choices) =>
    onCard(async (entry) => {
      const choice = pick(choices);
      if (entry.silent || (await driver[name](entry.card, choice)) === false) return false;
      const [earlier, wants] = [entry.wants, (entry.wants = wantsOf(entry))];
      if (
        choice in SCALES &&
        !entry.amended &&
        game !== "twoKingdoms" &&
        earlier.length === 1 &&
        earlier[0][0] === "hit"
      )
        expect(wants).toEqual([["hit", Math.floor(earlier[0][1] * SCALES[choice])]]);
      return (entry.amended = true);
    });
  const byHand = (what, amounts, call) => () => {
    const [amount, name] = [amounts(), pick(conditions)];
    return edit([what, amount, name], call(amount, name));
  };

  const moves = {
    ...Object.fromEntries(
      ["hit", "heal", "afflict", "rest", "turn", "drink"].flatMap((name) => (driver[name] ? [[name, post(name)]] : [])),
    ),
    hitAgain: post("hit"),
    set: byHand(
      "set",
      () => upTo(terms.most),
      (value) => driver.edit(pool, value, false),
    ),
    nudge: byHand(
      "nudge",
      () => upTo(12) - 6 || 1,
      (delta) => driver.edit(pool, delta, true),
    ),
    // An update that changes nothing never reaches the actor.
    update() {
      const value = upTo(terms.most);
      return value !== expected(history, terms).value && edit(["set", value], driver.update(pool, value));
    },
    hold: byHand(
      "hold",
      () => pick([0, 0, 0, 1, 2]),
      (stacks, name) => driver.edit(name, stacks, false),
    ),
    ...(driver.give && { give: () => expected(history, terms).stock > 0 && edit(["stock", -1], driver.give()) }),
    undo: standing(true),
    apply: standing(false),
    rule: amend("overrule", "half", "half", "double", "none", "success", "failure"),
    reroll: amend("reroll", ""),
  };

  for (let step = 0; step < steps; step++) {
    const name = pick(Object.keys(moves));
    if (await moves[name]()) made[name] = (made[name] ?? 0) + 1;
    told.push(name);
    const { pools, stacks, counters, stock = 0 } = driver.state();
    const held = Object.fromEntries(terms.watched.map((key) => [key, stacks[key] ?? 0]));
    const actual = { value: pools[pool], below: counters.below ?? 0, dead: counters.dead ?? 0, stock, held };
    const story = () => history.slice(-12).map(({ wants, undone }) => `${undone ? "undone " : ""}${wants.join(" ")}`);
    const due = expected(history, terms);
    if (JSON.stringify(actual) !== JSON.stringify(due))
      expect(actual, `step ${step}, ${told.slice(-6)}: ${story().join("; ")}`).toEqual(due);
  }
  return made;
}

/** What an IronTithe rest and a change of turn want, beside their lines, of one who stands so. */
export const IRONTITHE_WANTS = {
  /** A long rest gives back every Wound, and gets up one who can stand. One who is bleeding to death cannot rest. */
  rest: ({ dead, value, held }, most) => ({
    silent: true,
    before:
      dead || (value === 0 && held.bleeding > 0)
        ? []
        : [
            ["heal", most],
            ["hold", 0, "prone"],
          ],
  }),
  turnEnds: ({ dead }) => ({ before: dead ? [] : [["turnEnds"]] }),
};
