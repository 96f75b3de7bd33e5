// The actions that move coin and items: giving and taking, emptying, splitting, buying and selling.
import type { Staging } from "../../table/actions/handlers.ts";
import { type Fields, readFlag, readInteger, readText, reject } from "../../table/engine/input.ts";
import { sum } from "../../table/engine/lists.ts";
import { Refusal } from "../../table/engine/text.ts";
import type { ActionPlan } from "../../table/rulesets/action.ts";
import { findNamed } from "../../table/rulesets/items.ts";
import { isItem, readSubject, type Subject } from "../../table/subjects.ts";
import { fighterAction } from "../actions/definition.ts";
import { coinOf, goodsOf, listedPrice, mayGiveTo, mayTakeFrom, quantityOf } from "../actions/loot.ts";
import { plainName, secretOf } from "../models/items/secret.ts";
import { party } from "../models/party.ts";
import * as rules from "../rules/trade.ts";
import { isReadyAtOnce } from "../sheets/actor/equipping.ts";
import { withCount, Deal, nameOfHolder, refusalAbout } from "./deal.ts";
import { requireShop, termsAt } from "../actions/shops.ts";
import { spoilsOn } from "./spoils.ts";

type Holder = Actor.Implementation;
type Asked = Staging & { actor: Subject };

const tradeAction = (
  plan: (asked: Asked, deal: Deal) => ActionPlan<rules.Exchange> | Promise<ActionPlan<rules.Exchange>>,
) =>
  fighterAction<rules.Exchange>({
    bare: true,
    immediate: true,
    untargeted: true,
    plan: (asked) => plan(asked, new Deal(asked.user)),
    requires: ({ participants }, trade) => rules.tradeRequirements(participants, trade),
    play: (run, { participants }, trade) => rules.playTrade(run, participants, trade),
  });

const tidy = (coins: number) => rules.toCoins(rules.toHundredths(coins));

function giverIn({ options, user }: Asked): Holder {
  const giver = readSubject(options, "from").actor;
  if (!mayTakeFrom(user, giver) && !spoilsOn(readText(options, "spoils"))?.fallen.includes(giver))
    throw refusalAbout("NotYours", giver);
  return giver;
}

/** The one that is named, or else all on the spoils card. */
const giversIn = (asked: Asked): Holder[] =>
  "from" in asked.options ? [giverIn(asked)] : (spoilsOn(readText(asked.options, "spoils"))?.fallen ?? []);

function receiverIn({ options, user }: Asked, givers: readonly Holder[]): Holder {
  const receiver = readSubject(options, "to").actor;
  if (givers.includes(receiver) || !mayGiveTo(user, receiver)) throw refusalAbout("NotTaken", receiver);
  return receiver;
}

function itemOf(holder: Holder, options: Fields): Item.Implementation {
  const item = findNamed(goodsOf(holder), readText(options, "item") ?? reject("item", undefined, "name"));
  if (!item) throw refusalAbout("ItemGone", holder);
  return item;
}

function moveItem(deal: Deal, giver: Holder, receiver: Holder, item: Item.Implementation, given?: number): void {
  const quantity = given ?? quantityOf(item) ?? 0;
  deal.move(giver, receiver, item, quantity);
  deal.report(receiver, "item", {
    what: withCount(item, quantity),
    from: nameOfHolder(giver),
  });
}

function moveCoin(deal: Deal, giver: Holder, receiver: Holder, coins: number): void {
  deal.coin(giver, -coins);
  deal.coin(receiver, coins);
  if (coins) deal.report(receiver, "coin", { coins, from: nameOfHolder(giver) });
}

