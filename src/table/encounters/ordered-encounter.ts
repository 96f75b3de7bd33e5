import { notify, warnIfRefused } from "../i18n.ts";
import { request } from "../relay/jobs.ts";
import { orderOf, upNext } from "./order.ts";
import { rosterOf } from "./roster.ts";
import { typed } from "./typed.ts";

type CallAll = (hook: string, ...args: unknown[]) => unknown;

/** Its state is written by the executor alone, so core's own turn events and a player's writes are both off. */
export class OrderedEncounter<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  protected closing: Promise<void> | undefined;

  static override createDocuments(...[data, operation]: Parameters<typeof Combat.createDocuments>): never {
    return super.createDocuments(typed(data), operation) as never;
  }

  /** Foundry keeps the turn as a place in its own list, which shifts as the roster changes. */
  override get combatant(): Combat["combatant"] {
    const { ruleset, acting } = orderOf(this);
    return ruleset ? this.combatants.get(acting) : super.combatant;
  }

  /** Foundry plays its "next up" sound to this one's owner. In a fight of sides it is nobody. */
  override get nextCombatant(): Combat["nextCombatant"] {
    return this.combatants.get(upNext(this) ?? "");
  }

  /** Foundry takes a turn past the end of its list, as when the last combatant is removed, for a new round. */
  override setupTurns(): ReturnType<Combat["setupTurns"]> {
    if (this.turn !== null && this.turn >= this.combatants.size) this.turn = null;
    return super.setupTurns();
  }

  /** Modules expect these hooks on the client that asks, as Foundry fires them. */
  protected announce(round: number, back: boolean): void {
    const hook = this.round === 0 ? "combatStart" : round === this.round ? "combatTurn" : "combatRound";
    (Hooks.callAll as CallAll).call(Hooks, hook, this, { round, turn: null }, { direction: back ? -1 : 1 });
  }

  protected async move(back: boolean, byRound: boolean): Promise<this> {
    this.announce(Math.max(1, this.round + (byRound ? (back ? -1 : 1) : 0)), back);
    await request("order.move", { combat: this.id, from: orderOf(this).step, back, byRound });
    return this;
  }

  override async startCombat(): Promise<this> {
    return this.round === 0 ? this.move(false, false) : this;
  }

  override nextTurn(): Promise<this> {
    return this.move(false, false);
  }

  override previousTurn(): Promise<this> {
    return this.move(true, false);
  }

  override nextRound(): Promise<this> {
    return this.move(false, true);
  }

  override previousRound(): Promise<this> {
    return this.move(true, true);
  }

  override rollInitiative(): Promise<this> {
    notify("info", { key: "IRONTITHE.Order.RollsItself" });
    return Promise.resolve(this);
  }

  /** Resolves once its members have left the fight. */
  override async delete(...args: Parameters<Combat["delete"]>): Promise<this | undefined> {
    const deleted = await super.delete(...args);
    await this.closing;
    return deleted;
  }

  protected override _manageTurnEvents(): Promise<void> {
    return Promise.resolve();
  }

  protected override _canChangeRound(user: User.Implementation): boolean {
    return user.isGM;
  }

  protected override _canChangeTurn(user: User.Implementation): boolean {
    return user.isGM;
  }

  /** Every GM asks, so that it happens even if the one who deleted it leaves at once. */
  protected override _onDelete(...args: Parameters<Combat["_onDelete"]>): void {
    super._onDelete(...args);
    const { ruleset } = orderOf(this);
    if (game.user.isGM && ruleset)
      this.closing = warnIfRefused(() =>
        request("order.close", { combat: this.id, ruleset, roster: rosterOf(this, ruleset) }),
      );
  }
}
