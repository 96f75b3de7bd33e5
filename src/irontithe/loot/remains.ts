// Keeps the spoils of the last fight on their card when the GM clears the fallen off the map.
import { localize } from "../../table/i18n.ts";
import { rounded } from "../../table/sheets/numbers.ts";
import { uuidOf } from "../../table/subjects.ts";
import { SYSTEM } from "../../table/system.ts";
import { coinOf, copyOf, goodsOf } from "../actions/loot.ts";
import { spoilsOn, storedSpoils } from "./spoils.ts";

/** Puts what a deleted token held into its card's chest, which is made when it is first needed. */
export async function keepRemains(fallen: Actor.Implementation, token: TokenDocument.Implementation): Promise<void> {
  const uuid = `${uuidOf(token)}.Actor.${token.actorId ?? ""}`;
  const card = game.messages.contents.findLast((message) => storedSpoils(message));
  const listed = storedSpoils(card)?.fallen;
  const [goods, coin] = [goodsOf(fallen), coinOf(fallen) ?? 0];
  if (!card || !Array.isArray(listed) || !listed.includes(uuid) || (goods.length === 0 && coin === 0)) return;
  const data = { type: "container", name: localize("IRONTITHE.Loot.Remains") };
  const chest = spoilsOn(card.id)?.chest ?? (await Actor.create(data as Actor.CreateData));
  if (!chest) return;
  const copies = goods.map((item) => copyOf(item, "equipped" in item.system ? { system: { equipped: false } } : {}));
  if (copies.length > 0) await chest.createEmbeddedDocuments("Item", copies);
  await chest.update({ system: { coin: rounded((coinOf(chest) ?? 0) + coin) } });
  // The token leaves the list, so that bringing it back does not offer its goods twice.
  const spoils = { chest: uuidOf(chest), fallen: listed.filter((one) => one !== uuid) };
  await card.update({ flags: { [SYSTEM]: { spoils } } } as ChatMessage.UpdateData);
}
