import { expect, it } from "vitest";
import { pushFighter } from "../../../src/irontithe/rules/combat/pushing.ts";
import { seededDie } from "../../../src/irontithe/rules/tactics/skirmish.ts";
import { Preview } from "../../../src/table/engine/simulation.ts";
import { at, mapWith, wall } from "../../table/geometry/support.ts";

it("ends a push or a pull along a row in the last free square, whatever stands there", () => {
  const die = seededDie(7);
  for (let run = 0; run < 500; run++) {
    const [start, body, edge, feet, immovable] = [die(8), die(16), die(16), 5 * (die(17) - 9), die(4) === 1];
    if (body === start || feet === 0) continue;
    const standing = Object.entries({ by: 0, target: start, body }).map(([who, x]) => ({
      ...at(x, 0),
      who,
      token: who,
      solid: true,
    }));
    const by = { uuid: "by", traits: [], effects: [], bearings: { target: { feet: start * 5 } } };
    const target = { uuid: "target", traits: immovable ? ["immovable"] : [], effects: [] };
    const field = { map: mapWith([wall(edge, -5, edge, 5)]), standing };
    const ctx = { run: new Preview(), participants: [by, target], field };
    pushFighter(ctx, by, target, feet);

    let end = start;
    for (let left = Math.abs(feet) / (immovable ? 2 : 1); left >= 5; left -= 5) {
      const next = end + Math.sign(feet);
      if (next === 0 || next === body || Math.max(end, next) === edge) break;
      end = next;
    }
    expect([standing[1].x, by.bearings.target.feet, ctx.run.changes.length]).toEqual([
      at(end, 0).x,
      end * 5,
      Number(end !== start),
    ]);
  }
});
