// Draws up a trade from the documents as they are now.
import { type Slots, Refusal } from "../../table/engine/text.ts";
import type { ActionPlan } from "../../table/rulesets/action.ts";
import { nameOf, subjectOf, uuidOf } from "../../table/subjects.ts";
import { iconPath, SYSTEM } from "../../table/system.ts";
import { coinOf, copyOf, quantityOf, requireUnbound, stackFor, stacksWith } from "../actions/loot.ts";
import type { Exchange } from "../rules/trade.ts";

type Holder = Actor.Implementation;
type Thing = Item.Implementation;

export const nameOfHolder = (actor: Holder): string => nameOf(subjectOf(actor));

export const refusalAbout = (reason: string, actor: Holder): Refusal =>
  new Refusal(`IRONTITHE.Sheet.Refusal.${reason}`, { name: nameOfHolder(actor) });

export const withCount = ({ name }: { name: string }, quantity: number): string =>
  quantity === 1 ? name : `${name} ×${quantity}`;

export class Deal {
  readonly #trade: Exchange = { legs: [], report: [] };
  readonly #holders = new Set<Holder>();
  /** The piles that this deal starts, which later goods of the same kind join. */
  readonly #piles: { receiver: Holder; item: Thing; id: string }[] = [];
  readonly #user: User.Implementation;

  constructor(user: User.Implementation) {
    this.#user = user;
  }

  #enter(actor: Holder): string {
    // Half a trade must never be written, so one that this client cannot finish is not begun.
    if (!actor.isOwner) throw refusalAbout("NeedsGm", actor);
    this.#holders.add(actor);
    return uuidOf(actor);
  }

  coin(actor: Holder, delta: number): void {
    if (delta) this.#trade.legs.push({ who: this.#enter(actor), delta, held: coinOf(actor) ?? 0 });
  }

  /** Gives `receiver` a copy, taking nothing from anyone. */
  add(receiver: Holder, item: Thing, quantity: number, equipped = false): void {
    const pile = this.#piles.find((one) => one.receiver === receiver && stacksWith(one.item, item));
    const id = stackFor(receiver, item)?.id ?? pile?.id ?? foundry.utils.randomID();
    this.#piles.push({ receiver, item, id });
    // An Active Effect could change anything on its holder, so it is for the holder's owner to switch on.
    const isOwn = receiver.testUserPermission(this.#user, "OWNER");
    const effects = item.toObject().effects.map((one) => (isOwn ? one : { ...one, disabled: true }));
    const system = "equipped" in item.system ? { equipped } : {};
    const goods = copyOf(item, { system, effects, flags: { [SYSTEM]: { traded: true } } });
    this.#trade.legs.push({ who: this.#enter(receiver), item: id, delta: quantity, held: 0, goods });
  }

  move(giver: Holder, receiver: Holder, item: Thing, quantity: number): void {
    requireUnbound(this.#user, item);
    this.#trade.legs.push({
      who: this.#enter(giver),
      item: item.id ?? "",
      delta: -quantity,
      held: quantityOf(item) ?? 0,
    });
    this.add(receiver, item, quantity);
  }

  report(actor: Holder, key: string, slots: Slots): void {
    this.#trade.report.push({ who: this.#enter(actor), text: { key: `IRONTITHE.Loot.Note.${key}`, slots } });
  }

  plan(title: string, img?: string | null): ActionPlan<Exchange> {
    if (this.#trade.legs.length === 0) throw new Refusal("IRONTITHE.Loot.Refusal.Nothing");
    return {
      title: `IRONTITHE.Loot.Title.${title}`,
      img: img ?? iconPath("two-coins"),
      input: this.#trade,
      holders: [...this.#holders].map((actor) => subjectOf(actor)),
    };
  }
}
