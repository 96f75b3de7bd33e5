// How each combatant stands, and each side, as far as this user may know.
import { actorModelOf } from "../../actor-model.ts";
import { localize } from "../../i18n.ts";
import { DEAD_STATUS, effectsShownOn, shownOn } from "../../tokens/statuses.ts";
import { encounterModelOf } from "../model.ts";
import { isShown } from "../roster.ts";

type Member = Combatant.Implementation;

function roughState(value: number, max: number): string {
  if (value <= 0) return "down";
  if (value >= max) return "unhurt";
  return value * 2 > max ? "hurt" : value * 4 > max ? "battered" : "failing";
}

function healthOf(actor: Actor.Implementation) {
  const model = actorModelOf(actor);
  const gauge = model?.prepared ? model.vitality : undefined;
  if (!gauge?.max) return undefined;
  const { label, value, max } = gauge;
  const state = roughState(value, max);
  if (!label || (model?.statsHidden && !actor.isOwner))
    return { state, text: localize(`IRONTITHE.Tracker.Health.${state}`) };
  return { state, text: `${value}/${max}`, label: localize(label), share: Math.round((100 * value) / max) };
}

export const marksOf = (actor: Actor.Implementation) => ({
  conditions: shownOn(actor).filter(({ id }) => id !== DEAD_STATUS.id),
  effects: effectsShownOn(actor),
});

export const plightOf = ({ actor, isDefeated }: Member) =>
  actor && !isDefeated ? { health: healthOf(actor), ...marksOf(actor) } : { conditions: [], effects: [] };

export interface Sided {
  combatant: Member;
  side: string;
  /** It cannot act. */
  out: boolean;
}

/** One who is only stunned or asleep is still in the fight. */
const isDown = ({ combatant: { actor, isDefeated }, out }: Sided) =>
  isDefeated || !actor || (out && actorModelOf(actor)?.vitality?.value === 0);

/** Says that a side is down, if one is. A player's tracker counts only those whom it shows, so it betrays no ambusher. */
export function downNotice(combat: Combat.Implementation, members: readonly Sided[]): string | undefined {
  if (encounterModelOf(combat).step === 0) return undefined;
  const seen = members.filter(({ combatant }) => isShown(combatant));
  const down = [...Map.groupBy(seen, ({ side }) => side)].filter(([, all]) => all.every(isDown));
  return down[0] && localize(`IRONTITHE.Tracker.Down.${down.length > 1 ? "both" : down[0][0]}`);
}
