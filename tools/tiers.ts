// Forecasts the builder's archetypes against the bestiary, as Markdown tables.
// `npm run tiers -- creatures` prints one table; the others are `strengths` and `archetypes`.
// Numbers after it, as in `-- strengths 300 700`, are the amounts of earned XP to measure.
import { ARCHETYPES } from "../src/irontithe/advancement/archetypes.ts";
import { type Tier, TIERS } from "../src/irontithe/rules/terms.ts";
import { percent } from "../src/table/engine/odds.ts";
import { runAsCommand } from "./command.ts";
import { type Arena, inArena } from "./tiers/arena.ts";
import { evenParty, winOf } from "./tiers/measures.ts";
import { contestsFor, winWith } from "./tiers/peers.ts";

/** How many of a tier's creatures are measured together. */
const BANDS: Record<Tier, number> = { minion: 8, standard: 4, elite: 2, boss: 1 };
/** A creature is an outlier if it is this many times stronger or weaker than its tier's median. */
const SPREAD = 1.25;
const EARNED = [0, 500, 1000];
const STRENGTHS = [0, 300, 700, 1200];
/** How many of a tier should be a Hard fight for four characters of their strength. */
const HARD_BANDS: Record<Tier, number> = { minion: 10, standard: 5, elite: 3, boss: 1 };

const row = (...cells: (string | number)[]) => console.log(`| ${cells.join(" | ")} |`);

function header(...titles: string[]): void {
  console.log();
  row(...titles);
  row(...titles.map(() => "---"));
}

const ofTier = ({ bestiary }: Arena, tier: Tier, xp = 0) =>
  bestiary.filter((creature) => creature.tier === tier && creature.strength === xp);

async function creatures(arena: Arena): Promise<void> {
  header("Band", "Characters for an even fight", "Against the tier's median");
  for (const tier of TIERS) {
    const measured = [];
    for (const creature of ofTier(arena, tier))
      measured.push({ name: creature.name, even: await evenParty(arena, creature, BANDS[tier]) });
    measured.sort((a, b) => a.even - b.even);
    const median = measured[Math.floor(measured.length / 2)]?.even ?? 1;
    for (const { name, even } of measured) {
      const outlier = Math.max(even / median, median / even) > SPREAD ? " **outlier**" : "";
      row(`${BANDS[tier]} × ${name} (${tier})`, even.toFixed(1), (even / median).toFixed(2) + outlier);
    }
  }
}

async function strengths(arena: Arena, earned = STRENGTHS): Promise<void> {
  header("Earned XP", "Band", "Four characters win");
  for (const xp of earned) {
    const party = { ...arena, archetypes: await arena.archetypesAt(xp) };
    for (const tier of TIERS) {
      for (const creature of ofTier(arena, tier, xp)) {
        const win = await winOf(party, 4, creature, HARD_BANDS[tier]);
        row(xp, `${HARD_BANDS[tier]} × ${creature.name}`, `${percent(win)}%`);
      }
    }
  }
}

async function archetypes(arena: Arena, earned = EARNED): Promise<void> {
  header("Earned XP", ...Object.keys(ARCHETYPES), "Spread");
  for (const xp of earned) {
    const ring = await arena.archetypesAt(xp);
    const contests = await contestsFor(arena, ring);
    const wins = [];
    for (const fourth of ring) wins.push(percent(await winWith(arena, ring, fourth, contests)));
    row(xp, ...wins, Math.max(...wins) - Math.min(...wins));
  }
}

const TABLES = new Map<string, (arena: Arena, earned?: number[]) => Promise<void>>(
  Object.entries({ archetypes, creatures, strengths }),
);

await runAsCommand(import.meta.filename, async () => {
  const words = process.argv.slice(2);
  const isXp = (word: string) => /^\d+$/.test(word);
  const [earned, asked] = [words.filter(isXp).map(Number), words.filter((word) => !isXp(word))];
  const tables = (asked.length > 0 ? asked : [...TABLES.keys()]).map((name) => {
    const table = TABLES.get(name);
    if (!table) throw new Error(`There is no table called "${name}". Choose from: ${[...TABLES.keys()].join(", ")}.`);
    return table;
  });
  await inArena(async (arena) => {
    for (const table of tables) await table(arena, earned.length > 0 ? earned : undefined);
  });
});
