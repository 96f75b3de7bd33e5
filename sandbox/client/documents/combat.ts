import { CONST } from "../../common/constants.ts";
import { type Data, getProperty } from "../../common/utils.ts";
import type { Schema } from "../data/container-fields.ts";
import { DataModelValidationError } from "../data/field.ts";
import type { ModelContext } from "../data/model.ts";
import { isV14 } from "../data/operators.ts";
import { Roll } from "../dice/roll.ts";
import { CONFIG, game, screen } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import type { Actor } from "./actor.ts";
import type { EmbeddedCollection } from "./collections.ts";
import { ClientDocument, type DescendantEvent } from "./document.ts";
import type { Scene } from "./scene.ts";
import {
  common,
  embedded,
  ForeignDocumentField,
  image,
  inert,
  integer,
  number,
  reference,
  text,
  toggle,
  typed,
} from "./schema.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

interface TurnState {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}

interface TurnContext {
  round: number;
  turn?: number;
  skipped: boolean;
}

const combatantsIn = ([, , documents]: DescendantEvent) => documents.filter((each) => each instanceof Combatant);

/** V14 has left `system` empty, and so invalid, in a new document that names no type (#13626, #13802). */
function requireType(documentName: "Combat" | "Combatant", data: unknown, { stored }: ModelContext = {}): void {
  if (isV14() && !stored && CONFIG[documentName].dataModels.base && !getProperty(data, "type"))
    throw new DataModelValidationError(`${documentName} validation errors: system: its fields may not be undefined`);
}

const report = (error: unknown) => {
  Hooks.onError("Combat turn events", error);
};

export class Combat extends ClientDocument {
  declare scene: Scene | null;
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare combatants: EmbeddedCollection<Combatant>;
  declare turns: Combatant[];
  declare current: TurnState;
  declare previous: TurnState;

  static override documentName = "Combat";

  static override defineSchema(): Schema {
    return {
      ...common(),
      ...typed("Combat"),
      scene: new ForeignDocumentField("Scene"),
      active: toggle(),
      round: integer(0, { min: 0 }),
      turn: integer(null, { min: 0 }),
      sort: integer(0),
      ...embedded("Combat"),
      ...inert("groups", ...(isV14() ? ["name"] : [])),
    };
  }

  override _initializeSource(data: { combatants?: Iterable<unknown> }, context?: ModelContext): Data {
    requireType("Combat", data, context);
    for (const combatant of data.combatants ?? []) requireType("Combatant", combatant, context);
    return super._initializeSource(data, context);
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  /** Foundry plays its "next up" sound to this one's owner. */
  get nextCombatant(): Combatant | undefined {
    return this.turns[((this.turn ?? 0) + 1) % this.turns.length];
  }

  get started(): boolean {
    return this.round > 0;
  }

  get isActive(): boolean {
    return this.active && (this.scene?.isView ?? true);
  }

  override get visible(): boolean {
    return true;
  }

  override prepareDerivedData(): void {
    this.setupTurns();
  }

  setupTurns(): Combatant[] {
    // Foundry passes the comparer without its `this`.
    this.turns = this.combatants.contents.sort(Reflect.get(this, "_sortCombatants"));
    // Foundry takes a turn past the end of the list for a new round, and saves nothing.
    if (this.turn !== null && this.turn >= this.turns.length) Object.assign(this, { turn: 0, round: this.round + 1 });
    if (!Object.hasOwn(this, "current")) this.previous = this.current = this._getCurrentState();
    return this.turns;
  }

  _sortCombatants(this: unknown, a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  _getCurrentState(): TurnState {
    return {
      round: this.round,
      turn: this.turn,
      combatantId: this.combatant?.id ?? null,
      tokenId: this.combatant?.tokenId ?? null,
    };
  }

  getCombatantsByToken(token: string | TokenDocument): Combatant[] {
    const id = typeof token === "string" ? token : token.id;
    return this.combatants.filter(({ tokenId }) => tokenId === id);
  }

  getCombatantsByActor(actor: string | Actor): Combatant[] {
    if (typeof actor !== "string" && actor.token) return this.getCombatantsByToken(actor.token);
    const id = typeof actor === "string" ? actor : actor.id;
    return this.combatants.filter(({ actorId }) => actorId === id);
  }

  async activate(options: Data = {}): Promise<this> {
    const updates = game.combats
      .filter((combat) => combat.active || combat === this)
      .map((combat) => ({ _id: combat.id, active: combat === this }));
    await Combat.updateDocuments(updates, options);
    return this;
  }

  async #advance(hook: string, change: Data, direction?: number): Promise<this> {
    const options = direction ? { direction } : {};
    Hooks.callAll(hook, this, change, options);
    await this.update(change, options);
    return this;
  }

  async startCombat(): Promise<this> {
    return this.#advance("combatStart", { round: 1, turn: 0 });
  }

  async nextRound(): Promise<this> {
    return this.#advance(
      "combatRound",
      { round: this.round + 1, turn: this.turn === null || !this.turns.length ? null : 0 },
      1,
    );
  }

