// Makes the roll dialog's form for one of a ruleset's actions.
import type { Card } from "../cards/model.ts";
import { ask } from "../dialog/ask.ts";
import type { ActionPreview, Control } from "../dialog/form.ts";
import type { Fields } from "../engine/input.ts";
import { sum } from "../engine/lists.ts";
import type { Text } from "../engine/text.ts";
import { localize } from "../i18n.ts";
import { nameOf, type Subject } from "../subjects.ts";
import { type ActionDefinition, scriptOf } from "./action.ts";
import { rolesIn } from "./adapter.ts";
import { actingIn, intentOf, loadAction, spelledOut } from "./intents.ts";
import { firstActor } from "./participants.ts";
import type { Ruleset } from "./ruleset.ts";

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
