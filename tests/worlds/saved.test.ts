// Every world in tests/fixtures/worlds was saved by a released build, and must never be changed.
// To add one for the current format, run this file with SAVE_WORLD=1.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { beforeAll, expect, it } from "vitest";
import { FORMAT } from "../../src/table/system.ts";
import { eachGeneration, openTable } from "../support/table.ts";
import { COMPANIONS, playCampaign, tokenOn } from "./campaign.ts";

const FOLDER = "tests/fixtures/worlds";
const CURRENT = `${FOLDER}/format-${FORMAT}.json`;

const worldIn = (file) => JSON.parse(readFileSync(`${FOLDER}/${file}`, "utf8"));
const plain = (data) => JSON.parse(JSON.stringify(data));

beforeAll(async () => {
  if (!process.env.SAVE_WORLD || existsSync(CURRENT)) return;
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(CURRENT, `${JSON.stringify(await playCampaign())}\n`);
});

eachGeneration("a saved world", (generation) => {
  // There is none until that format is released.
  it.runIf(existsSync(CURRENT))(
    "of the current format loads with every stored value, and is not written to",
    async () => {
      const world = worldIn(`format-${FORMAT}.json`);
      const { gm, writes } = await openTable({ generation, world: structuredClone(world) });
      const kept = ({ _id, name, system, items = [] }) => ({ _id, name, system, items: items.map(kept) });
      for (const collection of ["actors", "messages", "combats"]) {
        const loaded = world[collection].map(({ _id }) => kept(plain(gm.game[collection].get(_id).toObject())));
        expect(loaded).toMatchObject(world[collection].map(kept));
      }
      expect(writes).toEqual([]);
    },
  );

  it("of any format draws its sheets and cards, and plays on", async () => {
    for (const file of readdirSync(FOLDER).filter((name) => /^format-\d+\.json$/.test(name))) {
      const world = worldIn(file);
      const table = await openTable({ generation, world: structuredClone(world), users: ["gm", "player1"] });
      const { game } = table.gm;
      expect([game.actors.size, game.messages.size]).toEqual([world.actors.length, world.messages.length]);
      for (const type of ["character", "creature", ...Object.keys(COMPANIONS)]) {
        const actor = game.actors.find((one) => one.type === type);
        expect((await actor.sheet.render({ force: true })).element.querySelector("h2").textContent).toBe(actor.name);
      }
      for (const card of game.messages.filter(({ type }) => type === "action"))
        expect((await card.renderHTML()).querySelector(".action-card")).not.toBeNull();
      expect(game.settings.get("irontithe", "house").startingCoin).toBe(75);
      expect(tokenOn(table.gm, "Poacher").actor.statuses.has("prone")).toBe(true);

      const [spell, blow] = ["Cinder Dart", undefined].map((title) =>
        game.messages.contents.findLast(({ system }) => !title || system.title === title),
      );
      const sael = tokenOn(table.player1, "Sael Thornwick");
      // An older format's waiting card is closed, since today's rules cannot replay it.
      const isCurrent = file === `format-${FORMAT}.json`;
      if (isCurrent) await table.player1.game.system.api.react({ message: blow.id, actor: sael, reaction: "Dodge" });
      await table.settle();
      expect(blow.system.status).toBe(isCurrent ? "applied" : "closed");
      const wounds = () => tokenOn(table.gm, "Garrick Twopenny").actor.system.wounds;
      expect(wounds().value).toBeLessThan(wounds().max);
      await game.system.api.undo({ message: spell });
      expect(wounds().value).toBe(wounds().max);
      await table.close();
    }
  });
});
