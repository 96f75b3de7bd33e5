// One move of the pointer while an area is aimed, from the event to the laid-out drawing.
import { ensure, median } from "../figures.ts";
import { atTable } from "../table.ts";
import { stageBattle } from "../worlds.ts";

async function timeFrames(runs) {
  const walls = Array.from({ length: 1000 }, (_, n) => {
    const [x, y] = [(n % 40) * 50, 400 + Math.floor(n / 40) * 60];
    return { c: [x, y, x + 20, y + 20] };
  });
  await game.scenes.active.createEmbeddedDocuments("Wall", walls);
  await game.scenes.active.view();
  const actor = game.actors.getName("Hero 1");
  const system = { abilities: [{ target: "chosen", range: 100, area: 30, damage: "1d10" }] };
  await actor.createEmbeddedDocuments("Item", [{ type: "ability", name: "Blast", system }]);
  const aiming = bench.until(() => document.body.classList.contains("irontithe-aiming"));
  void bench.api.prompt({ kind: "act", actor, action: "Blast" });
  await aiming;
  const times = Array.from({ length: runs }, (_, run) => {
    const { x, y } = canvas.clientCoordinatesFromCanvas({ x: 300 + (run % 14) * 100, y: 150 + (run % 3) * 100 });
    const began = bench.now();
    document
      .getElementById("board")
      .dispatchEvent(new PointerEvent("pointermove", { bubbles: true, clientX: x, clientY: y }));
    document.body.getBoundingClientRect();
    return bench.now() - began;
  });
  return { times, caught: document.querySelectorAll("#hud [data-kind=caught]").length };
}

export const aiming = () =>
  atTable(async (seat) => {
    const gm = await seat("gm");
    await gm.run(stageBattle, { size: 60, bleeding: false });
    const { times, caught } = await gm.run(timeFrames, 100);
    ensure(caught > 0, "a blast that marks those it catches");
    return [
      {
        name: "Aiming a 30 ft blast among 60 tokens and 1,000 walls, drawn",
        value: median(times),
        unit: "ms",
        most: 8,
      },
    ];
  });
