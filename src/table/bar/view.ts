// What the rules add to the data of the templates in templates/table/bar/.
import type { Staging } from "../actions/handlers.ts";
import { localize, localizeText } from "../i18n.ts";
import { actionsOn, groupsFor, type ListedAction, listingOf, obstacleTo, useKey } from "../rulesets/listing.ts";
import { rulesetIdOf, rulesOf } from "../rulesets/loader.ts";
import { shortcutIcon } from "../rulesets/shortcuts.ts";
import type { Figure } from "../sheets/rows.ts";
import { type Subject, uuidOf } from "../subjects.ts";
import { combatantOf } from "./status.ts";

/** How many actions of the first group, and of the open tab, can be in view before the list is scrolled. See bar.scss. */
const IN_VIEW = { pinned: 3, open: 18 };

/** The figures for which a small button has room. A row with none of these shows its first. */
const BRIEF = ["left", "uses", "ap", "fatigue", "test"];
/** Those that mean nothing without their labels. */
const PRICES = ["ap", "fatigue"];

export interface BarState {
  subject: Subject;
  targets: Subject[];
  /** The id of the group that the user has opened. */
  tab?: string;
  /** The lists that have been scrolled, so that any of their rows may be in view. */
  scrolled: Set<string>;
}

const spelled = ({ label, text }: Figure) => [label, text].filter((part) => part !== undefined).join(" ");

function tipOf({ name, note, hint, figures = [] }: ListedAction, why: string | undefined): string {
  const line = (tag: string, text?: string) =>
    text ? `<p><${tag}>${foundry.utils.escapeHTML(text)}</${tag}></p>` : "";
  const terms = [note, ...figures.map(spelled)].filter(Boolean).join(" · ");
  return line("b", name) + line("span", terms) + line("span", hint) + line("strong", why);
}

/** Only the rows that can be in view are put to the gate, since that plays each one's rule. */
async function buttonsFor(
  state: BarState & Pick<Staging, "shared">,
  actions: ListedAction[],
  inView: number,
  icons?: Record<string, string>,
) {
  const { subject, targets, shared } = state;
  const buttons = [];
  for (const [place, action] of actions.entries()) {
    const { use, name, img, figures = [] } = action;
    const isInView = place < inView;
    const unmet = isInView ? await obstacleTo(subject, use, targets, shared) : undefined;
    // A click on one that lacks only a target asks for one.
    const why = unmet && (unmet.kind !== "targets" || targets.length > 0) ? localizeText(unmet) : undefined;
    const brief = figures.filter(({ id }) => BRIEF.includes(id));
    buttons.push({
      key: useKey(use),
      use,
      name,
      img: img ?? shortcutIcon(use.kind, use.what, icons),
      why,
      whyInBrief: unmet?.kind ? localize(`IRONTITHE.Bar.Unmet.${unmet.kind}`) : why,
      isInView,
      tip: tipOf(action, why),
      terms: figures.flatMap((figure) => (brief.includes(figure) ? [] : figure.text)).join(" · "),
      brief: (brief.length > 0 ? brief : figures.slice(0, 1))
        .map((one) => (PRICES.includes(one.id) ? `${one.text} ${one.label ?? ""}` : one.text))
        .join(" · "),
      priced: brief.length > 0,
    });
  }
  return buttons;
}

export async function listsView(state: BarState) {
  const { subject, tab, scrolled } = state;
  const [rules, listing] = [await rulesOf(rulesetIdOf(subject)), await listingOf(subject)];
  const [first, ...others] = await groupsFor(listing, subject);
  const open = others.find(({ id }) => id === tab) ?? others[0];
  const shared = new Map<string, unknown>();
  const listed = async (group: typeof first, inView: number) => {
    // Another actor's list, or another tab's, is another element, and so starts at its top.
    const key = `${uuidOf(subject.actor)} ${group?.id ?? ""}`;
    const [actions, most] = [group ? actionsOn(await group.page()) : [], scrolled.has(key) ? Infinity : inView];
    return { key, title: group?.title, buttons: await buttonsFor({ ...state, shared }, actions, most, rules.icons) };
  };
  return {
    ...listing.turn?.(subject.actor, combatantOf(subject)),
    asks: game.user.isGM && "askForRoll" in rules,
    grants: game.user.isGM,
    pinned: await listed(first, IN_VIEW.pinned),
    tabs: others.map(({ id, title }) => ({ id, title, active: id === open?.id })),
    open: await listed(open, IN_VIEW.open),
  };
}
