import { expect, it } from "vitest";
import { HOUSE } from "../../../src/irontithe/rules/house.ts";
import { takeRest } from "./gated.ts";
import { character, encounter, play, refusal } from "./support.ts";

const PERIODS = ["encounter", "rest", "session", "adventure"];
const EFFECTS = [
  { id: "timed", ends: 3 },
  ...["used", "encounter", "rest", "dismissed"].map((until) => ({ id: until, until })),
];

function weary(more) {
  const one = character({ left: 5, stacks: { bleeding: 1, disease: 1, exhausted: 2, fatigued: 1 }, ...more });
  one.counters = Object.fromEntries(PERIODS.map((period) => [`${period}:use`, 1]));
  one.effects = EFFECTS.map((effect) => ({ label: effect.id, ...effect }));
  return one;
}

const take = (kind, one, more) => play([one], [], (ctx) => takeRest(ctx, [one], kind), more);
const spent = (one) => PERIODS.filter((period) => one.counters[`${period}:use`]);

it.each([
  ["short", 5, ["rest", "session", "adventure"], ["rest", "dismissed"], 2],
  ["long", 20, ["session", "adventure"], ["dismissed"], 0],
  ["session", 5, ["encounter", "rest", "adventure"], EFFECTS.map(({ id }) => id), 2],
  ["adventure", 5, ["encounter", "rest"], EFFECTS.map(({ id }) => id), 2],
])("%s restores what it should, and never ends Bleeding or Disease", (kind, wounds, uses, effects, exhausted) => {
  const maud = weary();
  take(kind, maud);
  expect(maud.pools.wounds).toBe(wounds);
  expect(spent(maud)).toEqual(uses);
  expect(maud.effects.map(({ id }) => id)).toEqual(effects);
  expect(maud.stacks).toMatchObject({ bleeding: 1, disease: 1, exhausted, fatigued: exhausted / 2 });
});

it("heals by the house percentages, and a long rest restores Essence", () => {
  const house = { ...HOUSE, shortRestWoundsPercent: 10, longRestWoundsPercent: 33, essence: true };
  const maud = weary({ house, skills: { devotion: 2 } });
  maud.pools.essence = 0;
  take("short", maud, { house });
  expect(maud.pools).toMatchObject({ wounds: 7, essence: 0 });
  take("long", maud, { house });
  expect(maud.pools).toMatchObject({ wounds: 13, essence: 2 });
});

it("wakes the fallen with a long rest, but not the dead", () => {
  const [fallen, dead] = [0, 1].map((gone) =>
    Object.assign(character({ left: 0, stacks: { unconscious: 1, prone: 1 } }), {
      counters: { collapsed: 1, dead: gone },
    }),
  );
  take("long", fallen);
  expect(fallen).toMatchObject({ pools: { wounds: 20 }, stacks: { unconscious: 0, prone: 0 } });
  expect(take("long", dead).changes).toEqual([]);
});

it("allows no rest in an encounter, but lets a new session start in one without moving the turn clock", () => {
  const [maud] = encounter(weary());
  expect(refusal([maud], (ctx) => takeRest(ctx, [maud], "short"))).toBe("Fighting");
  take("session", maud);
  expect([maud.counters["session:use"], maud.counters["clock:turn"] ?? 0]).toEqual([0, 0]);
});
