// An item's data as its sheet shows it: a copy, with whatever an owned skill or mastery looks up filled in.
import { requireSystem } from "../../../table/narrow.ts";
import { write } from "../../../table/sheets/controls.ts";
import { ItemModel, slugOf } from "../../models/items/base.ts";

export type Data = Record<string, unknown>;

/** What the sheet reads of a schema's field. */
export interface FormField {
  initial?: unknown;
  blank?: boolean;
  choices?: Record<string, string>;
  integer?: boolean;
  min?: number;
  fields?: Record<string, FormField>;
  element?: FormField;
}

export interface DraftEntry {
  /** The ability's key, unique in its item and unchanged by renaming or reordering. */
  key: string;
  data: Data;
  /** The definition's own version. */
  shipped?: Data;
}

const LOOKED_UP = ["description", "requires", "characteristic", "use", "defence", "picks", "cost"];

/** Whatever the order of their keys. */
function isSame(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return a === b;
  return Object.keys({ ...a, ...b }).every((key) => isSame((a as Data)[key], (b as Data)[key]));
}

export const isBlank = (value: unknown): boolean => (Array.isArray(value) ? value.length === 0 : !value);
export const listAt = (data: Data, key: string): Data[] => (data[key] ?? []) as Data[];
export const isOverride = ({ data, shipped }: DraftEntry): boolean => shipped !== undefined && !isSame(data, shipped);

export function blankOf({ fields = {} }: FormField): Data {
  return Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, field.element ? [] : field.initial]));
}

/** The field that a dotted path leads to. A number steps into a list. */
export function fieldAt(root: FormField, path: string): FormField | undefined {
  return path
    .split(".")
    .reduce<FormField | undefined>(
      (field, step) => (/^\d+$/.test(step) ? field?.element : field?.fields?.[step]),
      root,
    );
}

/** Each slug is stated, so that uses and overrides outlast a change of name. */
function entriesOf(model: ItemModel): DraftEntry[] {
  const seen: string[] = [];
  return listAt(model.toObject(), "abilities").map((data) => {
    const slug = (data.slug as string) || (data.name ? slugOf(data.name as string) : model.key);
    const earlier = seen.filter((one) => one === slug).length;
    seen.push(slug);
    return { key: earlier ? `${slug} ${earlier}` : slug, data: { ...data, slug } };
  });
}

export class ItemDraft {
  readonly item: Item.Implementation;
  readonly model: ItemModel;
  readonly definition: ItemModel | undefined;
  readonly schema: FormField;
  readonly system: Data;
  entries: DraftEntry[];

  constructor(item: Item.Implementation) {
    this.item = item;
    this.model = requireSystem(item, ItemModel);
    this.definition = (this.model as { definition?: ItemModel }).definition;
    this.schema = this.model.schema;
    this.system = this.model.toObject();
    const shipped: Data = this.definition?.toObject() ?? {};
    for (const key of LOOKED_UP) if (key in shipped && isBlank(this.system[key])) this.system[key] = shipped[key];

    const entries = new Map<string, DraftEntry>();
    for (const { key, data } of this.definition ? entriesOf(this.definition) : [])
      entries.set(key, { key, data: foundry.utils.deepClone(data), shipped: data });
    for (const own of entriesOf(this.model)) entries.set(own.key, { ...entries.get(own.key), ...own });
    this.entries = [...entries.values()];
  }

  get abilityField(): FormField {
    return fieldAt(this.schema, "abilities.0") ?? {};
  }

  /**
   * Stores one top-level field whole. A value that equals the definition's is stored blank, so that it goes on
   * following the definition.
   */
  save(key: string): Promise<void> {
    const value = this.system[key];
    const shipped: Data = this.definition?.toObject() ?? {};
    const same = LOOKED_UP.includes(key) && isSame(value, shipped[key]);
    return write(this.item, { [`system.${key}`]: same ? blankOf(this.schema)[key] : value });
  }

  saveAbilities(): Promise<void> {
    const own = this.entries.filter((entry) => !entry.shipped || isOverride(entry));
    return write(this.item, { "system.abilities": own.map(({ data }) => data) });
  }
}
