// What a card's participants paid, in words.
import { costLabel } from "../cost-label.ts";
import type { Change } from "../engine/state.ts";
import { localize } from "../i18n.ts";
import { asCrowd } from "./folding.ts";
import { isPrice } from "./settled.ts";
import { standInFor } from "./stand-in.ts";
import type { Viewer } from "./viewer.ts";

const statOf = (change: Change) => costLabel(standInFor(change.who)?.type ?? "", change);

const kindOf = (change: Change) => statOf(change) ?? (change.group === "effects" ? change.key : change.group);

/** Puts changes of one kind into words. */
function priceOf(changes: readonly Change[]): string {
  const [first] = changes as [Change];
  if (first.group === "effects") return localize("IRONTITHE.Card.Cost.effect", { what: first.effect?.label ?? "" });
  const count = Math.abs(changes.reduce((sum, { delta }) => sum + delta, 0));
  const what = statOf(first);
  if (what) return localize("IRONTITHE.Card.Cost.pool", { count, what });
  return localize(`IRONTITHE.Card.Cost.${first.group === "stock" ? "item" : "use"}.${count === 1 ? "one" : "other"}`, {
    count,
  });
}

/** One entry for each who paid, named unless they act alone. */
export function costsOf(viewer: Viewer): string[] {
  const { changes, actors } = viewer.card.system;
  const costs = changes.filter((change) => isPrice(change) && viewer.sees(change.who) && viewer.knows(change.who));
  const payers = [...Map.groupBy(costs, ({ who }) => who)].map(([who, paid]) => ({
    who,
    price: [...Map.groupBy(paid, kindOf).values()].map(priceOf).join(", "),
  }));
  const isAlone = ({ who }: { who: string }) => actors.length === 1 && actors[0] === who;
  const named = [
    ...Map.groupBy(
      payers.filter((payer) => !isAlone(payer)),
      ({ price }) => price,
    ),
  ].flatMap(([price, all]) =>
    asCrowd(all.map(({ who }) => viewer.nameOf(who))).map((name) =>
      localize("IRONTITHE.Card.Cost.by", { name, price }),
    ),
  );
  return [...payers.filter(isAlone).map(({ price }) => price), ...named];
}
