// What the tracker shows of an ordered encounter.
import { actorModelOf } from "../../actor-model.ts";
import { localizeText, localize } from "../../i18n.ts";
import { nameOf, owns, uuidOf } from "../../subjects.ts";
import { shownOn } from "../../tokens/statuses.ts";
import { loadOrder, orderOf, ranked } from "../order.ts";
import { isHidden } from "../roster.ts";

export function orderedControls(combat: Combat.Implementation): object {
  const { step, acting, turns } = orderOf(combat);
  const mine = step > 0 && owns(game.user, combat.combatants.get(acting)?.actor ?? undefined);
  const tick = turns[step - 1]?.tick ?? null;
  const state = step === 0 ? "unstarted" : tick === null ? "round" : "tick";
  const title = localize(`IRONTITHE.Order.${state}`, { round: combat.round, tick: tick ?? 0 });
  return { title, step, mine, mayEnd: mine, resumes: turns.length > 0 };
}

/** `tools` is the id of the row whose GM's tools are open. */
export async function orderedRows(combat: Combat.Implementation, ruleset: string, tools?: string): Promise<object> {
  const order = await loadOrder(ruleset);
  const { acting, joined } = orderOf(combat);
  const all = order ? ranked(combat, ruleset, order) : [];
  const rows = all.flatMap(({ combatant, row, out }) => {
    const { id, actor, token, img, isDefeated: defeated } = combatant;
    const hidden = isHidden(combatant);
    if (!actor || (hidden && !game.user.isGM)) return [];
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
      conditions: shownOn(actor).filter((shown) => shown.id !== "dead"),
    };
  });
  const strangers = game.user.isGM ? combat.combatants.size - all.length : 0;
  return {
    ordered: true,
    rows,
    strangers: strangers > 0 && localize("IRONTITHE.Order.strangers", { count: strangers }),
  };
}
