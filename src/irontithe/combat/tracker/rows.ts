// One row of the tracker, holding only what this user may know.
import { isHidden } from "../../../table/encounters/roster.ts";
import { isDone } from "../../../table/encounters/sides.ts";
import { plightOf } from "../../../table/encounters/tracker/standing.ts";
import { localize, localizeLabel } from "../../../table/i18n.ts";
import { sourcesOf } from "../../../table/parts.ts";
import { nameOf } from "../../../table/subjects.ts";
import { feetMoved } from "../../../table/map/units.ts";
import { house } from "../../house.ts";
import type { terrainEntered } from "../../map/terrain.ts";
import { type FighterModel, preparedModelOf } from "../../models/fighter-model.ts";
import { HELD, REACTION } from "../../rules/abilities/price.ts";
import { usesLeft } from "../../rules/limits.ts";
import { isHeld, UNARMED } from "../../rules/combat/weapons.ts";
import { isEmptyHanded } from "../../rules/combat/wielding.ts";
import { canReact, effectOf, type Fighter, isHelpless } from "../../rules/fighter.ts";
import { fateOf, isStirring } from "../../rules/wounds/fallen.ts";
import { isStowed } from "../../models/items/equipped.ts";
import { movementAllowanceOf } from "../../tokens/stride.ts";

type Member = Combatant.Implementation;

/** More AP than this are written as a number. */
const MOST_PIPS = 8;

export const labelOf = ({ actor, token, name }: Member): string => (actor ? nameOf({ actor, token }) : (name ?? ""));

const isKnown = (model: FighterModel) => !model.statsHidden || model.parent.isOwner;

function imageOf({ actor, token, img }: Member): string {
  const source = (token ?? actor?.prototypeToken)?.texture.src ?? img;
  return source && !/\*|\.(webm|mp4|m4v|ogv)$/i.test(source) ? source : CONST.DEFAULT_TOKEN;
}

export function numbersOf({ fighter, pools: { ap } }: FighterModel) {
  const length = Math.max(ap.value, ap.max);
  const unspent = usesLeft(fighter, "turn", REACTION, 1) > 0;
  const reaction = !canReact(fighter) ? "barred" : unspent ? "ready" : "spent";
  return {
    ap: ap.value,
    apLabel: localize("IRONTITHE.Tracker.ap", { value: ap.value, max: ap.max }),
    pips: length > MOST_PIPS ? [] : Array.from({ length }, (_, index) => ({ full: index < ap.value })),
    reaction,
    reactionLabel: localize(`IRONTITHE.Tracker.reaction.${reaction}`),
  };
}

function dyingOf(fighter: Fighter): string | undefined {
  const fate = fateOf({ house: house() }, fighter);
  return fate && localize(`IRONTITHE.Tracker.${fate.state}`, { turns: fate.turns });
}

export function heldBy(member: Member): { label: string; trigger?: string } | undefined {
  const model = preparedModelOf(member.actor);
  const held = model && !member.isDefeated ? effectOf(model.fighter, HELD) : undefined;
  if (!model || !held) return undefined;
  const named = held.about && isKnown(model);
  const label = localize(named ? "IRONTITHE.Tracker.holds" : "IRONTITHE.Tracker.holding", { what: held.label });
  return { label, trigger: member.isOwner ? held.note : undefined };
}

export type TerrainReader = typeof terrainEntered | undefined;

/** In feet: how far its token has gone this turn, and how far it may. */
export function strideOf(member: Member, terrainOn: TerrainReader) {
  const { token } = member;
  const stride = token?.parent && movementAllowanceOf(member, terrainOn?.(token, token.movementHistory));
  return stride ? { moved: Math.max(0, feetMoved(token) + stride.unrecorded), allowed: stride.allowed } : undefined;
}

function movementOf(member: Member, terrainOn: TerrainReader) {
  const stride = member.token?.movementHistory.length ? strideOf(member, terrainOn) : undefined;
  if (!stride) return undefined;
  const { moved, allowed } = stride;
  const label = localize("IRONTITHE.Tracker.moved", { moved, allowed: allowed.total });
  return { label, over: moved > allowed.total, sources: sourcesOf(allowed.parts ?? []) };
}

/** A creature's stowed weapons are its loot, and lack its bonuses. */
function attacksOf({ weapons: all, parent, fighter }: FighterModel) {
  const weapons = isEmptyHanded(fighter) ? all.filter((weapon) => !isHeld(weapon)) : all;
  const armed = weapons.filter((weapon) => weapon !== UNARMED && !isStowed(parent.items.get(weapon.id)));
  return (armed.length > 0 ? armed : weapons).map(({ id, name }) => ({ id, name: localizeLabel(name) }));
}

/** Whether the combatant cannot act this turn, in which case the turn does not wait for it. */
export function isOut({ actor, isDefeated }: Member): boolean {
  const fighter = preparedModelOf(actor)?.fighter;
  return !actor || isDefeated || (!!fighter && isHelpless(fighter) && !isStirring(fighter));
}

/** `acting` says that its side has the turn. */
export function rowOf(member: Member, acting: boolean, terrainOn: TerrainReader) {
  const { id, actor, isOwner, isDefeated: defeated } = member;
  const model = defeated ? undefined : preparedModelOf(actor);
  const able = acting && isOwner && !isOut(member);
  const [standing, held] = [plightOf(member), heldBy(member)];
  return {
    id,
    name: labelOf(member),
    img: imageOf(member),
    hidden: isHidden(member),
    defeated,
    done: acting && isDone(member),
    able,
    numbers: model && isKnown(model) ? numbersOf(model) : undefined,
    ...standing,
    effects: standing.effects.map((effect) => (effect.id === HELD ? { ...effect, name: held?.label } : effect)),
    dying: model && dyingOf(model.fighter),
    movement: able ? movementOf(member, terrainOn) : undefined,
    attacks: able && model?.fighter.creature ? attacksOf(model) : [],
  };
}
