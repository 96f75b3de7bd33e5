// All that an item's sheet draws, as plain data.
import { isFields } from "../../../table/engine/input.ts";
import { enrichText } from "../../../table/html.ts";
import { localize } from "../../../table/i18n.ts";
import { iconPath } from "../../../table/system.ts";
import { house } from "../../house.ts";
import { compact } from "../../models/ability-schema.ts";
import { definitionsReady } from "../../models/definitions.ts";
import type { ItemModel } from "../../models/items/base.ts";
import { isSecretAbility, plainName, type Secret, secretMarks, secretOf } from "../../models/items/secret.ts";
import type { Ability } from "../../rules/abilities/ability.ts";
import { USUAL_SKILL } from "../../rules/abilities/defaults.ts";
import { ItemDraft, type DraftEntry, type FormField, isBlank, isOverride } from "./draft.ts";
import { abilityFacts, itemFacts } from "./facts.ts";
import { formOf, orderButtons, type FormSource } from "./form.ts";
import { abilityLayout, itemLayout, spellLayout } from "./relevance.ts";
import type { ItemWindow } from "./window.ts";
import { isWorking, summaryOf } from "./summary.ts";

const descriptions = new WeakMap<object, { html: string; source: string; editable: boolean; stamp: number }>();
let stamps = 0;

/** Only an editor is given the source, which holds the secret blocks. */
async function descriptionOf(sheet: ItemWindow, source: string): Promise<object> {
  const { item, isEditable: editable } = sheet;
  const options = { secrets: item.isOwner, rollData: item.getRollData(), relativeTo: item };
  let known = descriptions.get(sheet);
  if (!sheet.rendered || known?.source !== source || known.editable !== editable) {
    const html = await enrichText(source, options);
    descriptions.set(sheet, (known = { html, source, editable, stamp: ++stamps }));
  }
  return { html: known.html, stamp: known.stamp, ...(editable && { source, uuid: item.uuid }) };
}

export const pickerKey = (entry: DraftEntry | undefined, path: string): string => `${entry?.key ?? ""}/${path}`;

const termsOf = ({ model, system }: ItemDraft, entry: DraftEntry | undefined) =>
  model.resolve(compact(entry?.data ?? system) as Partial<Ability>);

export function formSourceOf(draft: ItemDraft, entry: DraftEntry | undefined, picking = ""): FormSource {
  const prefix = pickerKey(entry, "");
  const blank = { ...(entry?.data ?? draft.system), ap: "", target: "", defence: "", skill: "" };
  const { ap, target, defence, skill } = draft.model.resolve(compact(blank) as Partial<Ability>);
  return {
    data: entry?.data ?? draft.system,
    schema: entry ? draft.abilityField : draft.schema,
    picking: picking.startsWith(prefix) ? picking.slice(prefix.length) : undefined,
    placeholders: entry
      ? { name: draft.item.name, ap, target, tn: String(house().defaultTn) }
      : { slug: draft.model.key },
    usual: { defence, skill: skill ?? USUAL_SKILL },
  };
}

function badgeOf(terms: Partial<Ability>): object {
  const id = terms.narrative ? "narrative" : isWorking(terms) ? "automated" : "empty";
  const icon = { narrative: "feather", automated: "gears", empty: "circle-exclamation" }[id];
  return {
    id,
    icon,
    text: localize(`IRONTITHE.Ability.Mark.${id}.label`),
    hint: localize(`IRONTITHE.Ability.Mark.${id}.hint`),
  };
}

function abilityView(sheet: ItemWindow, draft: ItemDraft, entry: DraftEntry, editing: boolean): object {
  const { item, entries, system } = draft;
  const terms = termsOf(draft, entry);
  const { name = item.name, text, rank = 1 } = terms;
  const ranked = item.type === "skill";
  const open = editing && sheet.opened === entry.key;
  const overridden = isOverride(entry);
  const shipped = entries.filter((one) => one.shipped).length;
  const reset = { action: "reset", icon: "rotate-left", label: localize("IRONTITHE.Item.Button.reset", { name }) };
  const buttons = entry.shipped
    ? overridden
      ? [reset]
      : []
    : orderButtons(name, entries.indexOf(entry), entries.length, shipped);
  return {
    key: entry.key,
    name,
    text,
    rank:
      ranked &&
      localize(`IRONTITHE.Ability.Fact.${item.actor && rank > Number(system.rank) ? "locked" : "rank"}`, { rank }),
    facts: abilityFacts(terms),
    mark: badgeOf(terms),
    summary: summaryOf(terms, item.type),
    overridden,
    buttons: editing ? buttons : [],
    opener: editing && localize("IRONTITHE.Item.Button.open", { name }),
    open,
    form: open && formOf(formSourceOf(draft, entry, sheet.picking), abilityLayout(terms, ranked)),
  };
}

const isInitial = (value: unknown, { fields, initial }: FormField = {}): boolean =>
  fields && isFields(value)
    ? Object.entries(value).every(([key, part]) => isInitial(part, fields[key]))
    : isBlank(value) || value === initial;

const isUntouched = ({ system, schema, entries }: ItemDraft) => entries.length === 0 && isInitial(system, schema);

/** An unidentified item as players see it: only what anyone who held it could tell. */
function plainView(draft: ItemDraft, secret: Secret): object {
  const { item, model, system } = draft;
  Object.assign(system, { price: secret.price, toHit: 0, enchanted: false, potency: 0 });
  return {
    name: plainName(secret, item.type),
    img: secret.img || iconPath((model.constructor as typeof ItemModel).icon),
    type: localize(`TYPES.Item.${item.type}`),
    description: { html: foundry.utils.escapeHTML(secret.looks), stamp: secret.looks },
    facts: [...itemFacts(draft), ...secretMarks(secret)],
  };
}

export async function itemSheetView(sheet: ItemWindow): Promise<object> {
  await definitionsReady();
  const { item, isEditable } = sheet;
  const draft = new ItemDraft(item);
  const { system } = draft;
  const entries = draft.entries.filter(({ data }) => game.user.isGM || !isSecretAbility(secretOf(item), data));
  sheet.editing ??= isUntouched(draft);
  const editing = sheet.editing && isEditable;
  const secret = secretOf(item);
  if (secret?.unidentified && !game.user.isGM) return plainView(draft, secret);
  const heading = {
    name: item._source.name,
    img: item._source.img,
    type: localize(`TYPES.Item.${item.type}`),
    description: await descriptionOf(sheet, String(system.description)),
  };
  if (!item.testUserPermission(game.user, "OBSERVER")) return heading;

  const spell = item.type === "spell" ? termsOf(draft, undefined) : undefined;
  const layout = spell
    ? spellLayout(spell)
    : itemLayout(system, Object.keys(draft.schema.fields ?? {}), item.actor !== null);
  return {
    ...heading,
    editing,
    sheetId: item.uuid,
    facts: [...itemFacts(draft), ...secretMarks(secret)],
    gmNotes: game.user.isGM && !editing && secret?.notes,
    form: editing && formOf(formSourceOf(draft, undefined, sheet.picking), layout),
    effect: spell && {
      mark: badgeOf(spell),
      summary: summaryOf(spell, item.type, system.sustained === true),
    },
    listsAbilities: !spell && (editing || entries.length > 0),
    lookedUp: editing && draft.definition !== undefined,
    abilities: entries.map((entry) => abilityView(sheet, draft, entry, editing)),
  };
}
