// The GM's form for a bonus, a penalty or a condition that lasts some turns.
import { actorModelOf } from "../actor-model.ts";
import { localizeLabel } from "../i18n.ts";
import { intend } from "../intent.ts";
import { askForm } from "../questions.ts";
import { performByHand } from "./adjust.ts";
import { rulesetIdOf, rulesOf } from "./loader.ts";
import { timeableConditions } from "./quick-effect.ts";
import { rulesets } from "./ruleset.ts";
import { byName } from "../sheets/rows.ts";
import { distinct, nameOf, type Subject } from "../subjects.ts";

const choicesOf = (labels: Record<string, string>) =>
  Object.entries(labels).map(([key, label]) => ({ key, name: localizeLabel(label) }));

/** Gives it to `subject`, and to those of the `others` who are of the same ruleset. */
export async function askForEffect(subject: Subject, others: readonly Subject[]): Promise<void> {
  const id = rulesetIdOf(subject);
  const [ruleset, { quickEffects }] = [rulesets.get(id), await rulesOf(id)];
  if (!ruleset) return;
  const bearers = distinct([subject, ...others.filter((other) => rulesetIdOf(other) === id)]);
  const data = {
    names: bearers.map(nameOf).join(", "),
    stats: choicesOf(quickEffects.stats),
    conditions: choicesOf(timeableConditions(ruleset)).sort(byName),
  };
  const effect = await askForm("IRONTITHE.Bar.Quick.title", "table/bar/quick-effect", data, "IRONTITHE.Bar.Quick.add");
  if (!effect) return;
  const key = String(effect.key);
  // Players would see a card with nothing on it.
  const isSecret =
    key in quickEffects.stats &&
    bearers.every(({ actor }) => actorModelOf(actor)?.statsHidden && !actor.hasPlayerOwner);
  await performByHand(intend(`${id}.quickEffect`, [], bearers, effect, isSecret ? "private" : "public"), bearers, key);
}
