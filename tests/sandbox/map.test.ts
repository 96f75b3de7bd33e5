import { expect, it } from "vitest";
import { eachGeneration, openTable, userIdOf } from "../support/table.ts";
import { buildFixture } from "./fixture/build.ts";

const systemDir = await buildFixture();
const box = (x, width) => ({ type: "rectangle", x, y: 0, width, height: 100 });
const snare = (system) => ({ type: "snare", system });
const heard = (client) => client.seen.splice(0).filter((note) => typeof note === "string" && note.includes(" by "));
const count = (client, selector) => client.document.querySelectorAll(selector).length;

/** A scene of 5 ft squares, 100 px wide, with the first player's token in its corner. */
async function openMap(generation, data = {}, users = ["gm", "player1"]) {
  const table = await openTable({ generation, systemDir, users });
  const { gm } = table;
  const actor = await gm.Actor.create({ name: "Ada", type: "hero", ownership: { [userIdOf("player1")]: 3 } });
  const scene = await gm.Scene.create({ name: "Field", padding: 0, ...data });
  const add = async (name, source) => (await scene.createEmbeddedDocuments(name, [source]))[0];
  const token = await add("Token", { name: "Ada", actorId: actor.id });
  await table.settle();
  const moves = [];
  table.clients.at(-1).Hooks.on("moveToken", (_token, movement) => moves.push(movement));
  return { ...table, scene, token, add, moves };
}

