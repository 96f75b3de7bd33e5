import { expect, it } from "vitest";
import { bearingOf, isPressed } from "../../../src/irontithe/rules/combat/geometry.ts";

const at = (x, y, side = "party", size = 1) => ({ x, y, width: size, height: size, side });
const foe = at(5, 5, "adversaries");

it("counts those in the melee on each side", () => {
  const others = [at(6, 6), at(5, 4), at(7, 5), at(3, 5, "adversaries"), at(9, 9, "adversaries")];
  expect(bearingOf(at(4, 5), foe, others, 5)).toMatchObject({ pressing: 3, opposing: 2 });
  expect([isPressed(at(4, 5), [foe, ...others]), isPressed(at(6, 6), [foe])]).toEqual([true, false]);
});

it("counts only the bodies between archer and target", () => {
  expect(bearingOf(at(0, 5), foe, [at(2, 5), at(3, 5, "adversaries"), at(2, 6), at(7, 5)], 25).bodies).toBe(2);
});

it("calls a melee tangled unless the target is twice the ally's size", () => {
  const tangled = (target) => bearingOf(at(0, 0), target, [at(4, 5)], 25).tangled;
  expect([tangled(foe), tangled(at(5, 5, "adversaries", 2))]).toEqual([true, false]);
});
