// Lists what any actor can do, each with why it cannot be done now. The list is its sheet's own rows.
import { handlerFor, type Staging } from "../actions/handlers.ts";
import { type RequirementKind, UnmetRequirement } from "../engine/gate.ts";
import { isUnseen } from "../dialog/draft.ts";
import { memo } from "../engine/memo.ts";
import { fork } from "../engine/state.ts";
import { Refusal, type Text } from "../engine/text.ts";
import { localize } from "../i18n.ts";
import type { TableActorSheet } from "../sheets/actor-sheet.ts";
import type { Row, Section } from "../sheets/rows.ts";
import { nameOf, owns, type Subject, subjectAt } from "../subjects.ts";
import { initialOptions } from "./dialog.ts";
import { intentOf, loadAction, spelledOut } from "./intents.ts";
import { rulesetIdOf, rulesOf } from "./loader.ts";
import type { ActionGroup, Listing, Page, SheetPlan, Tile } from "./sheet-plan.ts";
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

export const useKey = ({ kind, what }: Use): string => `${kind} ${what}`;

const tileSection = (tiles: readonly Tile[]): Section => ({
  id: "tiles",
  title: localize("IRONTITHE.Bar.Group.tiles"),
  rows: tiles.map(({ key, name, use, value }) => ({ key, name, use, figures: [{ id: "value", text: value }] })),
});

/** Every section of a plan's sheet. The skills' page counts as one, as do the tiles. */
async function sectionsOf(plan: SheetPlan, sheet: TableActorSheet): Promise<Section[]> {
  const pages = await Promise.all(plan.tabs.map(async (tab) => ({ tab, ...(await tab.page(sheet)) })));
  return [
    ...pages.flatMap(({ tab: { id, label }, sections }) =>
      id === "skills" ? { id, title: localize(label), rows: sections.flatMap(({ rows }) => rows) } : sections,
    ),
    ...plan.summary(sheet).sections,
    tileSection(pages.flatMap(({ tiles = [], table = [] }) => [...tiles, ...table.flat()])),
  ];
}

/** The attacks, then the plan's own tabs, then the other sections. A use that the sheet repeats is in the first alone. */
const listingFrom = (plan: SheetPlan | undefined): Listing => ({
  async groups(sheet) {
    const all = plan ? await sectionsOf(plan, sheet) : [];
    const named = (ids: string[]) => ids.flatMap((id) => all.filter((one) => one.id === id));
    const tabbed = Object.entries(plan?.barTabs ?? {}).flatMap(([label, ids]) =>
      named(ids).map((one) => ({ ...one, title: localize(label) })),
    );
    const seen = new Set<string>();
    const isFirst = ({ use, sheetOnly }: Row) => use && !sheetOnly && !seen.has(useKey(use)) && seen.add(useKey(use));
    const sections = [...named(["attacks"]), ...tabbed, ...all]
      .map((one) => ({ ...one, rows: one.rows.filter(isFirst) }))
      .filter(({ rows }) => rows.length > 0);
    return [...Map.groupBy(sections, ({ title }) => title)].map(([title, alike]) => ({
      id: title,
      title,
      page: () => ({ sections: alike }),
    }));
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
  return [...Map.groupBy(actions, ({ use }) => useKey(use)).values()].flatMap((alike) => alike[0] ?? []);
}

/** A page's actions, not yet put to the gate. */
export function actionsOn({ sections, tiles = [] }: Page): ListedAction[] {
  const listed = [...sections, tileSection(tiles)].flatMap(({ id: section, rows }) =>
    rows.flatMap(({ use, name, img, note, hint, figures }) =>
      use ? { use, section, name, img, note, hint, figures: figures?.filter(({ sheetOnly }) => !sheetOnly) } : [],
    ),
  );
  return firstOfEach(listed);
}

export async function listActions(subject: Subject, targets: readonly Subject[] = []): Promise<ListedAction[]> {
  const groups = await groupsFor(await listingOf(subject), subject);
  const pages = await Promise.all(groups.map(async (group) => group.page()));
  const listed = firstOfEach(pages.flatMap(actionsOn));
  const shared = new Map<string, unknown>();
  for (const action of listed) action.unmet = await obstacleTo(subject, action.use, targets, shared);
  return listed;
}
