// Saves one control at a time. A whole form is never sent, so no stale or derived value can be written back.
import { makeQueue } from "../engine/queue.ts";
import { Refusal } from "../engine/text.ts";
import { requireSystem } from "../narrow.ts";
import { type Limits, readAmount } from "./numbers.ts";

export type InputElement = HTMLInputElement | HTMLSelectElement;
type Stored = Actor.Implementation | Item.Implementation;

interface Checks {
  validate?: (value: string) => unknown;
  validationError?: string;
}

/** A control as it was when it changed. */
type Entry = Pick<HTMLInputElement, "type" | "value" | "checked" | "placeholder">;

const SYSTEM_PATH = "system.";

/** A control's value as the schema wants it at this path. */
function valueFor(document: Stored, path: string, control: Entry): unknown {
  if (control.type === "checkbox") return control.checked;
  const { value } = control;
  if (path === "name" && value.trim() === "") throw new Refusal("IRONTITHE.Sheet.Refusal.Name");
  const { schema } = requireSystem(document, foundry.abstract.TypeDataModel);
  const field = path.startsWith(SYSTEM_PATH) ? schema.getField(path.slice(SYSTEM_PATH.length)) : undefined;
  const { ArrayField, NumberField } = foundry.data.fields;
  if (field instanceof ArrayField) return value.split(",").flatMap((word) => word.trim() || []);
  const { validate, validationError: why = "" } = (field as { options?: Checks } | undefined)?.options ?? {};
  if (validate?.(value.trim()) === false) throw new Refusal("IRONTITHE.Sheet.Refusal.Invalid", { typed: value, why });
  if (!(field instanceof NumberField)) return value;
  const limits = field as Limits & { nullable?: boolean };
  if (limits.nullable && value.trim() === "") return null;
  // A blank field shows the value that it stands for as its placeholder.
  const current = Number(foundry.utils.getProperty(document._source, path) ?? control.placeholder) || 0;
  return readAmount(value, current, limits);
}

/** Writes values by their dotted paths. */
export async function write(document: { update: unknown }, changes: Record<string, unknown>): Promise<void> {
  await (document as { update(changes: object): Promise<unknown> }).update(changes);
}

export async function addItem(actor: Actor.Implementation, data: object): Promise<Item.Implementation | undefined> {
  return (await actor.createEmbeddedDocuments("Item", [data as Item.CreateData]))[0];
}

const inTurn = makeQueue();

/** Saves are made one after another, so that two quick changes such as `+5` both count. */
export function saveControl(document: Stored, path: string, control: InputElement): Promise<void> {
  const { type, value, checked, placeholder } = control as HTMLInputElement;
  return inTurn(() => write(document, { [path]: valueFor(document, path, { type, value, checked, placeholder }) }));
}

/** Shows the value that was last drawn. */
export function resetControl(control: InputElement): void {
  if (control.localName === "select") {
    for (const option of control.querySelectorAll("option")) option.selected = option.defaultSelected;
  } else if (control.localName === "input") {
    const input = control as HTMLInputElement;
    input.checked = input.defaultChecked;
    if (input.value !== input.defaultValue) input.value = input.defaultValue;
  }
}

/** Firefox starts no drag on a `button`, so what can be both clicked and dragged only has the role of one. */
function pressByKey(event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  if (!["Enter", " "].includes(event.key) || target.getAttribute("role") !== "button") return;
  event.preventDefault();
  // Space would also pause the game.
  event.stopPropagation();
  const { shiftKey, altKey, ctrlKey, metaKey, repeat } = event;
  if (!repeat) target.dispatchEvent(new MouseEvent("click", { bubbles: true, shiftKey, altKey, ctrlKey, metaKey }));
}

export function listenToKeyboard(frame: HTMLElement): void {
  frame.addEventListener("keydown", pressByKey);
  frame.addEventListener("focusin", ({ target }) => {
    const element = target as HTMLElement;
    if (element.matches("input[inputmode]")) (element as HTMLInputElement).select();
    else if (element.matches("[data-tooltip-html]:focus-visible")) game.tooltip.activate(element);
  });
  frame.addEventListener("focusout", ({ target }) => {
    if (game.tooltip.element === target) game.tooltip.deactivate();
  });
}
