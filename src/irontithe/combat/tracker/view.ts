// The tracker's two sides, their groups of like creatures, and its controls.
import { optionsFor, localize } from "../../../table/i18n.ts";
import { has } from "../../rules/fighter.ts";
import { type Side, SURPRISES } from "../../rules/terms.ts";
import { encounterOf, sideOf } from "../membership.ts";
import { TERRAIN_NAMES } from "../models.ts";
import { preparedModelOf } from "../prepared.ts";
import { allAreDone, hasTheTurn, isDone, isOut, otherSide, stepOf } from "../steps.ts";
import { heldBy, isShown, labelOf, rowOf, type Turn } from "./rows.ts";

type Member = Combatant.Implementation;

/** A larger group starts folded. */
const MOST_UNFOLDED = 12;

/** What this user has opened or closed. It outlasts a redraw. */
export interface Folds {
  /** Groups that are not as they started. */
  flipped: Set<string>;
  /** The row whose tools are open. */
  tools?: string;
}

const byName = new Intl.Collator(undefined, { numeric: true });

/** Players group by the name that they see, so that a group gives no disguise away. */
function kindOf(member: Member): string {
  const { actor, token } = member;
  if (!preparedModelOf(actor)?.fighter.creature) return `#${member.id}`;
  const base = game.user.isGM && token ? game.actors.get(token.actorId ?? "")?.name : undefined;
  return (base ?? labelOf(member)).replace(/[\s#(]+\d+\)?$/, "");
}

export function groupsOf(combat: Combat.Implementation, side: Side): Map<string, Member[]> {
  const members = combat.combatants.filter((member) => sideOf(member) === side && isShown(member));
  const named = members.map((member) => ({ member, name: labelOf(member) }));
  named.sort((a, b) => byName.compare(a.name, b.name));
  return Map.groupBy(
    named.map(({ member }) => member),
    kindOf,
  );
}

function groupOf(side: Side, kind: string, members: Member[], turn: Turn, folds: Folds) {
  const grouped = members.length > 1;
  const folded = grouped && members.length > MOST_UNFOLDED !== folds.flipped.has(`${side} ${kind}`);
  const able = turn.acting ? members.filter((member) => member.isOwner && !isOut(member)) : [];
  return {
    kind,
    grouped,
    folded,
    tally: localize("IRONTITHE.Tracker.tally", {
      standing: members.filter(({ isDefeated }) => !isDefeated).length,
      count: members.length,
    }),
    able: able.length > 0,
    done: able.every((member) => isDone(member, turn.step)),
    rows: folded ? [] : members.map((member) => ({ ...rowOf(member, turn), tools: folds.tools === member.id })),
  };
}

/** First Blood fires before all else, and then the side that won the initiative. */
function firingOrder(combat: Combat.Implementation) {
  const { first } = encounterOf(combat);
  const rank = (member: Member) => {
    const fighter = preparedModelOf(member.actor)?.fighter;
    return fighter && has(fighter, "first-blood")
      ? Number(sideOf(member) !== first)
      : 2 + Number(sideOf(member) !== first);
  };
  const holders = combat.combatants.filter((member) => isShown(member) && heldBy(member) !== undefined);
  return holders.sort((a, b) => rank(a) - rank(b)).map((member) => ({ name: labelOf(member), ...heldBy(member) }));
}

export function sidesOf(combat: Combat.Implementation, folds: Folds) {
  const { first, acting, reached, surprise } = encounterOf(combat);
  const step = stepOf(combat);
  const sides = [first, otherSide(first)].map((side) => {
    const turn = { step, acting: step > 0 && side === acting };
    return {
      side,
      label: localize(`IRONTITHE.Side.${side}`),
      acting: turn.acting,
      first: reached > 0 && side === first,
      surprise: surprise[side],
      groups: [...groupsOf(combat, side)].map(([kind, members]) => groupOf(side, kind, members, turn, folds)),
    };
  });
  const surprises = game.user.isGM && reached === 0 ? optionsFor(SURPRISES, "IRONTITHE.Surprise") : undefined;
  return { sides, surprises, holders: firingOrder(combat) };
}

export function controlsOf(combat: Combat.Implementation) {
  const { acting, reached, terrain } = encounterOf(combat);
  const step = stepOf(combat);
  const mine = step > 0 && (game.user.isGM || hasTheTurn(game.user, combat));
  return {
    step,
    title:
      step > 0
        ? localize(`IRONTITHE.Encounter.Card.turn.${acting}`, { round: combat.round })
        : localize("IRONTITHE.Tracker.unstarted"),
    resumes: reached > 0,
    mine,
    mayEnd: mine && (game.user.isGM || allAreDone(combat)),
    terrain,
    terrainLabel: terrain && localize(`IRONTITHE.Terrain.${terrain}`),
    terrains: optionsFor(TERRAIN_NAMES, "IRONTITHE.Terrain"),
  };
}
