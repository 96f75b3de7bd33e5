import { expect, it } from "vitest";
import { beginEncounter } from "../../../src/irontithe/rules/time/turn.ts";
import { loseWounds, regainWounds } from "../../../src/irontithe/rules/wounds/wounds.ts";
import { Simulation } from "../../../src/table/engine/simulation.ts";
import { character, context, creature, encounter, lost, place } from "./support.ts";

const ROAR = { name: "Roar", moment: "bloodied", target: "other", results: [{ do: "wounds", value: 1 }] };
const BURST = { name: "Burst", moment: "felled", target: "everyone", area: 10, results: [{ do: "wounds", value: 7 }] };

function scene(given = {}) {
  const [near, far, boss] = encounter(character(), character(), creature({ abilities: [ROAR, BURST], ...given }));
  place(boss, near, 5);
  place(boss, far, 15);
  const ctx = context(Object.assign(new Simulation(() => 5), { lines: [] }), [near, far, boss]);
  const told = () => ctx.run.lines.flatMap(({ text }) => /Note\.(bloodied|felled)$/.exec(text?.key)?.[1] ?? []);
  return { ctx, near, far, boss, told, hit: (amount) => loseWounds(ctx, boss, amount, [], near) };
}

it("changes at exactly half of 60 Wounds, and once an encounter however it is healed", () => {
  const { ctx, near, boss, hit, told } = scene();
  hit(29);
  expect(told()).toEqual([]);
  hit(1);
  regainWounds(ctx, boss, 30);
  hit(40);
  expect([told(), lost(near)]).toEqual([["bloodied"], 1]);
  regainWounds(ctx, boss, 40);
  beginEncounter(ctx, boss);
  hit(30);
  expect(lost(near)).toBe(2);
});

it("does not change again when the encounter starts after the blow", () => {
  const { ctx, near, boss, hit } = scene();
  hit(35);
  beginEncounter(ctx, boss);
  hit(1);
  expect(lost(near)).toBe(1);
});

it("makes up for Wounds that were typed in, even while Unconscious", () => {
  const { near, hit } = scene({ left: 20, stacks: { unconscious: 1 } });
  hit(1);
  expect(lost(near)).toBe(1);
});

it("skips half Wounds when felled outright, and catches only those in its area, once", () => {
  const { near, far, hit, told } = scene();
  hit(60);
  hit(5);
  expect([told(), lost(near), lost(far)]).toEqual([["felled"], 7, 0]);
});

it("does not turn on itself when nobody dealt the damage", () => {
  const { ctx, boss } = scene();
  loseWounds(ctx, boss, 30, ["tick"]);
  expect(lost(boss)).toBe(30);
});

it("lets one death set off the next, and ends", () => {
  const pair = encounter(...[0, 1].map(() => creature({ wounds: 5, abilities: [BURST] })));
  place(...pair, 5);
  loseWounds(context(new Simulation(() => 5), pair), pair[0], 5, []);
  expect(pair.map(lost)).toEqual([5, 5]);
});
