// A ruleset's macro calls and its hotbar macros.
import { perform } from "../actions/requests.ts";
import type { Card } from "../cards/model.ts";
import { macroActor, putOnHotbar, type Shortcut } from "../dialog/hotbar.ts";
import { startWith } from "../encounters/start.ts";
import { type Fields, normaliseName, readFlag, readInteger, readText, reject } from "../engine/input.ts";
import { Refusal } from "../engine/text.ts";
import { readLabelled, warnIfRefused } from "../i18n.ts";
import { actorAt, distinct, requireGm, subjectOf, subjectsIn } from "../subjects.ts";
import { adjustByHand } from "./adjust.ts";
import { askAbout } from "./dialog.ts";
import { intentOf, loadAction, spelledOut } from "./intents.ts";
import { rulesOf } from "./loader.ts";
import { ofRuleset } from "./participants.ts";
import type { Rules } from "./rules.ts";
import { adjustables, type Ruleset } from "./ruleset.ts";
import { shortcutIcon, withMacroName } from "./shortcuts.ts";

/** Does what a click on a sheet's row does. So it warns of a refusal, and does not reject. */
export const prompt = ({ id }: Ruleset, fields: Fields, quick?: Fields): Promise<Card | undefined> =>
  warnIfRefused(async () => {
    const { kind, ...given } = fields;
    const [{ actions }, wanted] = [await rulesOf(id), readText({ kind }, "kind") ?? reject("kind", undefined, "name")];
    const name = Object.keys(actions).find((one) => normaliseName(one) === normaliseName(wanted)) ?? wanted;
    const { group, general } = actions[name] ?? {};
    const asked = group ? given : { ...given, actor: macroActor(given.actor, general) };
    return askAbout(id, name, asked, quick).catch((error: unknown) => {
      throw withMacroName(error, fields);
    });
  });

export async function addMacro({ id, rootCalls }: Ruleset, shortcut: Shortcut, slot: number): Promise<void> {
  const { kind, actor, what, name } = shortcut;
  const { action, rules } = await loadAction(id, kind);
  const owner = actorAt(actor);
  const fields = spelledOut(action, { kind, actor, what: (owner && action.inMacro?.(owner, what)) ?? what });
  const img = shortcut.img || shortcutIcon(kind, what, rules.icons);
  await putOnHotbar({ name, img, call: rootCalls ? "prompt" : `${id}.prompt`, fields }, slot);
}

async function startEncounter(ruleset: Ruleset, fields: Fields): Promise<Combat.Implementation> {
  requireGm(game.user);
  const members = distinct(subjectsIn(fields, "actors")).map((member) => ofRuleset(ruleset, member));
  if (members.length === 0) throw new Refusal("IRONTITHE.Ruleset.NoFighters");
  return startWith(members, ({ token }) => ({ hidden: token?.hidden ?? false }));
}

function setCondition(ruleset: Ruleset, rules: Rules, fields: Fields): Promise<void> {
  const { actor } = ofRuleset(ruleset, subjectOf(fields.actor));
  const labelOf = (key: string) => ruleset.statuses.find(({ id }) => id === key)?.label ?? key;
  const key =
    rules.readCondition?.(fields) ??
    readLabelled(fields, "condition", adjustables(ruleset), labelOf) ??
    reject("condition", undefined, "name");
  const relative = readFlag(fields, "relative");
  const value = readInteger(fields, "stacks", relative ? undefined : 0) ?? 1;
  return adjustByHand(actor, { key, value, relative });
}

export async function call(ruleset: Ruleset, name: string, fields: Fields): Promise<unknown> {
  if (name === "startEncounter") return startEncounter(ruleset, fields);
  const rules = await rulesOf(ruleset.id);
  if (name === "setCondition") return setCondition(ruleset, rules, fields);
  if (rules.calls && Object.hasOwn(rules.calls, name)) return rules.calls[name]?.(fields);
  return perform(intentOf(await loadAction(ruleset.id, name), fields));
}
