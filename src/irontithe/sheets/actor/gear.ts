import { localize } from "../../../table/i18n.ts";
import { requireSystem, type DataOf } from "../../../table/narrow.ts";
import { rounded } from "../../../table/sheets/numbers.ts";
import {
  adders,
  byName,
  type Figure,
  itemRow,
  type Row,
  type RowButton,
  rowButton,
} from "../../../table/sheets/rows.ts";
import { coinOf, mayTakeFrom, quantityOf } from "../../actions/loot.ts";
import { ItemModel, type physicalSchema } from "../../models/items/base.ts";
import { hasRows, sectionOf } from "./actions.ts";
import { isReadied } from "./equipping.ts";
import { secretOf } from "../../models/items/secret.ts";
import { pointsIn } from "../../rules/fighter.ts";
import { CURSE_SIGHT } from "../../rules/identify.ts";
import type { Scope } from "./scope.ts";
import { examineButton, secretButtons, secretNote } from "./secrets.ts";
import { INSETS } from "./templates.ts";
import { entriesOf } from "./skills.ts";

type Thing = Item.Implementation;

type Physical = ItemModel & DataOf<typeof physicalSchema> & { mitigation?: number };

const KINDS = { weapons: ["weapon"], protection: ["armour", "shield"], consumables: ["consumable"], gear: ["gear"] };

const physical = (item: Thing) => requireSystem(item, ItemModel) as Physical;

export const belongingsOf = ({ actor }: Scope): Thing[] =>
  actor.items.filter((item) => quantityOf(item) !== undefined).sort(byName);

function totalOf(items: Thing[], measure: "price" | "weight"): Figure {
  const total = items.map(physical).reduce((sum, item) => sum + item[measure] * item.quantity, 0);
  return { id: measure, label: localize(`IRONTITHE.Sheet.${measure}`), text: rounded(total) };
}

/** What a click on each item does: its attack, or else its first action. */
function usesOf({ model }: Scope): Map<string | null, Row["use"]> {
  const attacks = new Set(model.weapons.map(({ id }) => id));
  const uses = new Map<string | null, Row["use"]>();
  for (const { item, ability } of model.usable.toReversed())
    if (item) uses.set(item.id, { kind: attacks.has(ability.id) ? "attack" : "act", what: ability.id });
  for (const what of attacks) uses.set(what, { kind: "attack", what });
  return uses;
}

export function gearRows(scope: Scope, items: Thing[]): Promise<Row[]> {
  const { sheet, actor } = scope;
  const uses = usesOf(scope);
  const givable = mayTakeFrom(game.user, actor);
  const seesCurses = sheet.playable && pointsIn(scope.fighter, "evaluate") >= CURSE_SIGHT;
  const rowOf = (item: Thing) => {
    const { name, id } = item;
    const { quantity, mitigation } = physical(item);
    const [equipped, use] = [isReadied(actor, item), uses.get(id)];
    const leading = secretButtons(item);
    const buttons: RowButton[] = [];
    if (equipped !== undefined)
      buttons.push({ ...rowButton("equip", "shield-halved", name), pressed: String(equipped) });
    else if (use && sheet.playable) buttons.push(rowButton("use", "flask", name));
    // Curse Sight is offered on all that can be equipped, so that the button marks nothing out.
    if (seesCurses && sheet.expanded.has(`item ${id ?? ""}`) && equipped !== undefined && !secretOf(item)?.unidentified)
      leading.push(examineButton(item));
    if (givable) buttons.push({ ...rowButton("give", "hand-holding", name), viewer: true });
    const terms = {
      key: `item ${id ?? ""}`,
      use,
      spent: quantity === 0,
      note: [mitigation !== undefined && `${localize("IRONTITHE.Stat.mitigation")} ${mitigation}`, secretNote(item)]
        .filter(Boolean)
        .join(" · "),
      figures: [totalOf([item], "price"), totalOf([item], "weight")],
      field: {
        itemField: "system.quantity",
        label: localize("IRONTITHE.Sheet.Quantity", { name }),
        value: quantity,
        numeric: true,
      },
      leading,
      buttons,
    };
    return itemRow(sheet, item, terms, () => ({ entries: entriesOf(requireSystem(item, ItemModel)) }));
  };
  return Promise.all(items.map(rowOf));
}

export function purseOf(scope: Scope): object {
  const items = belongingsOf(scope);
  return { coin: coinOf(scope.actor), figures: [totalOf(items, "price"), totalOf(items, "weight")] };
}

export async function gearView(scope: Scope): Promise<object> {
  const { sheet } = scope;
  const items = belongingsOf(scope);
  const kinds = Object.entries(KINDS).map(async ([id, types]) => {
    const rows = await gearRows(
      scope,
      items.filter(({ type }) => types.includes(type)),
    );
    return sectionOf(id, rows, {
      buttons: adders(sheet, "equipment", types),
      empty: localize("IRONTITHE.Sheet.Empty.gear"),
    });
  });
  return {
    inset: INSETS.purse,
    purse: purseOf(scope),
    sections: (await Promise.all(kinds)).filter((section) => hasRows(section) || sheet.isEditable),
  };
}
