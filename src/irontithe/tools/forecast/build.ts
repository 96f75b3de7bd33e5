// Builds encounters to a verdict from the bestiary, and scales a given one to it.
import { type Fields, readChoice, readFlag, readInteger, readTexts, reject } from "../../../table/engine/input.ts";
import { sum } from "../../../table/engine/lists.ts";
import { memoOn } from "../../../table/engine/memo.ts";
import { Refusal } from "../../../table/engine/text.ts";
import { requireGm, uuidOf } from "../../../table/subjects.ts";
import { SYSTEM } from "../../../table/system.ts";
import { party as wholeParty } from "../../advancement/calls.ts";
import { definitionsReady } from "../../models/definitions.ts";
import { slugOf } from "../../models/items/base.ts";
import { growthAt, SCALE } from "../../rules/character/scaling.ts";
import { type Band, bandsOf, mightOf, pickPair, type Recruit } from "../../rules/forecast/bands.ts";
import { FIGHTS_TO, fit, nearestFirst, VERDICTS, type WantedVerdict } from "../../rules/forecast/fitting.ts";
import { type Measurements, newMeasurements } from "../../rules/tactics/rehearsal.ts";
import { seededDie } from "../../rules/tactics/skirmish.ts";
import type { Tier } from "../../rules/terms.ts";
import { membersIn, type Report, reportOn } from "./call.ts";
import { actorFor, type Member, type Roster } from "./roster.ts";
import { isScalable } from "./scale.ts";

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

/** The bestiary, from its index. Loading every creature whole would stall the page. */
export async function recruits(): Promise<Recruit[]> {
  const index = await game.packs.get(`${SYSTEM}.bestiary`)?.getIndex({ fields: FIGURES as never[] });
  const listed: Iterable<unknown> = index ?? [];
  return Array.from(listed as Iterable<{ uuid: string; system: Figures }>, ({ uuid, system }) =>
    recruitOf(uuid, system),
  ).toSorted((a, b) => a.uuid.localeCompare(b.uuid));
}

/** The forecasts of one search measure each move only once. */
const measuredFor = memoOn<Wish, Measurements>(newMeasurements);

/** Each forecast starts a task of its own. */
async function judge(roster: Roster, fights: number, wish: Wish): Promise<Report | undefined> {
  const { rested, isWanted } = wish;
  await new Promise((resume) => setTimeout(resume));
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
      judge({ party, adversaries: await membersOf(band) }, fights, commission),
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

/** How many steps each of the foes' creatures must go for the verdict. Gives nothing if it is called off. */
export async function stepsFor(roster: Roster, order: Wish): Promise<{ by: number; forecast: Report } | undefined> {
  await definitionsReady();
  const steps = Array.from({ length: SCALE.most - SCALE.least + 1 }, (_, place) => place + SCALE.least);
  const groups = steps.map((by) => ({ by, might: growthAt(by) }));
  const judgeStep = ({ by }: { by: number }, fights: number) => {
    const scaled = (one: Member) => (isScalable(one.actor) ? { ...one, scale: (one.scale ?? 0) + by } : one);
    return judge({ ...roster, adversaries: roster.adversaries.map(scaled) }, fights, order);
  };
  const { found, might } = await fit(groups, order.verdict, 1, judgeStep);
  if (found) return { by: found.group.by, forecast: found.forecast };
  // One step can leap over the clear middle of a verdict, so a step beside it will do if it has the verdict at all.
  for (const group of nearestFirst(groups, might).slice(0, 2)) {
    const forecast = await judgeStep(group, FIGHTS_TO.prove);
    if (!forecast) return undefined;
    if (forecast.verdict === order.verdict) return { by: group.by, forecast };
  }
  throw new Refusal("IRONTITHE.Muster.Refusal.NoStep", { verdict: verdictLabel(order.verdict) });
}

/** The macro call. `others` holds the further groups, if `groups` asks for more than one. */
export async function buildEncounter(fields: Fields): Promise<Partial<Suggestion> & { others: Suggestion[] }> {
  requireGm(game.user);
  const wanted = readInteger(fields, "groups", 1) ?? 1;
  const commission = {
    verdict: readChoice(fields, "verdict", VERDICTS) ?? reject("verdict", undefined, "name"),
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
