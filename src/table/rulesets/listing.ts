// Lists what any actor can do, each with why it cannot be done now. The list is its sheet's own rows.
import { handlerFor } from "../actions/handlers.ts";
import { actorModelOf } from "../actor-model.ts";
import { type RequirementKind, UnmetRequirement } from "../engine/gate.ts";
import { isUnseen } from "../dialog/draft.ts";
import { Preview } from "../engine/simulation.ts";
import { fork } from "../engine/state.ts";
import { Refusal, type Text } from "../engine/text.ts";
import { TableActorSheet } from "../sheets/actor-sheet.ts";
import type { Row } from "../sheets/rows.ts";
import { nameOf, owns, referenceTo, type Subject, subjectAt } from "../subjects.ts";
import { initialOptions } from "./calls.ts";
import { intentOf, loadAction, spelledOut } from "./intents.ts";
import { rulesOf } from "./loader.ts";
import type { Page, SheetPlan } from "./sheet-plan.ts";
import { SharedActorSheet } from "./sheets.ts";

export type ListedAction = Pick<Row, "name" | "img" | "note" | "figures"> & {
  /** What `launchAction` takes, as its `kind` and its field `what`. */
  use: NonNullable<Row["use"]>;
  /** The id of the sheet's section that it stands in, or "tiles". */
  section: string;
  /** Absent if it can be used now. Without targets, one of the kind "targets" asks for some. */
  unmet?: Text & { kind?: RequirementKind };
};

/** Why an actor cannot do this now, as the gate would say. Its dialog's controls are taken as they start. */
export async function obstacleTo(
  subject: Subject,
  { kind, what }: ListedAction["use"],
  targets: readonly Subject[] = [],
): Promise<ListedAction["unmet"]> {
  if (!owns(game.user, subject.actor)) return { key: "IRONTITHE.Refusal.NotYours", slots: { name: nameOf(subject) } };
  try {
    const loaded = await loadAction(actorModelOf(subject.actor)?.ruleset ?? "", kind);
    const given = spelledOut(loaded.action, { actor: referenceTo(subject), what, targets: targets.map(referenceTo) });
    const bare = intentOf(loaded, given);
    const controls = loaded.action.controls?.(subject, bare.options, given) ?? [];
    const initial = initialOptions(controls.filter((control) => control.applies?.(targets) !== false));
    const isBare = Object.values(initial).every((value) => value === undefined);
    const intent = isBare ? bare : intentOf(loaded, { ...initial, ...given });
    const handler = handlerFor(intent);
    const staging = {
      actors: [subject],
      targets: intent.targets.map(subjectAt),
      options: intent.options,
      user: game.user,
    };
    const { participants, subjects, input } = await handler.freeze(staging);
    const seen = participants.filter((_one, place) => place === 0 || !isUnseen(subjects[place] ?? subject));
    handler.admit(new Preview(), seen.map(fork), input);
    return undefined;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ...error.text, kind: error instanceof UnmetRequirement ? error.kind : undefined };
  }
}

async function pagesOf(plan: SheetPlan | undefined, sheet: TableActorSheet): Promise<Page[]> {
  if (!plan) return [];
  const tabs = await Promise.all(plan.tabs.map(async (tab) => tab.page(sheet)));
  return [...tabs, { sections: plan.summary(sheet).sections }];
}

export async function listActions(subject: Subject, targets: readonly Subject[] = []): Promise<ListedAction[]> {
  const rules = await rulesOf(actorModelOf(subject.actor)?.ruleset ?? "");
  // It is never drawn, so no search or edit mode in the actor's own sheet can change the list.
  const sheet = new SharedActorSheet({ document: subject.actor });
  const pages = await (rules.pages?.(sheet) ?? pagesOf(rules.sheet, sheet));
  const rows = pages.flatMap(
    ({ sections, tiles = [], table = [] }): (Partial<ListedAction> & Pick<ListedAction, "name" | "section">)[] => [
      ...sections.flatMap(({ id, rows: own }) => own.map((row) => ({ ...row, section: id }))),
      ...[...tiles, ...table.flat()].map(({ name, use }) => ({ name, use, section: "tiles" })),
    ],
  );
  const listed = new Map<string, ListedAction>();
  for (const { use, section, name, img, note, figures } of rows) {
    if (!use || listed.has(`${use.kind} ${use.what}`)) continue;
    const unmet = await obstacleTo(subject, use, targets);
    listed.set(`${use.kind} ${use.what}`, { use, section, name, img, note, figures, unmet });
  }
  return [...listed.values()];
}
