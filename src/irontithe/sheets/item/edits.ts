// What the sheet's controls do. Each starts from a fresh draft, and writes any list that it changes whole.
import { Refusal } from "../../../table/engine/text.ts";
import { dataAbove } from "../../../table/html.ts";
import { localize } from "../../../table/i18n.ts";
import { confirm } from "../../../table/questions.ts";
import { write } from "../../../table/sheets/controls.ts";
import { readNumber } from "../../../table/sheets/numbers.ts";
import { blankOf, type Data, ItemDraft, type DraftEntry, fieldAt, listAt } from "./draft.ts";
import { slotAt, type FormSource } from "./form.ts";
import type { ItemWindow } from "./window.ts";
import { joinTag } from "./tags.ts";
import { clausesOf, enter, pickerOf, setClauses, type Slot } from "./values.ts";
import { pickerKey, formSourceOf } from "./view.ts";

/** Where in the sheet a control is. */
interface Place {
  sheet: ItemWindow;
  target: HTMLElement;
  draft: ItemDraft;
  entry: DraftEntry | undefined;
  subject: FormSource;
  /** Stores the draft's change at this path. */
  save: (path: string) => Promise<void>;
}

/** Nothing, if someone has just removed the ability. */
function placeOf(sheet: ItemWindow, target: HTMLElement): Place | undefined {
  const draft = new ItemDraft(sheet.item);
  const key = dataAbove(target, "ability");
  const entry = draft.entries.find((one) => one.key === key);
  if (key && !entry) return undefined;
  const save = (path: string) => (entry ? draft.saveAbilities() : draft.save(path.replace(/\..*/, "")));
  return { sheet, target, draft, entry, subject: formSourceOf(draft, entry), save };
}

function rename({ item, definition, model }: ItemDraft, name: string): Promise<void> {
  if (!name) throw new Refusal("IRONTITHE.Sheet.Refusal.Name");
  // An owned skill is known by its slug, which would otherwise follow the name.
  return write(item, { name, ...(definition && { "system.slug": model.key }) });
}

export async function change(sheet: ItemWindow, control: HTMLElement, value: string | boolean): Promise<void> {
  const place = placeOf(sheet, control);
  const { field: path = "" } = control.dataset;
  if (!place) return;
  if (path === "name" && !place.entry) return rename(place.draft, String(value).trim());
  const slot = slotAt(place.subject, path);
  if (!slot) return;
  enter(slot, value);
  return place.save(path);
}

function addAbility({ sheet, draft }: Place): Promise<void> {
  const slug = `custom-${foundry.utils.randomID(8).toLowerCase()}`;
  const moment = ["consumable", "ability"].includes(draft.item.type) ? "action" : "passive";
  const name = draft.entries.length > 0 ? localize("IRONTITHE.Item.NewAbility") : "";
  draft.entries.push({ key: slug, data: { ...blankOf(draft.abilityField), slug, name, moment } });
  sheet.opened = slug;
  return draft.saveAbilities();
}

const STARTS: Record<string, Data> = { modifiers: { value: "1" }, results: { what: "bleeding" } };

function add({ target, subject, save }: Place): Promise<void> {
  const list = dataAbove(target, "list");
  listAt(subject.data, list).push({ ...blankOf(fieldAt(subject.schema, `${list}.0`) ?? {}), ...STARTS[list] });
  return save(list);
}

/** The list that a button stands in: of modifiers, of results, or else of abilities. */
function rowOf({ target, subject, draft, entry }: Place): { list: string; rows: unknown[]; index: number } {
  const list = dataAbove(target, "list");
  if (list) return { list, rows: listAt(subject.data, list), index: Number(dataAbove(target, "index")) };
  return { list, rows: draft.entries, index: draft.entries.findIndex((one) => one === entry) };
}

const move = (step: number) => async (place: Place) => {
  const { list, rows, index } = rowOf(place);
  if (!rows[index] || !rows[index + step]) return;
  rows.splice(index + step, 0, ...rows.splice(index, 1));
  place.sheet.picking = "";
  await place.save(list);
};

function isSure(kind: string, { entry, draft }: Place): Promise<unknown> {
  const question = localize(`IRONTITHE.Item.Confirm.${kind}.question`, {
    name: (entry?.data.name as string) || draft.item.name,
  });
  return confirm(`IRONTITHE.Item.Confirm.${kind}.title`, question);
}

/** Drops the item's own version of an ability, which leaves the definition's if there is one. */
async function discard(kind: string, place: Place): Promise<void> {
  if (!(await isSure(kind, place))) return;
  const draft = new ItemDraft(place.sheet.item);
  draft.entries = draft.entries.filter(({ key }) => key !== place.entry?.key);
  await draft.saveAbilities();
}

function remove(place: Place): Promise<void> {
  const { list, rows, index } = rowOf(place);
  if (!list) return discard("remove", place);
  rows.splice(index, 1);
  place.sheet.picking = "";
  return place.save(list);
}

const retag = (edit: (clauses: string[], target: HTMLElement, slot: Slot) => string[]) => async (place: Place) => {
  const path = dataAbove(place.target, "picker");
  const slot = slotAt(place.subject, path);
  if (!slot) return;
  setClauses(slot, edit(clausesOf(slot), place.target, slot));
  await place.save(path);
};

function addTag(clauses: string[], target: HTMLElement, slot: Slot): string[] {
  const chosen = (name: string) =>
    target.closest("[data-picker]")?.querySelector<HTMLInputElement>(`[data-pick="${name}"]`)?.value ?? "";
  const least = chosen("least").trim() && `:${readNumber(chosen("least"), { integer: true, min: 1 })}`;
  return joinTag(pickerOf(slot)?.grammar === "word" ? [] : clauses, chosen("join"), chosen("tag") + least);
}

const COMMANDS: Partial<Record<string, (place: Place) => unknown>> = {
  toggleEditing: ({ sheet }) => (sheet.editing = !sheet.editing),
  open: ({ sheet, entry }) => (sheet.opened = sheet.opened === entry?.key ? "" : (entry?.key ?? "")),
  pick({ sheet, entry, target }) {
    const key = pickerKey(entry, dataAbove(target, "picker"));
    sheet.picking = sheet.picking === key ? "" : key;
  },
  addAbility,
  add,
  moveUp: move(-1),
  moveDown: move(1),
  remove,
  reset: (place) => discard("reset", place),
  addTag: retag(addTag),
  removeTag: retag((clauses, target) => clauses.filter((clause) => clause !== target.dataset.clause)),
};

export function command(sheet: ItemWindow, target: HTMLElement, { detail }: MouseEvent): unknown {
  const { action = "" } = target.dataset;
  // The second half of a double click would remove whatever has moved under the pointer.
  if (detail > 1 && action.startsWith("remove")) return;
  const place = placeOf(sheet, target);
  return place && COMMANDS[action]?.(place);
}