const give = tradeAction((asked, deal) => {
  const { options, actor } = asked;
  const giver = giverIn(asked);
  const receiver = receiverIn(asked, [giver]);
  const title = actor.actor === giver ? "give" : "take";
  if ("coin" in options) {
    const { coin } = options;
    moveCoin(deal, giver, receiver, typeof coin === "number" && coin > 0 ? tidy(coin) : reject("coin", coin, "count"));
    return deal.plan(title);
  }
  const item = itemOf(giver, options);
  moveItem(deal, giver, receiver, item, readInteger(options, "quantity", 1));
  return deal.plan(title, item.img);
});

const takeAll = tradeAction((asked, deal) => {
  const givers = giversIn(asked);
  const receiver = receiverIn(asked, givers);
  for (const giver of givers) {
    moveCoin(deal, giver, receiver, tidy(coinOf(giver) ?? 0));
    for (const item of goodsOf(giver)) moveItem(deal, giver, receiver, item);
  }
  return deal.plan("take");
});

const splitCoin = tradeAction((asked, deal) => {
  const givers = giversIn(asked);
  const victors = spoilsOn(readText(asked.options, "spoils"))?.victors ?? [];
  const sharers = (victors.length > 0 ? victors : party()).filter((one) => !givers.includes(one));
  if (sharers.length === 0) throw new Refusal("IRONTITHE.Party.Nobody");
  const purses = givers.map((giver) => tidy(coinOf(giver) ?? 0));
  for (const [place, giver] of givers.entries()) deal.coin(giver, -(purses[place] ?? 0));
  const shares = rules.sharesOf(tidy(sum(purses)), sharers.length);
  for (const [place, sharer] of sharers.entries()) {
    const coins = shares[place] ?? 0;
    deal.coin(sharer, coins);
    deal.report(sharer, "share", { coins });
  }
  return deal.plan("split");
});

const atShop = (kind: "purchase" | "sell") =>
  tradeAction(({ actor: { actor: customer }, options, user }, deal) => {
    const shop = requireShop(user, readSubject(options, "shop").actor);
    if (customer === shop.parent || coinOf(customer) === undefined) throw refusalAbout("NotTaken", customer);
    const [seller, buyer] = kind === "purchase" ? [shop.parent, customer] : [customer, shop.parent];
    const [item, quantity] = [itemOf(seller, options), readInteger(options, "quantity", 1) ?? 1];
    const priceOf = kind === "purchase" ? rules.askingPrice : rules.offeredPrice;
    const coins = tidy(priceOf(listedPrice(item), termsAt(shop, customer)) * quantity);
    deal.move(seller, buyer, item, quantity);
    deal.coin(buyer, -coins);
    deal.coin(seller, coins);
    const slots = {
      what: withCount(item, quantity),
      shop: nameOfHolder(shop.parent),
      coins,
    };
    deal.report(customer, kind, slots);
    return deal.plan(kind, item.img);
  });

/** Gear from a compendium or the Items directory, at its listed price or `free`. */
const acquire = tradeAction(async ({ actor: { actor }, options, user }, deal) => {
  const item: unknown = await fromUuid(readText(options, "item") ?? "");
  const isOffered = isItem(item) && (!item.actor || item.pack) && item.testUserPermission(user, "LIMITED");
  const quantity = isOffered && quantityOf(item);
  if (!isOffered || !quantity) throw new Refusal("IRONTITHE.Refusal.NotOffered");
  const [coins, kind] = [tidy(listedPrice(item) * quantity), readFlag(options, "free") ? "free" : "buy"];
  deal.add(actor, item, quantity, isReadyAtOnce(actor, item));
  if (kind === "buy") deal.coin(actor, -coins);
  // The card is public, and this client may be a GM's, which knows an unowned item by its true name.
  const secret = secretOf(item);
  const { name, img } = secret?.unidentified ? { name: plainName(secret, item.type), img: secret.img || null } : item;
  deal.report(actor, kind, { what: withCount({ name }, quantity), coins });
  return deal.plan(kind, img);
});

export const TRADES = { give, takeAll, splitCoin, purchase: atShop("purchase"), sell: atShop("sell"), acquire };