eachGeneration("the sandbox's map", (generation) => {
  it("stops a move at a wall or a closed door, unless it is displaced or out of view", async () => {
    const { gm, player1, token, add, moves, settle, expectError } = await openMap(generation);
    const door = await add("Wall", { c: [300, 0, 300, 100], door: 1 });
    await add("Wall", { c: [600, 0, 600, 100], door: 2 });
    const mine = player1.canvas.scene.tokens.get(token.id);
    const walk = async (waypoint) => [await mine.move(waypoint), mine._source.x];
    expect([await walk({ x: 800 }), await walk({ x: 800 })]).toEqual([
      [true, 200],
      [false, 200],
    ]);
    await settle();
    expect([gm, player1].map((client) => count(client, "[data-wall-id]"))).toEqual([2, 1]);
    player1.document.querySelector("[data-wall-id]").click();
    await settle();
    expect([await walk({ x: 800 }), await walk({ x: 800, action: "displace" })]).toEqual([
      [true, 500],
      [true, 800],
    ]);
    expect(moves.map(({ constrained, passed }) => [constrained, passed.cost])).toEqual([
      [true, 10],
      [true, 15],
      [false, 0],
    ]);

    await door.update({ ds: 2 });
    await settle();
    await expect(player1.fromUuidSync(door.uuid).update({ ds: 1 })).rejects.toThrow("lacks permission");
    await (await gm.Scene.create({ name: "Elsewhere" })).view();
    await token.move({ x: 0 });
    expect(token._source.x).toBe(0);
    expectError("must not cross itself");
    await add("Region", { name: "Bow", shapes: [{ type: "polygon", points: [0, 0, 9, 9, 9, 0, 0, 9] }] });
  });

  it("makes an update of each checkpoint, and resolves when this generation does", async () => {
    const { token, moves, settle } = await openMap(generation);
    await token.move([
      { x: 200, checkpoint: true },
      { y: 100, checkpoint: true },
      { y: 300, elevation: 20 },
    ]);
    expect(token._source.y).toBe(generation === 13 ? 0 : 300);
    await settle();
    expect(moves.map(({ chain }) => chain)).toEqual([[], [moves[0].id], [moves[0].id, moves[1].id]]);
    expect(moves.map(({ passed, pending }) => [passed.cost, pending.cost])).toEqual([
      [10, 25],
      [5, 20],
      [20, 0],
    ]);
    const { origin, passed, method } = moves[0];
    const path = token.getCompleteMovementPath([origin, ...passed.waypoints]);
    expect([method, path.map(({ x, intermediate }) => [x, intermediate])]).toEqual([
      "api",
      [
        [0, false],
        [100, true],
        [200, false],
      ],
    ]);
    expect(token.getCompleteMovementPath([origin, { x: 900, action: "displace" }])).toHaveLength(2);
  });

  it("tells a region's behaviours on every client, but not of its deletion", async () => {
    const { gm, player1, token, add, settle } = await openMap(generation);
    const told = async (action) => {
      await action;
      await settle();
      const notes = heard(gm);
      expect(heard(player1)).toEqual(notes);
      return notes.map((note) => note.split(" ")[0]).join();
    };
    const behaviors = [snare({ events: ["tokenEnter", "tokenExit"] })];
    const region = await add("Region", { name: "Pit", shapes: [box(0, 200)], elevation: { top: 10 }, behaviors });
    expect(region.tokens.size).toBe(0);
    expect([await told(), [...region.tokens], [...token.regions]]).toEqual(["tokenEnter", [token], [region]]);
    expect(await told(token.update({ elevation: 10 }))).toBe(generation === 13 ? "" : "tokenExit");
    await told(token.update({ elevation: 0 }));
    const [behavior] = region.behaviors;
    expect(await told(behavior.update({ disabled: true }))).toBe("tokenExit");
    expect(await told(behavior.update({ disabled: false }))).toBe("tokenEnter");
    expect(await told(region.update({ shapes: [box(0, 900), { ...box(0, 100), hole: true }] }))).toBe("tokenExit");
    const other = await add("Token", { name: "Bo", x: 400 });
    expect([await told(), await told(other.delete())]).toEqual(["tokenEnter", "tokenExit"]);
    expect(await told(token.move({ x: 1000 }))).toBe("");
    await told(token.move({ x: 400 }));
    expect([await told(region.delete()), token.regions.size]).toEqual(["", 0]);
    await expect(player1.canvas.scene.createEmbeddedDocuments("Region", [{ name: "Mine" }])).rejects.toThrow(
      "permission",
    );
  });

  it("finds crossings, and splits a move at them for a behaviour that hears of moves", async () => {
    const { gm, player1, token, add, moves, settle } = await openMap(generation);
    const behaviors = [snare({ events: ["tokenMoveIn", "tokenMoveOut"] })];
    const region = await add("Region", {
      name: "Ring",
      shapes: [{ type: "circle", x: 350, y: 50, radius: 100 }],
      behaviors,
    });
    const crossing = (action) => token.segmentizeRegionMovementPath(region, [{ x: 0 }, { x: 600, action }]);
    expect(crossing().map(({ type, from, to }) => [type, from.x, to.x])).toEqual([
      [1, 200, 201],
      [0, 201, 399],
      [-1, 399, 400],
    ]);
    expect(crossing("displace")).toEqual([]);
    await player1.canvas.scene.tokens.get(token.id).move({ x: 600 });
    await settle();
    expect(moves.map(({ destination }) => destination.x)).toEqual([201, 400, 600]);
    expect(moves.reduce((sum, { passed }) => sum + passed.cost, 0)).toBe(30);
    expect(heard(gm)).toEqual(["tokenMoveIn Ada by Player 1", "tokenMoveOut Ada by Player 1"]);
  });

  it.for([1, 0])("charges for terrain in the move and the ruler, on a grid of type %i", async (type) => {
    const { gm, token, add, moves } = await openMap(generation, { grid: { type } }, ["gm"]);
    const mud = { type: "modifyMovementCost", system: { difficulties: { walk: 2 } } };
    await add("Region", { name: "Mud", shapes: [box(100, 200)], behaviors: [mud] });
    await add("Region", { name: "Web", shapes: [box(200, 200)], behaviors: [snare({ drag: 3 })] });
    // The squares entered cost 5 ft times 2, 2 × 3, 3 and 1.
    token.object.ruler.show({ x: 400, y: 0 });
    expect(parseFloat(gm.document.querySelector(".ruler-label").textContent)).toBeCloseTo(60, 0);
    await token.move({ x: 400 });
    await token.move({ x: 0, action: "fly" });
    expect(moves.map(({ passed }) => [Math.round(passed.cost), Math.round(passed.distance)])).toEqual([
      [60, 20],
      [40, 20],
    ]);
  });

  it("has hexes that agree with a walk from neighbour to neighbour", async () => {
    const { scene, token } = await openMap(generation, {}, ["gm"]);
    for (const type of [2, 3, 4, 5]) {
      const { grid } = await scene.update({ grid: { type } });
      const spaces = Array.from({ length: 36 }, (_, n) => ({ i: Math.floor(n / 6), j: n % 6 }));
      const touch = (a, b) => {
        const [from, to] = [a, b].map((space) => grid.getCenterPoint(space));
        return Math.round(Math.hypot(from.x - to.x, from.y - to.y)) === 100;
      };
      const steps = new Map([[spaces[14], 0]]);
      for (const [from, taken] of steps)
        for (const to of spaces) if (!steps.has(to) && touch(from, to)) steps.set(to, taken + 1);
      expect(steps.size).toBe(36);
      for (const [to, taken] of steps) {
        expect(grid.measurePath([spaces[14], to]).distance).toBe(5 * taken);
        const path = token.getCompleteMovementPath([spaces[14], to].map((space) => grid.getTopLeftPoint(space)));
        const entered = path.map((point) => grid.getOffset(token.getCenterPoint(point)));
        expect(entered.at(-1)).toEqual(to);
        expect(entered.slice(1).filter((space, index) => touch(space, entered[index]))).toHaveLength(taken);
      }
    }
  });

  it("has levels in V14 alone, each with its own tokens, walls and regions", async () => {
    const { gm, scene, token, add, settle } = await openMap(generation, {}, ["gm"]);
    expect(Array.isArray(token.detectionModes)).toBe(generation === 13);
    if (generation === 13) {
      expect([scene.levels, token.level]).toEqual([undefined, undefined]);
      await expect(add("Level", { name: "Loft" })).rejects.toThrow("not a valid embedded");
      return;
    }
    const loft = await add("Level", { name: "Loft", elevation: { bottom: 20, top: 40 } });
    await add("Wall", { c: [100, 0, 100, 100], levels: [loft.id] });
    const upper = await add("Region", { name: "Upper", shapes: [box(0, 900)], levels: [loft.id] });
    const every = await add("Region", { name: "Every", shapes: [box(0, 900)] });
    await token.move({ x: 200 });
    await settle();
    expect([token._source.x, [...token.regions], count(gm, ".wall")]).toEqual([200, [every], 0]);
    await scene.view({ level: loft.id });
    expect([gm.canvas.level.elevation.base, token.object, count(gm, ".token"), count(gm, ".wall")]).toEqual([
      20,
      null,
      0,
      1,
    ]);
    await token.update({ level: loft.id });
    expect([[...token.regions], count(gm, ".token")]).toEqual([[upper, every], 1]);
  });

  it("draws a derived light only once its sources are initialised", async () => {
    const { gm, token, settle } = await openMap(generation, {}, ["gm"]);
    await token.update({ name: "Lit" });
    await token.actor.createEmbeddedDocuments("Item", [{ name: "Torch", type: "tool" }]);
    await settle();
    expect([token.light.dim, token._source.light.dim, count(gm, ".token .glow")]).toEqual([20, 0, 0]);
    token.object.initializeSources();
    expect(gm.document.querySelector(".token .glow").style.width).toBe("800px");
  });

  it("empties #hud with each scene, scrolls text, and shows a pin only to those who may read it", async () => {
    const { gm, player1, scene, add, settle } = await openMap(generation);
    const entry = await gm.JournalEntry.create({ name: "Well" });
    await add("Note", { entryId: entry.id, x: 50, y: 50 });
    const drawn = [];
    gm.Hooks.on("renderHeadsUpDisplayContainer", (_hud, element) => drawn.push([element.id, element.children.length]));
    gm.document.getElementById("hud").append(gm.document.createElement("p"));
    await scene.view();
    await gm.canvas.interface.createScrollingText({ x: 0, y: 0 }, "<b>-5</b>");
    await settle();
    expect([drawn, gm.document.querySelector(".scrolling-text").textContent]).toEqual([[["hud", 0]], "<b>-5</b>"]);
    expect([gm, player1].map((client) => count(client, "[data-note-id]"))).toEqual([1, 0]);
    expect(count(gm, "#ui-bottom #hotbar")).toBe(1);
  });
});
