// The actions that an encounter plays by itself: initiative, changes of turn and the aftermath. Disease is played as one too.
import { eventIntent } from "../../table/encounters/events.ts";
import type { FollowUp, Intent } from "../../table/intent.ts";
import type { Entrant } from "../../table/encounters/model.ts";
import { readRoster, subjectsOf } from "../../table/encounters/roster.ts";
import { type Fields, readChoice, readFields, readInteger, readText, readTexts } from "../../table/engine/input.ts";
import { note, type RuleResult } from "../../table/engine/run.ts";
import { iconPath, SYSTEM } from "../../table/system.ts";
import { contextOf, fighterAction, type FighterAction } from "../actions/definition.ts";
import { rollInitiative } from "../rules/combat/initiative.ts";
import { wasteAway } from "../rules/conditions/afflict.ts";
import type { Context } from "../rules/context.ts";
import type { Fighter } from "../rules/fighter.ts";
import { type House, HOUSE } from "../rules/house.ts";
import { SIDES, SURPRISES } from "../rules/terms.ts";
import { beginEncounter, endEncounter, isInPeril, passTurn } from "../rules/time/turn.ts";
import { zonesRound } from "../actions/zones.ts";

interface EncounterEvent extends Pick<FighterAction, "quiet" | "terse"> {
  followUp?: (participants: Fighter[], house: House, intent: Intent) => FollowUp | undefined;
  /** `members` are those of the roster who take part, each on the side that the roster gives. */
  play(ctx: Context, members: Fighter[], options: Fields): RuleResult;
}

function eventAction(name: string, icon: string, passage: EncounterEvent): FighterAction {
  return fighterAction<Fields>({
    ...passage,
    untargeted: true,
    followUp: ({ participants, house }, intent) => passage.followUp?.(participants, { ...HOUSE, ...house }, intent),
    gmOnly: true,
    immediate: true,
    plan({ options }) {
      const members = subjectsOf(readRoster(options));
      const { owners, abilities, ties } = zonesRound(name === "turn" ? members : []);
      return {
        title: readText(options, "title") ?? `IRONTITHE.Encounter.Card.${name}`,
        img: iconPath(icon),
        bystanders: [...members, ...owners],
        abilities,
        input: { ...options, ...(ties && { zones: ties }) },
      };
    },
    play(run, roles, options) {
      const ctx = contextOf(run, roles);
      const roster = new Map(readRoster(options).map((entrant) => [entrant.uuid, entrant]));
      const members = ctx.participants.filter(({ uuid }) => roster.has(uuid));
      for (const member of members)
        member.side = SIDES.find((side) => side === roster.get(member.uuid)?.side) ?? member.side;
      return passage.play(ctx, members, options);
    },
  });
}

/** Options: `surprise`, by side. It succeeds if the party acts first. */
const initiative: EncounterEvent = {
  play(ctx, members, options) {
    const surprise = readFields(options, "surprise");
    const grades = SIDES.flatMap((side) => (surprise[side] ? [[side, readChoice(surprise, side, SURPRISES)]] : []));
    return rollInitiative(ctx, members, Object.fromEntries(grades) as object) === "party";
  },
};

const enter: EncounterEvent = {
  quiet: true,
  play(ctx, members) {
    for (const member of members) beginEncounter(ctx, member);
  },
};

/** Options: `ending` and `starting`, a side each. The card is played before the encounter itself moves on. */
const turn: EncounterEvent = {
  terse: true,
  play(ctx, members, options) {
    const [{ ending, starting }, zones] = [options, readFields(options, "zones")];
    for (const member of members) member.zones = readTexts(zones, member.uuid);
    for (const member of members) Object.assign(member, { fighting: true, active: member.side === ending });
    const of = (side: unknown) => members.filter((member) => member.side === side);
    passTurn(ctx, of(ending), of(starting));
  },
};

function notePeril(ctx: Context, members: readonly Fighter[], roster: readonly Entrant[]): void {
  const spared = new Set(roster.flatMap(({ uuid, defeated }) => (defeated ? uuid : [])));
  for (const member of members) {
    if (!spared.has(member.uuid) && isInPeril(ctx, member)) note(ctx.run, member, "IRONTITHE.Encounter.Card.inPeril");
  }
}

const offerAnotherTurn: EncounterEvent["followUp"] = (participants, house, { options }) => {
  const imperilled = new Set(participants.flatMap((fighter) => (isInPeril({ house }, fighter) ? fighter.uuid : [])));
  const roster = readRoster(options).filter(({ uuid, defeated }) => imperilled.has(uuid) && !defeated);
  return roster.length > 0
    ? {
        label: "IRONTITHE.Encounter.Card.advance",
        leadsTo: "IRONTITHE.Encounter.Card.peril",
        intent: eventIntent(SYSTEM, "peril", roster),
      }
    : undefined;
};

const aftermath: EncounterEvent = {
  terse: true,
  followUp: offerAnotherTurn,
  play(ctx, members, options) {
    for (const member of members) endEncounter(ctx, member);
    notePeril(ctx, members, readRoster(options));
  },
};

const peril: EncounterEvent = {
  followUp: offerAnotherTurn,
  play(ctx, members) {
    // Auras no longer apply after the fight. Anyone who has joined another encounter takes their turns there.
    for (const one of ctx.participants) one.abilities = one.abilities.filter(({ moment }) => moment !== "aura");
    const waiting = members.filter(({ fighting }) => !fighting);
    passTurn(ctx, waiting, waiting);
    notePeril(ctx, waiting, []);
  },
};

/** Options: `days`. */
const disease: EncounterEvent = {
  terse: true,
  play(ctx, members, options) {
    const days = readInteger(options, "days", 0) ?? 1;
    ctx.run.each(members, (member) => {
      for (let day = 0; day < days; day++) wasteAway(ctx, member);
    });
  },
};

export const ENCOUNTER_EVENTS = {
  initiative: eventAction("initiative", "crossed-swords", initiative),
  ...Object.fromEntries(
    Object.entries({ enter, turn, aftermath, peril, disease }).map(([name, passage]) => [
      name,
      eventAction(name, "sands-of-time", passage),
    ]),
  ),
};
