import { expect, it } from "vitest";
import * as bearings from "../../../src/irontithe/rules/combat/bearings.ts";
import { PLAIN_GRID } from "../../../src/table/engine/geometry/grid.ts";
import { at as body } from "../../table/geometry/support.ts";

const bearingOf = (...bodies) => bearings.bearingOf(PLAIN_GRID, ...bodies);
const isPressed = (...bodies) => bearings.isPressed(PLAIN_GRID, ...bodies);
const at = (x, y, side = "party", size = 1) => body(x, y, { size, side, uuid: `${x} ${y}` });
const foe = at(5, 5, "adversaries");

it("counts those in the melee on each side", () => {
  const others = [at(6, 6), at(5, 4), at(7, 5), at(3, 5, "adversaries"), at(9, 9, "adversaries")];
  expect(bearingOf(at(4, 5), foe, others)).toMatchObject({ pressing: 3, opposing: 2 });
  expect([isPressed(at(4, 5), [foe, ...others]), isPressed(at(6, 6), [foe])]).toEqual([true, false]);
});

it("counts only the bodies between archer and target", () => {
  expect(bearingOf(at(0, 5), foe, [at(2, 5), at(3, 5, "adversaries"), at(2, 6), at(7, 5)]).bodies).toBe(2);
});

it("calls a melee tangled unless the target is twice the ally's size", () => {
  const tangled = (target) => bearingOf(at(0, 0), target, [at(4, 5)]).tangled;
  expect([tangled(foe), tangled(at(5, 5, "adversaries", 2))]).toEqual([true, false]);
});
