// Builds encounters to a verdict from the bestiary, and adjusts a given one to it.
import { type Fields, readFlag, readInteger, readTexts, requireChoice } from "../../../table/engine/input.ts";
import { sum } from "../../../table/engine/lists.ts";
import { memoOn } from "../../../table/engine/memo.ts";
import { Refusal } from "../../../table/engine/text.ts";
import { ownPack } from "../../../table/packs.ts";
import { nextTask } from "../../../table/slices.ts";
import { requireGm, uuidOf } from "../../../table/subjects.ts";
import { definitionsReady } from "../../models/definitions.ts";
import { slugOf } from "../../models/items/base.ts";
import { party as wholeParty } from "../../models/party.ts";
import { growthAt, SCALE } from "../../rules/character/scaling.ts";
import { type Band, bandsOf, mightOf, pickPair, type Recruit, sizesOf } from "../../rules/forecast/bands.ts";
import { FIGHTS_TO, fit, nearestFirst, VERDICTS, type WantedVerdict } from "../../rules/forecast/fitting.ts";
import { type Measurements, newMeasurements } from "../../rules/tactics/estimates.ts";
import { seededDie } from "../../rules/tactics/skirmish.ts";
import type { Tier } from "../../rules/terms.ts";
import { membersIn, type Report, reportOn } from "./call.ts";
import { actorFor, type Member, type Roster } from "./roster.ts";
import { isScalable } from "../../actions/scaling.ts";

export interface Wish {
  verdict: WantedVerdict;
  rested?: boolean;
  /** False once the search is called off. */
  isWanted?: () => boolean;
}

export interface Commission extends Wish {
  party: Member[];
  /** Each foe has at least one of these. */
  traits: readonly string[];
  include?: Actor.Implementation;
  seed: number;
}

export interface Suggestion {
  adversaries: Member[];
  forecast: Report;
}

interface Figures {
  tier?: Tier;
  traits: string[];
  wounds: { max: number };
  ap: { max: number };
  defense: number;
  mitigation: number;
}

const FIGURES = ["tier", "traits", "wounds.max", "ap.max", "defense", "mitigation"].map((key) => `system.${key}`);
/** A first guess at the foes' might for each verdict, as a share of the party's. */
const ODDS: Record<WantedVerdict, number> = { easy: 0.6, fair: 0.9, hard: 1.3, deadly: 1.6 };
/** How many pairs of creatures may fail in a row. */
const PATIENCE = 8;

const verdictLabel = (verdict: WantedVerdict) => `IRONTITHE.Forecast.Verdict.${verdict}`;

function recruitOf(uuid: string, { tier = "boss", traits, wounds, ap, defense, mitigation }: Figures): Recruit {
  const might = mightOf({ wounds: wounds.max, ap: ap.max, defense, mitigation });
  return { uuid, tier, traits: traits.map(slugOf), might };
}

function recruitFrom(actor: Actor.Implementation): Recruit {
  const figures = actor.getRollData() as Pick<Figures, "wounds" | "ap" | "defense"> & {
    mitigation: { physical: number };
  };
  const { tier, traits = [] } = actor.system as Partial<Pick<Figures, "tier" | "traits">>;
  return recruitOf(uuidOf(actor), { ...figures, tier, traits, mitigation: figures.mitigation.physical });
}

/** The bestiary but for its steeds, from its index. Loading every creature whole would stall the page. */
export async function recruits(): Promise<Recruit[]> {
  const index = await ownPack("bestiary")?.getIndex({ fields: FIGURES as never[] });
  const listed: Iterable<unknown> = index ?? [];
  return Array.from(listed as Iterable<{ uuid: string; system: Figures }>, ({ uuid, system }) =>
    recruitOf(uuid, system),
  )
    .filter(({ traits }) => !traits.includes("steed"))
    .toSorted((a, b) => a.uuid.localeCompare(b.uuid));
}

/** The forecasts of one search measure each move only once. */
const measuredFor = memoOn<Wish, Measurements>(newMeasurements);

/** Each forecast starts a task of its own. */
async function forecastFor(roster: Roster, fights: number, wish: Wish): Promise<Report | undefined> {
  const { rested, isWanted } = wish;
  await nextTask();
  return reportOn(roster, { fights, rested, isWanted, measured: measuredFor(wish) });
}

