// A companion's macro calls, and what a click on one of its sheet's rows does.
import type { Intent } from "../actions/procedure.ts";
import { intend, perform } from "../actions/requests.ts";
import type { Card } from "../cards/model.ts";
import { VISIBILITIES } from "../compat.ts";
import { ask } from "../dialog/ask.ts";
import type { ActionPreview } from "../dialog/form.ts";
import { previewForced } from "../dialog/preview.ts";
import { startWith } from "../encounters/start.ts";
import { type Fields, readChoice, readFlag, readInteger, reject } from "../engine/input.ts";
import { sum } from "../engine/lists.ts";
import { Refusal, type Text } from "../engine/text.ts";
import { localize } from "../i18n.ts";
import { distinct, isItem, nameOf, requireGm, subjectOf, subjectsIn } from "../subjects.ts";
import { adjustables, type Companion } from "./ruleset.ts";
import type { GameAction } from "./rules.ts";
import { readLabelled } from "./labels.ts";
import { adjustByHand, gameOf } from "./loader.ts";
import { ofRuleset } from "./participants.ts";

async function actionOf({ type }: Companion, name: string): Promise<GameAction> {
  const { actions } = await gameOf(type);
  const action = Object.hasOwn(actions, name) && actions[name];
  if (!action) throw new Refusal("IRONTITHE.Refusal.UnknownProcedure", { slug: name });
  return action;
}

function intentOf(companion: Companion, name: string, { untargeted, blind }: GameAction, fields: Fields): Intent {
  const { actor, targets: _targets, target: _target, around: _around, visibility: _visibility, ...rest } = fields;
  const options = Object.fromEntries(
    Object.entries(rest).map(([key, value]) => [key, isItem(value) ? value.id : value]),
  );
  const subject = ofRuleset(companion, subjectOf(actor));
  const aimless = typeof untargeted === "function" ? untargeted(subject, options) : untargeted;
  const targets = aimless ? [] : [...subjectsIn(fields, "targets"), ...subjectsIn(fields, "target")];
  const visibility = blind ? "blind" : readChoice(fields, "visibility", VISIBILITIES);
  return intend(`${companion.type}.${name}`, [subject], targets, options, visibility);
}

function costsOf({ labels }: Companion, { action: { actors }, changes }: ActionPreview): Text[] {
  const paid = changes.filter(({ who, group, kind }) => actors.includes(who) && group === "pools" && kind === "cost");
  return [...Map.groupBy(paid, ({ key }) => key)].map(([key, all]) => ({
    key: "IRONTITHE.Companion.cost",
    slots: { what: `${labels}.Pool.${key}`, amount: Math.abs(sum(all.map(({ delta }) => delta))) },
  }));
}

/** `quick` holds the fields of a click that skips the dialog. */
export async function askAbout(
  companion: Companion,
  name: string,
  given: Fields,
  quick?: Fields,
): Promise<Card | undefined> {
  const action = await actionOf(companion, name);
  const actor = subjectOf(given.actor);
  if (action.blind) given = { ...given, visibility: "blind" };
  const intent = (fields: Fields) => intentOf(companion, name, action, fields);
  const { options } = intent(given);
  const controls = action.controls?.(actor, options) ?? [];
  const initial = Object.fromEntries(
    controls.map(({ name: key, initial: value, choices }) => [key, value ?? choices?.[0]?.id]),
  );
  const { title } = await action.plan({
    actor,
    actors: [actor],
    targets: [],
    options: { ...foundry.utils.expandObject(initial), ...options },
    user: game.user,
  });
  const remarks = (preview: ActionPreview) => ({ costs: costsOf(companion, preview), warnings: [] });
  const { plain, odds } = action;
  const edgeless = !(await gameOf(companion.type)).edges;
  const form = {
    title: localize("IRONTITHE.Dialog.Title", { name: nameOf(actor), title }),
    given,
    controls,
    plain,
    edgeless,
    odds,
    intent,
    previewForced,
    remarks,
  };
  return ask(form, quick && (edgeless ? {} : quick));
}

async function startEncounter(companion: Companion, fields: Fields): Promise<Combat.Implementation> {
  requireGm(game.user);
  const members = distinct(subjectsIn(fields, "actors")).map((member) => ofRuleset(companion, member));
  if (members.length === 0) throw new Refusal("IRONTITHE.Companion.NoFighters");
  return startWith(members, ({ token }) => ({ hidden: token?.hidden ?? false }));
}

function setCondition(companion: Companion, fields: Fields): Promise<void> {
  const { actor } = ofRuleset(companion, subjectOf(fields.actor));
  const labelOf = (key: string) => companion.statuses.find(({ id }) => id === key)?.label ?? key;
  const key =
    readLabelled(fields, "condition", adjustables(companion), labelOf) ?? reject("condition", undefined, "name");
  const relative = readFlag(fields, "relative");
  const value = readInteger(fields, "stacks", relative ? undefined : 0) ?? 1;
  return adjustByHand(actor, { key, value, relative });
}

export async function call(companion: Companion, name: string, fields: Fields): Promise<unknown> {
  if (name === "startEncounter") return startEncounter(companion, fields);
  if (name === "setCondition") return setCondition(companion, fields);
  const { calls = {} } = await gameOf(companion.type);
  if (Object.hasOwn(calls, name)) return calls[name]?.(fields);
  return perform(intentOf(companion, name, await actionOf(companion, name), fields));
}