  async previousRound(): Promise<this> {
    if (!this.round) return this;
    const turn = this.round === 1 || this.turn === null || !this.turns.length ? null : this.turns.length - 1;
    return this.#advance("combatRound", { round: this.round - 1, turn }, -1);
  }

  async nextTurn(): Promise<this> {
    const turn = (this.turn ?? -1) + 1;
    return !this.round || turn >= this.turns.length
      ? this.nextRound()
      : this.#advance("combatTurn", { round: this.round, turn }, 1);
  }

  async previousTurn(): Promise<this> {
    return this.turn
      ? this.#advance("combatTurn", { round: this.round, turn: this.turn - 1 }, -1)
      : this.previousRound();
  }

  async endCombat(): Promise<this> {
    const question = {
      window: { title: "COMBAT.EndTitle" },
      content: `<p>${game.i18n.localize("COMBAT.EndConfirmation")}</p>`,
    };
    if (await screen.confirm(question)) await this.delete();
    return this;
  }

  async setInitiative(id: string, initiative: number): Promise<void> {
    await this.combatants.get(id, { strict: true })?.update({ initiative });
  }

  async rollInitiative(ids: string | string[], { formula }: { formula?: string } = {}): Promise<this> {
    const updates: Data[] = [];
    for (const combatant of [ids].flat().flatMap((id) => this.combatants.get(id) ?? [])) {
      if (combatant.isOwner)
        updates.push({ _id: combatant.id, initiative: (await combatant.getInitiativeRoll(formula).evaluate()).total });
    }
    await this.updateEmbeddedDocuments("Combatant", updates);
    return this;
  }

  async clearMovementHistories(combatants: Iterable<Combatant> = this.combatants): Promise<void> {
    const moved = [...combatants].flatMap(({ token }) => (token?.movementHistory.length ? token : []));
    for (const scene of new Set(moved.map(({ parent }) => parent))) {
      const updates = moved
        .filter(({ parent }) => parent === scene)
        .map(({ id }) => ({ _id: id, _movementHistory: [] }));
      await scene?.updateEmbeddedDocuments("Token", updates);
    }
  }

  _canChangeRound(_user: User): boolean {
    return true;
  }

  _canChangeTurn(_user: User): boolean {
    return true;
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    const moved = "round" in changed || "turn" in changed;
    if (moved) [this.previous, this.current] = [this.current, this._getCurrentState()];
    super._onUpdate(changed, options, userId);
    if (moved && options.turnEvents !== false) this._manageTurnEvents().catch(report);
  }

  override _onCreateDescendantDocuments(...event: DescendantEvent): void {
    super._onCreateDescendantDocuments(...event);
    if (game.user.isActiveGM) for (const combatant of combatantsIn(event)) this._onEnter(combatant).catch(report);
  }

  override _onDeleteDescendantDocuments(...event: DescendantEvent): void {
    super._onDeleteDescendantDocuments(...event);
    if (game.user.isActiveGM) for (const combatant of combatantsIn(event)) this._onExit(combatant).catch(report);
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    if (!game.user.isActiveGM) return;
    for (const combatant of this.combatants) this._onExit(combatant).catch(report);
    if (userId === game.userId) this.clearMovementHistories().catch(report);
  }

