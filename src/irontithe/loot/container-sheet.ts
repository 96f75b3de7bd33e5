// All that a container's sheet shows and does.
import { localize } from "../../table/i18n.ts";
import { requireSystem } from "../../table/narrow.ts";
import { fieldView } from "../../table/rulesets/schema-views.ts";
import type { Command, SheetContent, TableActorSheet } from "../../table/sheets/actor-sheet.ts";
import { SHEET_COMMANDS, singleClick } from "../../table/sheets/commands.ts";
import { write } from "../../table/sheets/controls.ts";
import { notesOf } from "../../table/sheets/notes.ts";
import { byName, itemRow, type Row, type RowButton, rowButton } from "../../table/sheets/rows.ts";
import { requireOwner, uuidOf } from "../../table/subjects.ts";
import * as loot from "../actions/loot.ts";
import { ContainerModel } from "../models/container.ts";
import { definitionOf, definitionsReady } from "../models/definitions.ts";
import { fighterModelOf } from "../models/fighter-model.ts";
import { askingPrice, haggleCounter, HAGGLING_SKILLS, offeredPrice } from "../rules/trade.ts";
import { receive } from "../sheets/actor/drops.ts";
import { askAmount, offer } from "../sheets/actor/giving.ts";
import { SECRET_COMMANDS, secretButtons, secretNote } from "../sheets/actor/secrets.ts";
import { termsAt } from "../actions/shops.ts";
import { askToAppraise } from "../actions/appraising.ts";

type Thing = Item.Implementation;

const anyones = (action: string, icon: string, name: string, what?: string) =>
  rowButton(action, icon, name, { what, viewer: true });
const priced = (text: number, label = "Price") => [{ id: "price", label: localize(`IRONTITHE.Loot.${label}`), text }];
const isOpen = ({ ownership }: Actor.Implementation) =>
  Number(ownership.default) >= CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER;

function stockRow(sheet: TableActorSheet, item: Thing, price: number, buttons: RowButton[]): Promise<Row> {
  const [value = 0, label] = [loot.quantityOf(item), localize("IRONTITHE.Sheet.Quantity", { name: item.name })];
  const isIdle = Boolean(sheet.actor.pack) || value === 0;
  return itemRow(sheet, item, {
    key: `item ${item.id ?? ""}`,
    // A customer would take a box for how many to buy.
    note: [!sheet.isEditable && `×${value}`, secretNote(item)].filter(Boolean).join(" · "),
    spent: value === 0,
    figures: priced(price),
    field: sheet.isEditable ? { itemField: "system.quantity", label, value, numeric: true } : undefined,
    leading: isIdle ? [] : secretButtons(item),
    buttons: isIdle ? [] : buttons,
  });
}

async function containerView(sheet: TableActorSheet): Promise<object> {
  const { actor, editing } = sheet;
  const model = requireSystem(actor, ContainerModel);
  const [isShop, customer] = [model.kind === "shop", actor.pack ? undefined : loot.ownCharacter()];
  const terms = termsAt(model, customer);
  const stock = actor.items.filter((item) => loot.quantityOf(item) !== undefined).sort(byName);
  const rows = stock.map((item) =>
    isShop
      ? stockRow(sheet, item, askingPrice(loot.listedPrice(item), terms), [
          anyones("purchase", "cart-shopping", item.name),
        ])
      : stockRow(sheet, item, loot.listedPrice(item), [
          anyones("take", "hand", item.name),
          anyones("give", "hand-holding", item.name),
        ]),
  );
  const empty = localize("IRONTITHE.Loot.Empty");
  const title = localize(`IRONTITHE.Loot.${isShop ? "ForSale" : "Contents"}`);
  const sections: object[] = [{ id: "stock", title, rows: await Promise.all(rows), empty }];
  const counters = isShop ? fighterModelOf(customer)?.fighter.counters : undefined;
  if (isShop && customer) {
    const wares = loot
      .goodsOf(customer)
      .sort(byName)
      .map((item): Row => ({
        ...{ key: `own ${item.id ?? ""}`, name: item.name, img: item.img, note: `×${loot.quantityOf(item) ?? 0}` },
        figures: priced(offeredPrice(loot.listedPrice(item), terms), "Fetches"),
        buttons: [anyones("sell", "coins", item.name, item.id ?? "")],
      }));
    const figures = [
      { id: "purse", label: localize("IRONTITHE.Actor.FIELDS.coin.label"), text: loot.coinOf(customer) },
    ];
    sections.push({
      id: "wares",
      title: localize("IRONTITHE.Loot.Wares", { name: customer.name }),
      figures,
      rows: wares,
      empty,
    });
  }
  const notes = (await notesOf(sheet)) as { key: string; html: string }[];
  return {
    fields: editing && ["kind", ...(isShop ? ["markup", "dv"] : [])].map((path) => fieldView(actor, path)),
    coin: model.coin,
    counts: sheet.isEditable,
    shares: !isShop && !actor.pack,
    opens: game.user.isGM && !actor.pack && String(isOpen(actor)),
    haggles:
      counters &&
      HAGGLING_SKILLS.filter((skill) => !counters[haggleCounter(uuidOf(actor), skill)]).map((skill) => ({
        skill,
        name: definitionOf("skill", skill)?.name,
      })),
    haggled:
      isShop &&
      terms.wins > 0 &&
      localize("IRONTITHE.Loot.Haggled", { percent: terms.wins * terms.house.hagglePercent }),
    sections,
    notes: notes.filter(({ html }) => editing || html),
  };
}

