// The macro call `odds`.
import { preview } from "../../table/actions/requests.ts";
import { mayKnow } from "../../table/dialog/modifiers.ts";
import { runInSlices } from "../../table/slices.ts";
import { type Fields, requireChoice } from "../../table/engine/input.ts";
import { within } from "../../table/engine/odds.ts";
import { Refusal } from "../../table/engine/text.ts";
import { intentOf, loadAction } from "../../table/rulesets/intents.ts";
import { oddsByTarget } from "../../table/rulesets/odds.ts";
import { SYSTEM } from "../../table/system.ts";
import { fighterMeasure } from "./measure.ts";

const MOST_PLAYS = 50_000;

/** With several targets, `chance` is their average and `meanDamage` their total; `targets` has each one's own. */
export async function odds(fields: Fields) {
  const kind = requireChoice(fields, "action", ["test", "attack", "cast"]);
  const { action, lines } = await preview(intentOf(await loadAction(SYSTEM, kind), fields));
  const statsHidden = action.people.find(({ uuid }) => action.targets.includes(uuid) && !mayKnow(action, uuid));
  if (statsHidden)
    throw new Refusal("IRONTITHE.Odds.Guarded", {
      name: statsHidden.hidden ? "IRONTITHE.Card.Unseen" : statsHidden.name,
    });
  if (kind === "attack" && action.wantsTarget) throw new Refusal("IRONTITHE.Refusal.TargetFirst");
  const found = await runInSlices(within(MOST_PLAYS, oddsByTarget(action, fighterMeasure(lines))));
  if (!found) throw new Refusal("IRONTITHE.Odds.TooMany", { most: MOST_PLAYS });
  const total = (key: "chance" | "mean") => found.reduce((sum, one) => sum + one[key], 0);
  return {
    chance: total("chance") / found.length,
    meanDamage: total("mean"),
    targets: found.flatMap(({ target, chance, mean }) =>
      target ? { uuid: target.uuid, name: target.name, chance, meanDamage: mean } : [],
    ),
  };
}
