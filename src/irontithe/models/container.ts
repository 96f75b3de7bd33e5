import { actorSchema } from "../../table/actor-model.ts";
import type { State } from "../../table/engine/state.ts";
import { choice, count, decimal, integer } from "../../table/fields.ts";
import { RulesetModel } from "../../table/rulesets/model.ts";
import { stockData } from "./stock.ts";

export const CONTAINER_KINDS = ["chest", "shop", "stash"] as const;

const schema = () => ({
  ...actorSchema(),
  kind: choice(CONTAINER_KINDS, "IRONTITHE.Loot.Kind", "chest"),
  coin: decimal(),
  /** What a shop adds to the listed price, in per cent. */
  markup: integer(0, -100),
  /** The DV of haggling with a shop. */
  dv: count(8),
});

/** A chest, a shop or the party's stash. It holds coin and items, and takes no part in a fight. */
export class ContainerModel extends RulesetModel<ReturnType<typeof schema>> {
  static override defineSchema = schema;

  get inanimate(): boolean {
    return true;
  }

  get prepared(): boolean {
    return true;
  }

  get statsHidden(): boolean {
    return false;
  }

  get statusCounts(): Record<string, number> {
    return {};
  }

  state(): State {
    return { pools: {}, stacks: {}, counters: {}, effects: [] };
  }

  ceiling(): number {
    return 0;
  }

  rollData(): Record<string, unknown> {
    return { coins: this.coin };
  }

  override findStock(key: string): Promise<Item.CreateData | undefined> {
    return stockData(key);
  }

  protected tokenDefaults() {
    const none = { attribute: null };
    const token = { actorLink: true, disposition: 0, sight: { enabled: false }, bar1: none, bar2: none };
    return { icon: this.kind === "shop" ? "shop" : "chest", token };
  }
}
