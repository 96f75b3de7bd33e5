// The GM's form for a bonus, a penalty or a condition that lasts some turns.
import { actorModelOf } from "../actor-model.ts";
import type { Fields } from "../engine/input.ts";
import { localize, localizeLabel } from "../i18n.ts";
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

const TITLE = "IRONTITHE.Bar.Quick.title";

const isCount = (typed: unknown) => Number.isInteger(Number(typed)) && Number(typed) > 0;

function faultIn({ key, value, turns }: Fields, stats: object): string | undefined {
  if (String(key) in stats && !isCount(Math.abs(Number(value)))) return "bonus";
  if (!(String(key) in stats) && !isCount(value ?? 1)) return "stacks";
  return isCount(turns) ? undefined : "turns";
}

/** A slip brings the form back as it was filled in, with what is wrong. */
async function askUntilSound(data: object, stats: object, typed: Fields, fault?: string): Promise<Fields | undefined> {
  const shown = { ...data, typed, fault: fault && localize(`IRONTITHE.Bar.Quick.Fault.${fault}`) };
  const answer = await askForm(TITLE, "table/bar/quick-effect", shown, "IRONTITHE.Bar.Quick.add");
  const next = answer && faultIn(answer, stats);
  return next ? askUntilSound(data, stats, answer, next) : answer;
}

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
  const effect = await askUntilSound(data, quickEffects.stats, { value: 1, turns: 3 });
  if (!effect) return;
  const key = String(effect.key);
  // Players would see a card with nothing on it.
  const isSecret =
    key in quickEffects.stats &&
    bearers.every(({ actor }) => actorModelOf(actor)?.statsHidden && !actor.hasPlayerOwner);
  await performByHand(intend(`${id}.quickEffect`, [], bearers, effect, isSecret ? "private" : "public"), bearers, key);
}
