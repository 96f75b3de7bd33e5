import { expect, it } from "vitest";
import { openScenery } from "./scenery-support.ts";

it("numbers summoned creatures, so that a card says which it means", async () => {
  const { scene, cast } = await openScenery(14, ["gm"]);
  await cast("Call", 12, 4);
  const names = scene.tokens.map(({ name }) => name).filter((name) => name.startsWith("Grey Wolf"));
  expect(names).toEqual(["Grey Wolf", "Grey Wolf (2)"]);
});
