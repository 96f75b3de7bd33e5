// The built system in the sandbox's demonstration world, with the builder's archetypes added, ready to forecast.
import path from "node:path";
import { serve } from "../../sandbox/server/http.ts";
import type { Forecast } from "../../src/irontithe/rules/forecast/forecast.ts";
import type { Tier } from "../../src/irontithe/rules/terms.ts";
import { ARCHETYPES } from "../../src/irontithe/advancement/archetypes.ts";
import { launchBrowser } from "../chromium.ts";
import { ROOT } from "../project.ts";

export interface Listed {
  uuid: string;
  name: string;
  tier: Tier;
  strength: number;
}

export interface Fight {
  party: string[];
  adversaries: { actor: string; count: number }[];
  fights?: number;
  seed?: number;
}

type Stored = Pick<Listed, "uuid" | "name"> & { system: Pick<Listed, "tier" | "strength"> };

// The page's globals, as far as they are used here.
declare const sandbox: { started: Promise<void> };
declare const game: {
  packs: { get(id: string): { getDocuments(): Promise<Stored[]> } };
  system: {
    api: {
      importActor(block: object): Promise<Stored>;
      forecast(fight: Fight): Promise<Forecast>;
      buildEncounter(order: object): Promise<{ adversaries: { actor: Stored; count: number }[] }>;
    };
  };
};

export interface Arena {
  /** UUIDs, in the builder's order. */
  archetypes: string[];
  /** Makes them again, with this much earned XP. */
  archetypesAt(xp: number): Promise<string[]>;
  hardFor(party: string[], seed: number): Promise<Fight["adversaries"]>;
  bestiary: Listed[];
  forecast(fight: Fight): Promise<Forecast>;
}

export async function inArena(work: (arena: Arena) => Promise<void>): Promise<void> {
  const server = await serve({ systemDir: path.join(ROOT, "dist") });
  const browser = await launchBrowser().catch(async (error: unknown) => {
    await server.close();
    throw error;
  });
  try {
    const page = await browser.newPage();
    await page.goto(`${server.url}?user=gm`);
    await page.evaluate(() => sandbox.started);
    const archetypesAt = (earned: number) =>
      page.evaluate(
        async ([keys, xp]) => {
          const made = await Promise.all(keys.map((archetype) => game.system.api.importActor({ archetype, xp })));
          return made.map(({ uuid }) => uuid);
        },
        [Object.keys(ARCHETYPES), earned] as const,
      );
    const bestiary = await page.evaluate(async () =>
      (await game.packs.get("irontithe.bestiary").getDocuments()).map(({ uuid, name, system: { tier, strength } }) => ({
        uuid,
        name,
        tier,
        strength,
      })),
    );
    await work({
      archetypes: await archetypesAt(0),
      archetypesAt,
      hardFor: (party, seed) =>
        page.evaluate(
          async (order) => {
            const { adversaries } = await game.system.api.buildEncounter(order);
            return adversaries.map(({ actor, count }) => ({ actor: actor.uuid, count }));
          },
          { party, seed, verdict: "hard" },
        ),
      bestiary,
      forecast: (fight) => page.evaluate((given) => game.system.api.forecast(given), fight),
    });
  } finally {
    await browser.close();
    await server.close();
  }
}
