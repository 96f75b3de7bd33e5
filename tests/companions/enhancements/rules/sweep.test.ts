// Every shipped entry and every action, in every barred state. Each is refused, or is listed here with its reason.
import { expect, it } from "vitest";
import { ACTION_SPECS } from "../../../../src/companions/enhancements/rules/actions.ts";
import { movesIn } from "../../../../src/companions/enhancements/rules/use.ts";
import { at, bow, dagger, ENTRIES, fighter, foe, power, refused, spell, tc, weapon } from "../support.ts";

const TOP = Object.fromEntries(Object.entries(ENTRIES).map(([slug, { ranks }]) => [slug, ranks.length]));
const ENTRY_USES = Object.keys(TOP).filter((slug) => movesIn(power(slug, TOP[slug])).length > 0);
const ALL = [...ENTRY_USES, ...Object.keys(ACTION_SPECS).filter((name) => name !== "use")];

/** One who is equipped for anything, beside a foe who is open to anything. */
function scene(name, { stacks, ...own } = {}, { feet = 5, count = 1 } = {}) {
  const arm = weapon({ speed: "swift", close: true });
  const who = fighter({
    has: { ...(name in TOP && { [name]: TOP[name] }), "simultaneous-strike": 1 },
    ...{
      weapons: [arm, dagger(), bow({ id: "bow", hand: "stowed", loading: "slow" })],
      spells: [spell({ touch: true })],
    },
    consumables: [{ ...spell(), form: "potion", charges: 0, quantity: 99 }],
    stacks: { prone: Number(["stand", "quick-stand"].includes(name)), mounted: 1, bleeding: 1, ...stacks },
    counters: { "impairment:fire": 1, work: 999, "encounter:second": Number(name === "triple-strike") },
    effects: [{ id: "parry" }, { id: "brew", makes: "{}" }, { id: "bonds", limbs: ["hands", "feet"] }],
    ...own,
  });
  const open = {
    stacks: { helpless: 1, bleeding: 1 },
    counters: { "impairment:fire": 9 },
    hp: name === "firstAid" ? 0 : 5000,
  };
  const targets = Array.from({ length: count }, () => foe(open));
  who.counters[`encounter:grudge:${targets[0].uuid}`] = 1;
  const squares = [[0, 0], ...targets.map(() => [feet / 5, 0])];
  const fields = {
    entry: name,
    spell: "dart",
    item: "dart",
    weapon: name === "reload" ? "bow" : "sword",
    targets,
    squares,
  };
  return { who, attempt: () => refused(name in TOP ? "use" : name, who, fields) };
}

const isAimed = (name) => name in TOP || ACTION_SPECS[name].targeted;
const words = (...lists) => lists.join(" ").split(" ");

/** Bookkeeping, what befalls one unasked [26, 167, 865], rest, and a check that the GM calls for. */
const UNASKED = "impairment purse opening bleed fall rest check";
/** It changes any roll of its holder's, such as one to stabilise [568]. */
const FORTUNE = "heroic-deeds";
/** These act on their user, or on a roll that has been made, and take no notice of a target. */
const SELF = `${FORTUNE} jinx rage burst-of-speed strength-from-weakness brace evasive-sidestep sidestep quick-stand deflect-missiles defensive-riding critical-strike sweeping-attack absorb-spell counterspell silent-spell still-spell double-cast brew-potion scribe-scroll summon-familiar language`;
/** These are worked by will alone, or by a body that is held still [48, 391, 550, 559, 592, 655, 750, 764, 819]. */
const LIMBLESS =
  "strength-from-weakness turn-undead elemental-burst silent-spell still-spell double-cast cast language";
const TALK = "identify appraise rumours influence knowledge religion bluff innuendo";
/** A burst catches all who are in its range [592, 655]; care is for up to 8, over a day [957]; words carry [947, 951]. */
const WIDE = "turn-undead elemental-burst care bluff innuendo";

it("can play everything in some state, so that a refusal below means something", () => {
  const barred = ALL.filter((name) => scene(name).attempt() !== undefined);
  expect(barred).toEqual(["wait", "stabilise"]);
});

it.each([
  ["down", { hp: 0 }, {}, words(UNASKED, FORTUNE, "stabilise")],
  ["stunned", { stacks: { stunned: 1 } }, {}, words(UNASKED, FORTUNE)],
  ["helpless", { stacks: { helpless: 1 } }, {}, words(UNASKED, FORTUNE)],
  ["bound hand and foot", { stacks: { bound: 1 } }, {}, words(UNASKED, FORTUNE, LIMBLESS, TALK, "escape")],
  // Outside an encounter a gift may cross the camp.
  ["out of reach", {}, { feet: 200 }, words(SELF, WIDE, "give")],
  ["with too many targets", {}, { count: 3 }, words(SELF, WIDE)],
])("refuses all else %s", (_state, own, aim, allowed) => {
  const tried = aim.feet || aim.count ? ALL.filter(isAimed) : ALL;
  expect(tried.filter((name) => scene(name, own, aim).attempt() === undefined).toSorted()).toEqual(allowed.toSorted());
});

it("refuses what needs a weapon while all are stowed", () => {
  const weapons = [weapon({ hand: "stowed", close: true }), dagger({ hand: "stowed" })];
  const names = ["attack", "close-fighting", "simultaneous-strike", "multistrike"];
  expect(names.map((name) => scene(name, { weapons }).attempt())).toEqual([
    "notHeld",
    "unsuited",
    "needsPair",
    "needsPair",
  ]);
});

it("lets nothing be done ten times on one TC", () => {
  const endless = ALL.filter((name) => {
    const { who, attempt } = scene(name);
    at(0, who);
    return Array.from({ length: 10 }, attempt).every((refusal) => !refusal) && tc(who) < 10;
  });
  // Move charges the time of these.
  const moving = "balance climb longJump highJump swim run";
  // These only pay their fatigue [559, 646, 728, 759].
  const paid = "strength-from-weakness double-cast silent-spell still-spell";
  const free = "impairment purse opening bleed fall check identify appraise knowledge religion bluff innuendo";
  expect(endless.toSorted()).toEqual(words(moving, paid, free).toSorted());
});
