// Lists what any actor can do, each with why it cannot be done now. The list is its sheet's own rows.
import { handlerFor, type Staging } from "../actions/handlers.ts";
import { type RequirementKind, UnmetRequirement } from "../engine/gate.ts";
import { isUnseen } from "../dialog/draft.ts";
import { memo } from "../engine/memo.ts";
import { fork } from "../engine/state.ts";
import { Refusal, type Text } from "../engine/text.ts";
import { localize } from "../i18n.ts";
import type { Row } from "../sheets/rows.ts";
import { nameOf, owns, type Subject, subjectAt } from "../subjects.ts";
import { initialOptions } from "./dialog.ts";
import { intentOf, loadAction, spelledOut } from "./intents.ts";
import { rulesetIdOf, rulesOf } from "./loader.ts";
import type { ActionGroup, Listing, Page, SheetPlan } from "./sheet-plan.ts";
import { SharedActorSheet } from "./sheets.ts";

export type ListedAction = Pick<Row, "name" | "img" | "note" | "hint" | "figures"> & {
  /** What `launchAction` takes, as its `kind` and its field `what`. */
  use: NonNullable<Row["use"]>;
  /** The id of the sheet's section that it stands in, or "tiles". */
  section: string;
  /** Absent if it can be used now. Without targets, one of the kind "targets" asks for some. */
  unmet?: Text & { kind?: RequirementKind };
};

type Use = ListedAction["use"];

const documentOf = ({ actor, token }: Subject) => token ?? actor;

/** What a click would ask for, with the dialog's controls as they start. */
export async function draftOf(subject: Subject, { kind, what }: Use, targets: readonly Subject[]) {
  const loaded = await loadAction(rulesetIdOf(subject), kind);
  const { action } = loaded;
  const given = spelledOut(action, { actor: documentOf(subject), what, targets: targets.map(documentOf) });
  const bare = intentOf(loaded, given);
  const controls = action.controls?.(subject, bare.options, given) ?? [];
  const initial = initialOptions(controls.filter((control) => control.applies?.(targets) !== false));
  const isBare = Object.values(initial).every((value) => value === undefined);
  return { action, given, intent: isBare ? bare : intentOf(loaded, { ...initial, ...given }) };
}

/** Why an actor cannot do this now, as the gate would say. */
export async function obstacleTo(
  subject: Subject,
  use: Use,
  targets: readonly Subject[] = [],
  shared?: Staging["shared"],
): Promise<ListedAction["unmet"]> {
  if (!owns(game.user, subject.actor)) return { key: "IRONTITHE.Refusal.NotYours", slots: { name: nameOf(subject) } };
  try {
    const { intent } = await draftOf(subject, use, targets);
    const handler = handlerFor(intent);
    const staging = {
      actors: [subject],
      targets: intent.targets.map(subjectAt),
      options: intent.options,
      user: game.user,
      shared,
    };
    const { participants, subjects, input } = await handler.freeze(staging);
    const seen = participants.filter((_one, place) => place === 0 || !isUnseen(subjects[place] ?? subject));
    return handler.unmet(seen.map(fork), input);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ...error.text, kind: error instanceof UnmetRequirement ? error.kind : undefined };
  }
}

/** A group for each of the plan's sections that has actions, with the attacks first. The skills share one, as do the tiles. */
const listingFrom = (plan: SheetPlan | undefined): Listing => ({
  async groups(sheet) {
    if (!plan) return [];
    const pageOf = async (tab: SheetPlan["tabs"][number]): Promise<Page> => {
      const [page, title] = [await tab.page(sheet), localize(tab.label)];
      return tab.id === "skills" ? { ...page, sections: page.sections.map((one) => ({ ...one, title })) } : page;
    };
    const pages = await Promise.all(plan.tabs.map(pageOf));
    const sections = [...pages, plan.summary(sheet)].flatMap((page) => page.sections);
    const tiles = pages.flatMap((page) => [...(page.tiles ?? []), ...(page.table?.flat() ?? [])]);
    const groups = [
      ...[...Map.groupBy(sections, ({ title }) => title)].map(([title, alike]) => ({
        id: title,
        title,
        own: { sections: alike },
      })),
      { id: "tiles", title: localize("IRONTITHE.Bar.Group.tiles"), own: { sections: [], tiles } },
    ];
    const attacking = groups.find(({ own }) => actionsOn(own).some(({ use }) => use.kind === "attack"));
    return groups
      .toSorted((a, b) => Number(b === attacking) - Number(a === attacking))
      .flatMap(({ own, ...group }) => (actionsOn(own).length > 0 ? { ...group, page: () => own } : []));
  },
});

// Kept, because importing even a loaded module takes a further task, and the browser may paint before it.
const listingIn = memo(async (ruleset: string): Promise<Listing> => {
  const rules = await rulesOf(ruleset);
  return rules.listing?.() ?? listingFrom(rules.sheet);
});

export const listingOf = (subject: Subject): Promise<Listing> => listingIn(rulesetIdOf(subject));

const readers = new WeakMap<Actor.Implementation, SharedActorSheet>();

export function groupsFor(listing: Listing, { actor }: Subject): Promise<ActionGroup[]> {
  // This sheet is never drawn, so no search or edit mode in the actor's own can change the list.
  const sheet = readers.get(actor) ?? new SharedActorSheet({ document: actor });
  readers.set(actor, sheet);
  return listing.groups(sheet);
}

/** Each use once, with the first row that has it. */
function firstOfEach(actions: readonly ListedAction[]): ListedAction[] {
  return [...Map.groupBy(actions, ({ use }) => `${use.kind} ${use.what}`).values()].flatMap((alike) => alike[0] ?? []);
}

/** A page's actions, not yet put to the gate. */
export function actionsOn({ sections, tiles = [] }: Page): ListedAction[] {
  const rows = sections.flatMap(({ id: section, rows: own }) =>
    own.flatMap(({ use, name, img, note, hint, figures }) =>
      use ? { use, section, name, img, note, hint, figures } : [],
    ),
  );
  const tiled = tiles.flatMap(({ use, name, value }) =>
    use ? { use, section: "tiles", name, figures: [{ id: "value", text: value }] } : [],
  );
  return firstOfEach([...rows, ...tiled]);
}

export async function listActions(subject: Subject, targets: readonly Subject[] = []): Promise<ListedAction[]> {
  const groups = await groupsFor(await listingOf(subject), subject);
  const pages = await Promise.all(groups.map(async (group) => group.page()));
  const listed = firstOfEach(pages.flatMap(actionsOn));
  const shared = new Map<string, unknown>();
  for (const action of listed) action.unmet = await obstacleTo(subject, action.use, targets, shared);
  return listed;
}
