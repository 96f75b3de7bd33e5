// The tracker's two sides, their groups of like creatures, and its controls.
import { isShown } from "../../../table/encounters/roster.ts";
import { isDone, sideTurnTitle } from "../../../table/encounters/sides.ts";
import { downNotice } from "../../../table/encounters/tracker/standing.ts";
import type { TrackerView } from "../../../table/encounters/turn-order.ts";
import { templatePath } from "../../../table/system.ts";
import { optionsFor, localize } from "../../../table/i18n.ts";
import { has } from "../../rules/fighter.ts";
import { type Side, SURPRISES } from "../../rules/terms.ts";
import { battlefieldOf, otherSide, combatantSide, TERRAIN_NAMES } from "../../models/membership.ts";
import { heldBy, isOut, labelOf, rowOf, type TerrainReader } from "./rows.ts";
import { preparedModelOf } from "../../models/fighter-model.ts";

type Member = Combatant.Implementation;

/** A larger group starts folded. */
const MOST_UNFOLDED = 12;

const FOOT_TOOLS = [{ action: "attackWithSelected", label: "IRONTITHE.Tracker.selected", glyph: "users" }];
const ROW_TOOLS = [{ action: "changeSide", label: "IRONTITHE.Tracker.changeSide", glyph: "right-left" }];

/** The groups that this user has opened or closed. It outlasts a redraw. */
const flipped = new Set<string>();

export function flipGroup(side: string, kind: string): void {
  if (!flipped.delete(`${side} ${kind}`)) flipped.add(`${side} ${kind}`);
}

const firstSide = (combat: Combat.Implementation): Side =>
  battlefieldOf(combat).first === "adversaries" ? "adversaries" : "party";

const byName = new Intl.Collator(undefined, { numeric: true });

/** Players group by the name that they see, so that a group gives no disguise away. */
function kindOf(member: Member): string {
  const { actor, token } = member;
  if (!preparedModelOf(actor)?.fighter.creature) return `#${member.id}`;
  const base = game.user.isGM && token ? game.actors.get(token.actorId ?? "")?.name : undefined;
  return (base ?? labelOf(member)).replace(/[\s#(]+\d+\)?$/, "");
}

export function groupsOf(combat: Combat.Implementation, side: Side): Map<string, Member[]> {
  const members = combat.combatants.filter((member) => combatantSide(member) === side && isShown(member));
  const named = members.map((member) => ({ member, name: labelOf(member) }));
  named.sort((a, b) => byName.compare(a.name, b.name));
  return Map.groupBy(
    named.map(({ member }) => member),
    kindOf,
  );
}

function groupOf(
  side: Side,
  kind: string,
  members: Member[],
  acting: boolean,
  terrainOn: TerrainReader,
  tools?: string,
) {
  const grouped = members.length > 1;
  const folded = grouped && members.length > MOST_UNFOLDED !== flipped.has(`${side} ${kind}`);
  const able = acting ? members.filter((member) => member.isOwner && !isOut(member)) : [];
  return {
    kind,
    grouped,
    folded,
    tally: localize("IRONTITHE.Tracker.tally", {
      standing: members.filter(({ isDefeated }) => !isDefeated).length,
      count: members.length,
    }),
    able: able.length > 0,
    done: able.every((member) => isDone(member)),
    rows: folded ? [] : members.map((member) => ({ ...rowOf(member, acting, terrainOn), tools: tools === member.id })),
  };
}

/** First Blood fires before all else, and then the side that won the initiative. */
function firingOrder(combat: Combat.Implementation) {
  const first = firstSide(combat);
  const rank = (member: Member) => {
    const fighter = preparedModelOf(member.actor)?.fighter;
    return fighter && has(fighter, "first-blood")
      ? Number(combatantSide(member) !== first)
      : 2 + Number(combatantSide(member) !== first);
  };
  const holders = combat.combatants.filter((member) => isShown(member) && heldBy(member) !== undefined);
  return holders.sort((a, b) => rank(a) - rank(b)).map((member) => ({ name: labelOf(member), ...heldBy(member) }));
}

const inset = (name: string) => templatePath(`irontithe/combat/${name}`);

export const SIDES_VIEW: TrackerView = {
  insets: { header: inset("terrain"), body: inset("sides"), state: inset("state"), marks: inset("marks") },

  controls(combat) {
    const { acting, terrain } = battlefieldOf(combat);
    return {
      title: acting ? sideTurnTitle({ acting, round: combat.round }) : localize("IRONTITHE.Tracker.unstarted"),
      down: downNotice(
        combat,
        combat.combatants.map((combatant) => ({ combatant, side: combatantSide(combatant), out: isOut(combatant) })),
      ),
      footTools: FOOT_TOOLS,
      terrain,
      terrainLabel: terrain && localize(`IRONTITHE.Terrain.${terrain}`),
      terrains: optionsFor(TERRAIN_NAMES, "IRONTITHE.Terrain"),
    };
  },

  async body(combat, tools) {
    // Reading terrain takes the map's code, which is not fetched until someone has moved among regions.
    const mayMatter = combat.combatants.some(({ token }) =>
      Boolean(token?.movementHistory.length && token.parent?.regions.size),
    );
    const terrainOn = mayMatter ? (await import("../../map/terrain.ts")).terrainEntered : undefined;
    const { first, acting, surprise } = battlefieldOf(combat);
    const foesCanAct = combat.combatants.some((one) => combatantSide(one) === "adversaries" && !isOut(one));
    const sides = [firstSide(combat), otherSide(firstSide(combat))].map((side) => ({
      side,
      label: localize(`IRONTITHE.Side.${side}`),
      acting: side === acting,
      plans: side === acting && side === "adversaries" && game.user.isGM && foesCanAct,
      first: side === first,
      surprise: surprise[side],
      groups: [...groupsOf(combat, side)].map(([kind, members]) =>
        groupOf(side, kind, members, side === acting, terrainOn, tools),
      ),
    }));
    const surprises = game.user.isGM && !first ? optionsFor(SURPRISES, "IRONTITHE.Surprise") : undefined;
    return { sides, surprises, holders: firingOrder(combat), rowTools: ROW_TOOLS };
  },
};
