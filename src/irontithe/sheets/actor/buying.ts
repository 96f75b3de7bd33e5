// Asks a player who adds priced gear to a character whether they buy it.
import { localize } from "../../../table/i18n.ts";
import { rounded } from "../../../table/sheets/numbers.ts";
import { uuidOf } from "../../../table/subjects.ts";
import { SYSTEM } from "../../../table/system.ts";
import { askFor, coinOf, listedPrice, quantityOf } from "../../actions/loot.ts";

export const lotPrice = (item: Item.Implementation): number => rounded(listedPrice(item) * (quantityOf(item) ?? 0));

/** False if the player backs out. */
export async function offerToBuy(actor: Actor.Implementation, item: Item.Implementation): Promise<boolean> {
  const slots = { name: actor.name, what: item.name, coins: lotPrice(item), purse: coinOf(actor) ?? 0 };
  const affords = slots.coins <= slots.purse;
  const question = localize(`IRONTITHE.Loot.Offer.${affords ? "question" : "short"}`, slots);
  const answer: unknown = await foundry.applications.api.DialogV2.wait({
    classes: [SYSTEM],
    window: { title: "IRONTITHE.Loot.Title.buy" },
    position: { width: 400 },
    content: `<p>${foundry.utils.escapeHTML(question)}</p>`,
    buttons: [
      ...(affords ? [{ action: "buy", label: "IRONTITHE.Loot.Offer.buy", default: true }] : []),
      { action: "free", label: "IRONTITHE.Loot.Offer.free" },
      { action: "cancel", label: "IRONTITHE.Loot.Offer.cancel", default: !affords },
    ],
  });
  if (answer !== "buy" && answer !== "free") return false;
  await askFor("acquire", actor, { item: uuidOf(item), free: answer === "free" });
  return true;
}
