// Forecasts a roster, for the window and for the macro call `forecast`.
import { runInSlices } from "../../../table/slices.ts";
import { type Fields, isFields, readFlag, readInteger, reject } from "../../../table/engine/input.ts";
import type { Computation } from "../../../table/engine/odds.ts";
import { Refusal } from "../../../table/engine/text.ts";
import { localizeText, localize, localizeLabel } from "../../../table/i18n.ts";
import { requireGm } from "../../../table/subjects.ts";
import { bodyOf } from "../../../table/map/bodies.ts";
import { entrantOf, skillsOf, type Summonable, summonableFor } from "../../actions/contenders.ts";
import { lampsOn, tokenGlow } from "../../actions/lighting.ts";
import { lentGlow } from "../../tokens/glow.ts";
import { readTrap } from "../../actions/traps.ts";
import { groundOf, setTrapsOn, trapsWithin } from "../../map/ground.ts";
import { terrainMapOf } from "../../map/terrain.ts";
import { house } from "../../house.ts";
import { definitionsReady } from "../../models/definitions.ts";
import type { Trap } from "../../rules/abilities/use.ts";
import { FIGHTS, type Forecast, type ForecastInput, runForecast as playOut } from "../../rules/forecast/forecast.ts";
import type { Contender } from "../../rules/tactics/moves.ts";
import type { Measurements } from "../../rules/tactics/estimates.ts";
import { type Side, SIDES } from "../../rules/terms.ts";
import { scaledCopy } from "../../actions/scaling.ts";
import { type Member, memberFor, type Roster, sceneRoster, tokensOf } from "./roster.ts";

export const MOST_A_SIDE = 50;
const MOST_FIGHTS = 100_000;

export interface Terms {
  fights?: number;
  seed?: number;
  /** Everyone starts unhurt, with no conditions and all their uses. */
  rested?: boolean;
  /** Shared by the forecasts of one search, so that no move is measured twice. */
  measured?: Measurements;
  /** Told how much is done, from 0 to 1. */
  progress?: (done: number) => void;
  /** False once the forecast is called off. */
  isWanted?: () => boolean;
}

/** `skipped` is in the reader's language. */
export type Report = Omit<Forecast, "skipped"> & { skipped: string[] };

const headcount = (members: readonly Member[]): number => members.reduce((sum, { count }) => sum + count, 0);

export function requireFit(roster: Roster, fights = FIGHTS): void {
  for (const side of SIDES) {
    const count = headcount(roster[side]);
    if (count === 0) throw new Refusal(`IRONTITHE.Forecast.Refusal.Empty.${side}`);
    if (count > MOST_A_SIDE) throw new Refusal("IRONTITHE.Forecast.Refusal.TooMany", { count, most: MOST_A_SIDE });
  }
  if (fights < 1 || fights > MOST_FIGHTS) throw new Refusal("IRONTITHE.Forecast.Refusal.Fights", { most: MOST_FIGHTS });
}

/** What a forecast needs that has to be fetched first. */
interface Fetched extends Record<Side, Summonable> {
  traps: Trap[];
}

function* siteOn(scene: Scene.Implementation, roster: Roster, read: Trap[]): Computation<ForecastInput["site"]> {
  const tokens = SIDES.flatMap((side) => roster[side].flatMap((one) => tokensOf(one, scene).slice(0, one.count)));
  const map = terrainMapOf(scene);
  const standing = tokens.map((token) => bodyOf(token));
  const set = yield* trapsWithin(scene, map, standing);
  const traps = set?.map((trap) => ({ ...trap, workings: read.find(({ uuid }) => uuid === trap.uuid) }));
  return { ...groundOf(scene), map, traps, lamps: lampsOn(scene, tokens) };
}

function* playRoster(roster: Roster, fetched: Fetched, terms: Terms): Computation<Report> {
  const { fights = FIGHTS, seed = 1, rested, measured, progress } = terms;
  const { scene } = roster;
  const entrants: Record<Side, Contender[]> = { party: [], adversaries: [] };
  for (const side of SIDES) {
    for (const member of roster[side]) {
      const { actor, count, scale } = member;
      const tokens = scene ? tokensOf(member, scene) : [];
      const [bodies, glow] = [tokens.map((token) => bodyOf(token)), tokens[0] ? tokenGlow(tokens[0]) : lentGlow(actor)];
      const fighting = { actor: scale ? scaledCopy(actor, scale) : actor, count };
      if (count > 0) entrants[side].push({ ...entrantOf(fighting, rested), bodies, glow });
      yield;
    }
    entrants[side].push(...fetched[side].map(({ actor, entrant }) => ({ ...entrant, glow: lentGlow(actor) })));
  }
  const skills = skillsOf(SIDES.flatMap((side) => [...fetched[side], ...roster[side]]));
  const site = scene && (yield* siteOn(scene, roster, fetched.traps));
  const result = yield* playOut({ ...entrants, house: house(), skills, fights, seed, measured, site }, progress);
  const skipped = result.skipped.map(({ name, what, reason }) =>
    localize("IRONTITHE.Forecast.Skipped", { name, what: localizeLabel(what), reason: localizeText(reason) }),
  );
  return { ...result, skipped };
}

/** Gives nothing if it is called off. */
export async function reportOn(roster: Roster, terms: Terms): Promise<Report | undefined> {
  requireFit(roster, terms.fights);
  const [party, adversaries] = [await summonableFor(roster.party), await summonableFor(roster.adversaries)];
  // A trap whose item is missing does nothing at the table either.
  const read = await Promise.allSettled((roster.scene ? setTrapsOn(roster.scene) : []).map(readTrap));
  const traps = read.flatMap((one) => (one.status === "fulfilled" ? one.value : []));
  return runInSlices(playRoster(roster, { party, adversaries, traps }, terms), terms.isWanted);
}

export async function membersIn(fields: Fields, side: Side): Promise<Member[] | undefined> {
  const given = fields[side];
  if (given === undefined) return undefined;
  if (!Array.isArray(given)) return reject(side, given, "list");
  const read = async (one: unknown) =>
    isFields(one) && "count" in one ? memberFor(one.actor, readInteger(one, "count", 0)) : memberFor(one);
  return Promise.all(given.map(read));
}

/** A side that is not given is taken from the scene. A forecast gives away creatures' numbers, so it is the GM's. */
export async function forecast(fields: Fields): Promise<Report | undefined> {
  requireGm(game.user);
  const terms = {
    fights: readInteger(fields, "fights"),
    seed: readInteger(fields, "seed"),
    rested: readFlag(fields, "rested"),
  };
  await definitionsReady();
  const [party, adversaries] = await Promise.all(SIDES.map((side) => membersIn(fields, side)));
  const scene = party && adversaries ? undefined : await runInSlices(sceneRoster());
  const roster = { party: party ?? scene?.party ?? [], adversaries: adversaries ?? scene?.adversaries ?? [] };
  const [first] = [...roster.party, ...roster.adversaries].flatMap(({ picked = [] }) => picked);
  const stage = scene?.scene ?? first?.parent ?? undefined;
  return reportOn({ ...roster, scene: readFlag(fields, "map") === false ? undefined : stage }, terms);
}
