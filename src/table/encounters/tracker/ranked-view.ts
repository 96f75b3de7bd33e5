// What the tracker shows of an encounter in which one combatant acts after another.
import { actorModelOf } from "../../actor-model.ts";
import type { Text } from "../../engine/text.ts";
import { localize, localizeText } from "../../i18n.ts";
import { nameOf, owns, uuidOf } from "../../subjects.ts";
import { encounterModelOf } from "../model.ts";
import { isHidden, isShown } from "../roster.ts";
import type { TrackerView } from "../turn-order.ts";
import { downNotice, plightOf } from "./standing.ts";

export interface RankedCombatant {
  combatant: Combatant.Implementation;
  /** Lowest first. */
  place: number;
  /** Its turn is passed over. */
  out: boolean;
  /** Anyone sees `place`; `notes` are its secret. */
  row: { place: string | number; notes?: Text[] };
}

const isFoe = ({ actor }: Combatant.Implementation) => actor !== null && Reflect.get(actor.system, "foe") === true;

export const rankedView = (ranked: (combat: Combat.Implementation) => RankedCombatant[]): TrackerView => ({
  controls(combat) {
    const { step, turns } = encounterModelOf(combat);
    const tick = turns[step - 1]?.tick ?? null;
    const state = step === 0 ? "unstarted" : tick === null ? "round" : "tick";
    const sided = ranked(combat).map((one) => ({ ...one, side: isFoe(one.combatant) ? "adversaries" : "party" }));
    return {
      title: localize(`IRONTITHE.Order.${state}`, { round: combat.round, tick: tick ?? 0 }),
      down: downNotice(combat, sided),
    };
  },

  body(combat, tools) {
    const { acting, joined } = encounterModelOf(combat);
    const all = ranked(combat);
    const rows = all.flatMap(({ combatant, row, out }) => {
      const { id, actor, token, img, isDefeated: defeated } = combatant;
      const hidden = isHidden(combatant);
      if (!actor || !isShown(combatant)) return [];
      const known = !actorModelOf(actor)?.statsHidden || owns(game.user, actor);
      return {
        id,
        img,
        hidden,
        defeated,
        done: out,
        acting: id === acting,
        tools: id === tools,
        name: nameOf({ actor, token }),
        place: joined.includes(uuidOf(actor)) ? String(row.place) : "",
        notes: known ? row.notes?.map(localizeText) : [],
        ...plightOf(combatant),
      };
    });
    const count = game.user.isGM ? combat.combatants.size - all.length : 0;
    return { ordered: true, rows, strangers: count > 0 && localize("IRONTITHE.Order.strangers", { count }) };
  },
});
