import { describe, expect, it } from "vitest";
import { at, beast, bowman, playFoes, squareOf, wall } from "./support.ts";

const bat = (traits = []) => beast({ traits: ["flying", ...traits] });
const BITES = ["Bite", "Bite"];
const SPRINT = "IRONTITHE.Action.sprint.name";

describe("a flier", () => {
  it("pays for no terrain, unless it is Grounded", () => {
    const spaces = Array.from({ length: 12 }, (_, row) => `5,${row}`);
    const deedsOf = (foe, ground) =>
      playFoes({ foes: [[foe, at(9, 5)]], party: [[beast(), at(2, 5)]], ...ground }).acts;
    const bog = { terrain: [{ feet: 10, factor: 1, spaces }] };
    expect([beast(), bat(), bat(["grounded"])].map((foe) => deedsOf(foe, bog))).toEqual([
      [SPRINT, "Bite"],
      BITES,
      [SPRINT, "Bite"],
    ]);
  });

  it("passes over a body that fills a passage, but not through a wall", () => {
    const walls = [wall(0, 5, 20, 5), wall(0, 6, 20, 6)];
    const play = (foe, more = []) =>
      playFoes({
        foes: [[foe, at(8, 5)]],
        party: [
          [beast(), at(2, 5)],
          [beast({ ap: 0 }), at(5, 5)],
        ],
        walls: [...walls, ...more],
        ordered: true,
        noStrikes: true,
      });
    expect([play(beast()), play(bat()), play(bat(), [wall(4, 5, 4, 6)])].map(({ end }) => squareOf(end)[0])).toEqual([
      6, 3, 4,
    ]);
  });

  it("dives and climbs to its target, and pays for the height", () => {
    const play = (foe, from, to) =>
      playFoes({ foes: [[foe, at(6, 5, { elevation: from })]], party: [[beast(), at(2, 5, { elevation: to })]] });
    expect(play(bat(), 30, 0)).toMatchObject({ acts: BITES, end: { elevation: 0 } });
    expect(play(bat(), 0, 45)).toMatchObject({ acts: [SPRINT, "Bite"], end: { elevation: 45 } });
    // 30 ft and two Sprints.
    expect(play(bat(), 100, 0)).toMatchObject({ acts: [SPRINT, SPRINT], end: { elevation: 40 } });
    expect(play(beast(), 0, 45).acts).not.toContain("Bite");
  });

  it("keeps its height if it can shoot from there", () => {
    const foes = [[bowman({ traits: ["flying"] }), at(9, 5, { elevation: 30 })]];
    expect(playFoes({ foes, party: [[beast(), at(2, 5)]] })).toMatchObject({ acts: ["Bow", "Bow"], path: [] });
  });
});
