import { notify, warnIfRefused } from "../i18n.ts";
import { request } from "../relay/jobs.ts";
import { type Closing, noteClosing } from "./closings.ts";
import { upgradeEncounter } from "./migrate.ts";
import { encounterModelOf } from "./model.ts";
import { rosterOf } from "./roster.ts";
import { hasSides, loadedTurnOrder, turnOrderOf } from "./turn-order.ts";
import { withBaseType } from "./base-type.ts";

type CallAll = (hook: string, ...args: unknown[]) => unknown;

/** Its state is written by the executor alone, so core's own turn events and a player's writes are both off. */
export class Encounter<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  #closed: Promise<void> | undefined;

  static override createDocuments(...[data, operation]: Parameters<typeof Combat.createDocuments>): never {
    return super.createDocuments(withBaseType(data), operation) as never;
  }

  /** Here and not in the model, which cannot see the round. */
  static override migrateData(
    ...[source]: Parameters<typeof Combat.migrateData>
  ): ReturnType<typeof Combat.migrateData> {
    upgradeEncounter(source);
    return super.migrateData(source);
  }

  /** Foundry keeps the turn as a place in its own list, which shifts as the roster changes. A side is no combatant. */
  override get combatant(): Combat["combatant"] {
    const { ruleset, acting } = encounterModelOf(this);
    return ruleset ? this.combatants.get(acting) : super.combatant;
  }

  /** Foundry plays its "next up" sound to this combatant's owner. */
  override get nextCombatant(): Combat["nextCombatant"] {
    const { turns, step } = encounterModelOf(this);
    return this.combatants.get((turns[step] ?? loadedTurnOrder(this)?.upNext(this))?.acting ?? "");
  }

  /** Foundry takes a turn past the end of its list, as when the last combatant is removed, for a new round. */
  override setupTurns(): ReturnType<Combat["setupTurns"]> {
    if (this.turn !== null && this.turn >= this.combatants.size) this.turn = null;
    return super.setupTurns();
  }

  async #move(back: boolean, byRound: boolean): Promise<this> {
    const { turns, step: from } = encounterModelOf(this);
    if (back && from === 0) return this;
    const [now, direction] = [this.round, back ? -1 : 1];
    const to = back ? turns[from - 2] : (turns[from] ?? (await turnOrderOf(this)).upNext(this));
    const round = byRound ? now + direction : (to?.round ?? 0);
    // Modules expect these hooks on the client that asks, as Foundry fires them.
    const hook = now === 0 ? "combatStart" : round === now ? "combatTurn" : "combatRound";
    (Hooks.callAll as CallAll).call(Hooks, hook, this, { round, turn: null }, { direction });
    await request("encounter.move", { combat: this.id, from, back, byRound });
    return this;
  }

  override async startCombat(): Promise<this> {
    return this.round === 0 ? this.#move(false, false) : this;
  }

  override nextTurn(): Promise<this> {
    return this.#move(false, false);
  }

  override previousTurn(): Promise<this> {
    return this.#move(true, false);
  }

  override nextRound(): Promise<this> {
    return this.#move(false, true);
  }

  override previousRound(): Promise<this> {
    return this.#move(true, true);
  }

  override rollInitiative(): Promise<this> {
    notify("info", { key: hasSides(this) ? "IRONTITHE.Encounter.SidesRoll" : "IRONTITHE.Order.RollsItself" });
    return Promise.resolve(this);
  }

  /** Resolves once its members have left the fight. */
  override async delete(...args: Parameters<Combat["delete"]>): Promise<this | undefined> {
    const deleted = await super.delete(...args);
    await this.#closed;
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

  #closing(): Closing {
    const { ruleset, joined } = encounterModelOf(this);
    const present = rosterOf(this);
    // Those who left the fight early are not reported on, but their effects must still end.
    const departed = joined
      .filter((uuid) => !present.some((entrant) => entrant.uuid === uuid))
      .map((uuid) => ({ uuid, hidden: true, defeated: true }));
    return { combat: this.id ?? "", ruleset, roster: [...present, ...departed] };
  }

  protected override async _preDelete(...args: Parameters<Combat["_preDelete"]>): Promise<boolean | void> {
    if ((await super._preDelete(...args)) === false) return false;
    if (encounterModelOf(this).ruleset) await noteClosing(this.id ?? "", this.#closing());
  }

  /** Every GM asks, so that it happens even if the one who deleted it leaves at once. */
  protected override _onDelete(...args: Parameters<Combat["_onDelete"]>): void {
    super._onDelete(...args);
    if (game.user.isGM && encounterModelOf(this).ruleset)
      this.#closed = warnIfRefused(() => request("encounter.close", this.#closing()));
  }
}
