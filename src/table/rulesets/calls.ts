// A ruleset's macro calls, its hotbar macros, and the dialog that a click on one of its actions opens.
import { perform } from "../actions/requests.ts";
import type { Card } from "../cards/model.ts";
import { ask } from "../dialog/ask.ts";
import type { ActionPreview, Control } from "../dialog/form.ts";
import { macroActor, putOnHotbar, type Shortcut } from "../dialog/hotbar.ts";
import { startWith } from "../encounters/start.ts";
import { type Fields, normaliseName, readFlag, readInteger, readText, reject } from "../engine/input.ts";
import { sum } from "../engine/lists.ts";
import { Refusal, type Text } from "../engine/text.ts";
import { localize, readLabelled, warnIfRefused } from "../i18n.ts";
import { actorAt, distinct, nameOf, requireGm, type Subject, subjectOf, subjectsIn } from "../subjects.ts";
import { type ActionDefinition, scriptOf } from "./action.ts";
import { rolesIn } from "./adapter.ts";
import { actingIn, intentOf, loadAction, spelledOut } from "./intents.ts";
import { adjustByHand, rulesOf } from "./loader.ts";
import { firstActor, ofRuleset } from "./participants.ts";
import type { Rules } from "./rules.ts";
import { adjustables, type Ruleset } from "./ruleset.ts";
import { shortcutIcon, withMacroName } from "./shortcuts.ts";

function poolCosts({ labels }: Ruleset, { action: { actors }, changes }: ActionPreview): Text[] {
  const paid = changes.filter(({ who, group, kind }) => actors.includes(who) && group === "pools" && kind === "cost");
  return [...Map.groupBy(paid, ({ key }) => key)].map(([key, all]) => ({
    key: "IRONTITHE.Ruleset.cost",
    slots: { what: `${labels}.Pool.${key}`, amount: Math.abs(sum(all.map(({ delta }) => delta))) },
  }));
}

/** The options that a dialog gives before any of its controls is touched. */
export const initialOptions = (controls: readonly Control[]): Fields =>
  foundry.utils.expandObject(
    Object.fromEntries(
      controls.flatMap(({ name, initial, choices }) => {
        const value = initial ?? choices?.[0]?.id;
        return value === undefined ? [] : [[name, value]];
      }),
    ),
  ) as Fields;

async function plannedTitle(action: ActionDefinition, actor: Subject, options: Fields): Promise<string> {
  return (await action.plan({ actor, actors: [actor], targets: [], options, user: game.user })).title;
}

/** `quick` holds the fields of a click that skips the dialog. Gives the card, or nothing if the user backs out. */
export async function askAbout(id: string, name: string, fields: Fields, quick?: Fields): Promise<Card | undefined> {
  const loaded = await loadAction(id, name);
  const { ruleset, rules, action } = loaded;
  const given = { ...spelledOut(action, fields), ...(action.blind && { visibility: "blind" }) };
  const actor = firstActor(actingIn(loaded, given));
  const { options } = intentOf(loaded, given);
  const controls = action.controls?.(actor, options, given) ?? [];
  const own = action.dialog?.(actor, options, given);
  const title = own?.title ?? (await plannedTitle(action, actor, { ...initialOptions(controls), ...options }));
  const form = {
    given,
    controls,
    plain: action.plain,
    odds: action.odds,
    edgeless: !rules.edges,
    intent: (draft: Fields) => intentOf(loaded, draft),
    explain: (toggle: string) => rules.explain?.(actor, toggle),
    remarks: (preview: ActionPreview) => ({
      costs: rules.costs?.(preview) ?? poolCosts(ruleset, preview),
      warnings: [],
    }),
    futile({ action: frozen }: ActionPreview) {
      const script = scriptOf(frozen);
      return action.futile?.(rolesIn(frozen.participants, script, false), script.input);
    },
    ...own,
    title: action.group ? title : localize("IRONTITHE.Dialog.Title", { name: nameOf(actor), title }),
  };
  return ask(form, quick && (rules.edges ? quick : {}));
}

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
