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
}

export interface Fight {
  party: string[];
  adversaries: { actor: string; count: number }[];
  fights?: number;
  seed?: number;
}

type Stored = Omit<Listed, "tier"> & { system: Pick<Listed, "tier"> };

// The page's globals, as far as they are used here.
declare const sandbox: { started: Promise<void> };
declare const game: {
  actors: { getName(name: string): Stored | undefined };
  packs: { get(id: string): { getDocuments(): Promise<Stored[]> } };
  system: { api: { importActor(block: object): Promise<Stored>; forecast(fight: Fight): Promise<Forecast> } };
};

export interface Arena {
  /** UUIDs, in the builder's order. */
  archetypes: string[];
  bestiary: Listed[];
  /** The UUID of an actor of the starter adventure. */
  named: (name: string) => Promise<string>;
  forecast(fight: Fight): Promise<Forecast>;
}

const BLOCKS = Object.entries(ARCHETYPES).map(([name, archetype]) => {
  const { bloodline, characteristics, skills, choices, masteries, spells, gear } = archetype;
  const proficiencies = [...(choices["combat-melee"] ?? []), ...(choices["combat-ranged"] ?? [])];
  const items = [...masteries, ...spells, ...gear];
  return { type: "character", name, bloodline, characteristics, skills, proficiencies, items };
});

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
    const archetypes = [];
    for (const block of BLOCKS)
      archetypes.push(await page.evaluate(async (one) => (await game.system.api.importActor(one)).uuid, block));
    const bestiary = await page.evaluate(async () =>
      (await game.packs.get("irontithe.bestiary").getDocuments()).map(({ uuid, name, system: { tier } }) => ({
        uuid,
        name,
        tier,
      })),
    );
    await work({
      archetypes,
      bestiary,
      async named(name) {
        const uuid = await page.evaluate((wanted) => game.actors.getName(wanted)?.uuid, name);
        if (!uuid) throw new Error(`The adventure has no actor called "${name}".`);
        return uuid;
      },
      forecast: (fight) => page.evaluate((given) => game.system.api.forecast(given), fight),
    });
  } finally {
    await browser.close();
    await server.close();
  }
}