async function trade(kind: "purchase" | "sell", shop: Actor.Implementation, item: Thing | undefined): Promise<unknown> {
  if (!item) return undefined;
  const label = localize("IRONTITHE.Loot.HowMany", { what: item.name, count: loot.quantityOf(item) ?? 0 });
  const quantity = loot.quantityOf(item) === 1 ? 1 : await askAmount(`IRONTITHE.Loot.Title.${kind}`, label, 1);
  return quantity && loot.askFor(kind, loot.requireCharacter(), { shop: uuidOf(shop), item: item.id, quantity });
}

const COMMANDS: Record<string, Command> = {
  ...SHEET_COMMANDS,
  ...SECRET_COMMANDS,
  give: (sheet, target) => offer(sheet.actor, sheet.itemAt(target)),
  take: singleClick((sheet, target) => {
    const [actor, item] = [loot.requireCharacter(), sheet.itemAt(target)?.id];
    return loot.askFor("give", actor, { from: uuidOf(sheet.actor), to: uuidOf(actor), item });
  }),
  takeAll({ actor }) {
    const taker = loot.requireCharacter();
    return loot.askFor("takeAll", taker, { from: uuidOf(actor), to: uuidOf(taker) });
  },
  split: ({ actor }) =>
    loot.askFor("splitCoin", actor.isOwner ? actor : loot.requireCharacter(), { from: uuidOf(actor) }),
  purchase: singleClick((sheet, target) => trade("purchase", sheet.actor, sheet.itemAt(target))),
  sell: singleClick(({ actor }, { dataset: { what = "" } }) =>
    trade("sell", actor, loot.requireCharacter().items.get(what)),
  ),
  haggle: ({ actor }, { dataset }, event) =>
    askToAppraise("haggle", loot.requireCharacter(), { shop: uuidOf(actor), skill: dataset.what }, event),
  open({ actor }) {
    const { NONE, OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
    return (
      game.user.isGM && write(actor.token?.baseActor ?? actor, { "ownership.default": isOpen(actor) ? NONE : OBSERVER })
    );
  },
  async stock({ actor }) {
    requireOwner(actor);
    await (await import("../tools/browser/window.ts")).browseFor(actor);
  },
};

export const CONTAINER_CONTENT: SheetContent = {
  async views(sheet) {
    await definitionsReady();
    const subtitle = localize(`IRONTITHE.Loot.Kind.${requireSystem(sheet.actor, ContainerModel).kind}`);
    return { header: { name: sheet.actor.name, subtitle }, contents: await containerView(sheet) };
  },
  commands: COMMANDS,
  edits: {},
  receive: ({ actor }, item) =>
    loot.containerKindOf(actor) === "shop" &&
    item.actor?.type === "character" &&
    !item.pack &&
    item.actor === loot.ownCharacter()
      ? trade("sell", actor, item)
      : receive(actor, item),
};
