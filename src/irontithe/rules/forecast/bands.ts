// Which creatures might fight together, and in what numbers. Might is a rough guess that only orders the search.
import { sum } from "../../../table/engine/lists.ts";
import type { Tier } from "../terms.ts";

export interface Recruit {
  uuid: string;
  tier: Tier;
  traits: readonly string[];
  might: number;
}

export interface Band {
  members: { uuid: string; count: number }[];
  might: number;
}

/** The most of one creature in a band. */
const MOST_OF: Record<Tier, number> = { minion: 14, standard: 8, elite: 4, boss: 1 };
const MOST_IN_ALL = 16;
/** The shares of a band's might that suit one leader, and one follower. */
const SHARES = { leader: [0.2, 0.85], follower: [0.06, 0.2] } as const;
/** How much worse than the best a creature may suit its part, so that there is a choice. */
const LEEWAY = 1.2;
/** Traits that creatures share without being of a kind. */
const INCIDENTAL = ["armoured", "mindless", "consecrated", "flying"];

export function mightOf(figures: Record<"wounds" | "ap" | "defense" | "mitigation", number>): number {
  const { wounds, ap, defense, mitigation } = figures;
  return Math.max(1, wounds) ** 0.7 * Math.sqrt(Math.max(1, ap) * (1 + mitigation / 5) * Math.max(1, defense));
}

const areKin = (a: Recruit, b: Recruit) => a.traits.some((one) => !INCIDENTAL.includes(one) && b.traits.includes(one));

/** One by lot of those whose might suits the part best. */
function cast(pool: readonly Recruit[], part: keyof typeof SHARES, total: number, die: (sides: number) => number) {
  const [least, most] = SHARES[part];
  const gap = ({ might }: Recruit) => Math.max(1, (least * total) / might, might / (most * total));
  const nearest = Math.min(...pool.map(gap));
  const suited = pool.filter((one) => gap(one) <= nearest * LEEWAY);
  return suited[die(Math.max(1, suited.length)) - 1];
}

/** A leader, unless one is given, and a follower of its kind, for a band of about this might. */
export function pickPair(
  pool: readonly Recruit[],
  might: number,
  die: (sides: number) => number,
  { given, tried }: { given?: Recruit; tried: readonly Recruit[][] },
): Recruit[] {
  const leader =
    given ??
    cast(
      pool.filter((one) => !tried.some(([led]) => led === one)),
      "leader",
      might,
      die,
    );
  if (!leader) return [];
  const others = pool.filter(
    (one) => one.uuid !== leader.uuid && one.tier !== "boss" && !tried.some(([a, b]) => a === leader && b === one),
  );
  const kin = others.filter((one) => areKin(one, leader));
  const follower = cast(kin.length > 0 ? kin : others, "follower", might, die);
  return follower ? [leader, follower] : [leader];
}

/** Every band that a leader and a follower can make. */
export function bandsOf([leader, follower]: readonly Recruit[]): Band[] {
  const bands: Band[] = [];
  for (let leaders = 1; leader && leaders <= MOST_OF[leader.tier]; leaders++) {
    const most = follower ? Math.min(MOST_OF[follower.tier], MOST_IN_ALL - leaders) : 0;
    for (let followers = 0; followers <= most; followers++) {
      const members = [{ uuid: leader.uuid, count: leaders }];
      if (follower && followers > 0) members.push({ uuid: follower.uuid, count: followers });
      bands.push({ members, might: leaders * leader.might + followers * (follower?.might ?? 0) });
    }
  }
  return bands;
}

/**
 * The counts at which a group keeps its shape, from the smallest to the largest. Every kind stays in it, and one that
 * is listed once stays single unless it is the weakest. `isFixed` keeps a kind's count as it is.
 */
export function sizesOf(
  kinds: readonly (Pick<Recruit, "tier" | "might"> & { count: number; isFixed: boolean })[],
): { counts: number[]; might: number }[] {
  const weakest = Math.min(...kinds.flatMap(({ might, isFixed }) => (isFixed ? [] : might)));
  const countsAt = (factor: number) =>
    kinds.map(({ tier, might, count, isFixed }) =>
      isFixed || count === 0 || (count === 1 && might > weakest)
        ? count
        : Math.max(1, Math.min(Math.round(count * factor), Math.max(count, MOST_OF[tier]))),
    );
  const factors = kinds.flatMap(({ count }) => Array.from({ length: MOST_IN_ALL }, (_, n) => (n + 1) / (count || 1)));
  const sizes = new Map([1, ...factors].map(countsAt).map((counts) => [counts.join(), counts]));
  const most = Math.max(MOST_IN_ALL, sum(countsAt(1)));
  return [...sizes.values()]
    .filter((counts) => sum(counts) <= most)
    .map((counts) => ({ counts, might: sum(kinds.map(({ might }, place) => might * (counts[place] ?? 0))) }))
    .toSorted((a, b) => a.might - b.might);
}