  /** Walks forward from the previous turn to the current one, marking whatever it passes over as skipped. */
  async _manageTurnEvents(): Promise<void> {
    const { previous, current, turns } = this;
    const forward =
      current.round > previous.round ||
      (current.round === previous.round && (current.turn ?? -1) > (previous.turn ?? -1));
    if (game.user.isActiveGM && forward) {
      const prior = this.combatants.get(previous.combatantId);
      if (prior && previous.round)
        await this._onEndTurn(prior, { round: previous.round, turn: previous.turn ?? 0, skipped: false });
      for (let round = previous.round; round <= current.round; round++) {
        const [first, last] = [round === previous.round, round === current.round];
        if (!first) await this._onStartRound({ round, skipped: !last });
        const until = last ? (current.turn ?? 0) : turns.length;
        for (const [turn, combatant] of turns.slice(0, round ? until : 0).entries()) {
          if (first && turn <= (previous.turn ?? -1)) continue;
          await this._onStartTurn(combatant, { round, turn, skipped: true });
          await this._onEndTurn(combatant, { round, turn, skipped: true });
        }
        if (!last && round) await this._onEndRound({ round, skipped: !first });
      }
      const next = this.combatants.get(current.combatantId);
      if (next) await this._onStartTurn(next, { round: current.round, turn: current.turn ?? 0, skipped: false });
      if (next) await this.clearMovementHistories([next]);
    }
    Hooks.callAll("combatTurnChange", this, previous, current);
  }

  async #expireEffects(event: string, combatants: Iterable<Combatant>): Promise<void> {
    if (!isV14()) return;
    for (const { actor } of combatants)
      for (const effect of actor?.temporaryEffects ?? []) await effect._expireAt(event, this);
  }

  _onStartTurn(combatant: Combatant, _context: TurnContext): Promise<void> {
    return this.#expireEffects("turnStart", [combatant]);
  }

  _onEndTurn(combatant: Combatant, _context: TurnContext): Promise<void> {
    return this.#expireEffects("turnEnd", [combatant]);
  }

  _onStartRound(_context: TurnContext): Promise<void> {
    return this.#expireEffects("roundStart", this.combatants);
  }

  _onEndRound(_context: TurnContext): Promise<void> {
    return this.#expireEffects("roundEnd", this.combatants);
  }

  _onEnter(_combatant: Combatant): Promise<void> {
    return Promise.resolve();
  }

  _onExit(_combatant: Combatant): Promise<void> {
    return Promise.resolve();
  }
}

export class Combatant extends ClientDocument {
  declare readonly parent: Combat | null;
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare img: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  static override documentName = "Combatant";

  static override defineSchema(): Schema {
    return {
      ...common(),
      ...typed("Combatant"),
      actorId: reference(),
      tokenId: reference(),
      sceneId: reference(),
      group: reference(),
      name: text(),
      img: image(),
      initiative: number(null),
      hidden: toggle(),
      defeated: toggle(),
      ...inert(...(isV14() ? ["roundJoined"] : [])),
    };
  }

  override _initializeSource(data: object, context?: ModelContext): Data {
    requireType("Combatant", data, context);
    return super._initializeSource(data, context);
  }

  get combat(): Combat | null {
    return this.parent;
  }

  get token(): TokenDocument | null {
    return (game.scenes.get(this.sceneId) ?? this.parent?.scene)?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token?.actor ?? game.actors.get(this.actorId) ?? null;
  }

  get players(): User[] {
    return game.users.filter((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  get isNPC(): boolean {
    return !this.actor || !this.hasPlayerOwner;
  }

  get isDefeated(): boolean {
    return this.defeated || (this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED ?? "") ?? false);
  }

  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }

  override prepareDerivedData(): void {
    const { token } = this;
    this.name ||= token?.name ?? this.actor?.name ?? "Unknown Combatant";
    this.img ??= token?.texture.src ?? this.actor?.img ?? CONST.DEFAULT_TOKEN;
  }

  getInitiativeRoll(formula?: string): Roll {
    const used = formula ?? CONFIG.Combat.initiative.formula ?? game.system.initiative;
    if (!used) throw new Error("The system has no initiative formula.");
    return Roll.create(used, (this.actor?.getRollData() ?? {}) as Data);
  }
}