/** Gives one suggestion after another, each of other creatures. It is refused if there is none. */
export async function* suggestions(commission: Commission): AsyncGenerator<Suggestion> {
  const { party, verdict, include, seed, isWanted = () => true } = commission;
  await definitionsReady();
  const traits = commission.traits.map(slugOf);
  const pool = (await recruits()).filter((one) => traits.length === 0 || traits.some((t) => one.traits.includes(t)));
  if (pool.length === 0)
    throw new Refusal("IRONTITHE.Muster.Refusal.NoCreature", { traits: commission.traits.join(", ") });
  const [given, die] = [include && recruitFrom(include), seededDie(seed)];
  const membersOf = ({ members }: Band) =>
    Promise.all(
      members.map(async ({ uuid, count }) => ({ count, actor: await actorFor(uuid === given?.uuid ? include : uuid) })),
    );
  let might = Math.max(1, ODDS[verdict] * sum(party.map(({ actor, count }) => count * recruitFrom(actor).might)));
  const tried: Recruit[][] = [];
  const offered = new Set<string>();
  for (let failures = 0; failures < PATIENCE && isWanted(); failures++) {
    const pair = pickPair(pool, might, die, { given, tried });
    if (pair.length === 0) break;
    tried.push(pair);
    const bands = bandsOf(pair).filter(({ members }) => !offered.has(JSON.stringify(members)));
    const fitting = await fit(bands, verdict, might, async (band, fights) =>
      forecastFor({ party, adversaries: await membersOf(band) }, fights, commission),
    );
    ({ might } = fitting);
    if (!fitting.found) continue;
    const { group, forecast } = fitting.found;
    offered.add(JSON.stringify(group.members));
    failures = -1;
    yield { adversaries: await membersOf(group), forecast };
  }
  if (offered.size === 0 && isWanted())
    throw new Refusal("IRONTITHE.Muster.Refusal.NoGroup", { verdict: verdictLabel(verdict) });
}

/** The foes' counts, in their order, and how many steps each creature goes. */
interface Adjustment {
  counts: number[];
  by: number;
}

/**
 * What gives the roster the verdict. Numbers change first, so that a bandit stays a bandit, and scale makes up the
 * rest. Those who have tokens keep their numbers. Gives nothing if it is called off.
 */
export async function adjustmentFor(
  roster: Roster,
  wish: Wish,
): Promise<(Adjustment & { forecast: Report }) | undefined> {
  await definitionsReady();
  const forecastAt = ({ counts, by }: Adjustment, fights: number) => {
    const adversaries = roster.adversaries.map((one, place) => ({
      ...one,
      count: counts[place] ?? 0,
      scale: isScalable(one.actor) ? (one.scale ?? 0) + by : 0,
    }));
    return forecastFor({ ...roster, adversaries }, fights, wish);
  };
  const kinds = roster.adversaries.map(({ actor, count }) => ({
    ...recruitFrom(actor),
    count,
    isFixed: actor.isToken || !isScalable(actor) || actor.prototypeToken.actorLink,
  }));
  const sizes = sizesOf(kinds).map((size) => ({ ...size, by: 0 }));
  const sized = await fit(sizes, wish.verdict, sum(kinds.map(({ count, might }) => count * might)), forecastAt);
  if (sized.found) return { ...sized.found.group, forecast: sized.found.forecast };

  const counts = nearestFirst(sizes, sized.might)[0]?.counts ?? [];
  const steps = Array.from({ length: SCALE.most - SCALE.least + 1 }, (_, place) => place + SCALE.least);
  const groups = steps.map((by) => ({ counts, by, might: growthAt(by) }));
  const { found, might } = await fit(groups, wish.verdict, 1, forecastAt);
  if (found) return { ...found.group, forecast: found.forecast };
  // One step can leap over the clear middle of a verdict, so a step beside it will do if it has the verdict at all.
  for (const group of nearestFirst(groups, might).slice(0, 2)) {
    const forecast = await forecastAt(group, FIGHTS_TO.prove);
    if (!forecast) return undefined;
    if (forecast.verdict === wish.verdict) return { ...group, forecast };
  }
  throw new Refusal("IRONTITHE.Muster.Refusal.NoStep", { verdict: verdictLabel(wish.verdict) });
}

/** The macro call. `others` holds the further groups, if `groups` asks for more than one. */
export async function buildEncounter(fields: Fields): Promise<Partial<Suggestion> & { others: Suggestion[] }> {
  requireGm(game.user);
  const wanted = readInteger(fields, "groups", 1) ?? 1;
  const commission = {
    verdict: requireChoice(fields, "verdict", VERDICTS),
    traits: (typeof fields.traits === "string" ? [fields.traits] : readTexts(fields, "traits")) ?? [],
    seed: readInteger(fields, "seed") ?? 1,
    rested: readFlag(fields, "rested"),
    party: (await membersIn(fields, "party")) ?? wholeParty().map((actor) => ({ actor, count: 1 })),
    include: fields.include === undefined ? undefined : await actorFor(fields.include),
  };
  const found: Suggestion[] = [];
  for await (const suggestion of suggestions(commission)) if (found.push(suggestion) === wanted) break;
  return { ...found[0], others: found.slice(1) };
}
