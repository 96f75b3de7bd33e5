// The GM's form for a bonus, a penalty or a condition that lasts some turns.
import { perform } from "../actions/requests.ts";
import { actorModelOf } from "../actor-model.ts";
import { type Fields, isFields } from "../engine/input.ts";
import { localize, localizeLabel } from "../i18n.ts";
import { intend } from "../intent.ts";
import { rulesOf } from "../rulesets/loader.ts";
import { timeableConditions } from "../rulesets/quick-effect.ts";
import { rulesets } from "../rulesets/ruleset.ts";
import { byName } from "../sheets/rows.ts";
import { distinct, nameOf, type Subject } from "../subjects.ts";
import { SYSTEM, templatePath } from "../system.ts";

const choicesOf = (labels: Record<string, string>) =>
  Object.entries(labels).map(([key, label]) => ({ key, name: localizeLabel(label) }));

const rulesetIdOf = ({ actor }: Subject) => actorModelOf(actor)?.ruleset ?? "";

export async function giveEffectTo(subjects: readonly Subject[], effect: Fields): Promise<void> {
  for (const subject of subjects)
    await perform(intend(`${rulesetIdOf(subject)}.quickEffect`, [subject], [], effect, "public"));
}

/** Gives it to `subject`, and to those of the `others` who are of the same ruleset. */
export async function askForEffect(subject: Subject, others: readonly Subject[]): Promise<void> {
  const id = rulesetIdOf(subject);
  const [ruleset, { quickEffects }] = [rulesets.get(id), await rulesOf(id)];
  if (!ruleset || !quickEffects) return;
  const bearers = distinct([subject, ...others.filter((other) => rulesetIdOf(other) === id)]);
  const content = await foundry.applications.handlebars.renderTemplate(templatePath("table/bar/quick-effect"), {
    names: bearers.map(nameOf).join(", "),
    stats: choicesOf(quickEffects.stats),
    conditions: choicesOf(timeableConditions(ruleset)).sort(byName),
  });
  const effect: unknown = await foundry.applications.api.DialogV2.input({
    classes: [SYSTEM, "quick-effect"],
    window: { title: localize("IRONTITHE.Bar.Quick.title") },
    position: { width: 360 },
    content,
    ok: { label: localize("IRONTITHE.Bar.Quick.add") },
  });
  if (isFields(effect)) await giveEffectTo(bearers, effect);
}
