import { CONST } from "../../common/constants.ts";
import type { Source } from "../../common/protocol.ts";
import { type Data, getProperty, isArray, isPlainObject, randomID } from "../../common/utils.ts";
import { syntheticSource } from "../../common/writes.ts";
import type { Schema } from "../data/container-fields.ts";
import { ArrayField, DocumentIdField, FilePathField, ObjectField, SchemaField } from "../data/fields.ts";
import { DataModel } from "../data/model.ts";
import { isV14 } from "../data/operators.ts";
import { CONFIG, game, screen, type TokenObject } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import { strict } from "../strict.ts";
import type { Actor } from "./actor.ts";
import type { Combat, Combatant } from "./combat.ts";
import { ClientDocument } from "./document.ts";
import type { Measurement, Point } from "./grid.ts";
import type { Scene } from "./scene.ts";
import { inert, integer, number, reference, text, textOrNull, toggle } from "./schema.ts";

function appearance(): Schema {
  const displayMode = () => integer(0, { choices: Object.values(CONST.TOKEN_DISPLAY_MODES) });
  const bar = (attribute?: string) =>
    new SchemaField({ attribute: Object.assign(textOrNull(), { initial: attribute ?? null }) });
  return {
    name: text(),
    displayName: displayMode(),
    displayBars: displayMode(),
    actorLink: toggle(),
    width: number(1, { positive: true }),
    height: number(1, { positive: true }),
    texture: new SchemaField({
      src: new FilePathField({ categories: ["IMAGE", "VIDEO"], initial: CONST.DEFAULT_TOKEN }),
      scaleX: number(1),
      scaleY: number(1),
      ...inert("anchorX", "anchorY", "offsetX", "offsetY", "fit", "rotation", "tint", "alphaThreshold"),
    }),
    disposition: integer(-1, { choices: Object.values(CONST.TOKEN_DISPOSITIONS) }),
    bar1: bar(game.system.primaryTokenAttribute),
    bar2: bar(game.system.secondaryTokenAttribute),
    lockRotation: toggle(),
    rotation: number(0),
    alpha: number(1),
    sight: new ObjectField({ initial: { enabled: false, range: 0 } }),
    flags: new ObjectField(),
    ...inert(
      "light",
      "detectionModes",
      "occludable",
      "ring",
      "turnMarker",
      "movementAction",
      ...(isV14() ? ["depth"] : []),
    ),
  };
}

export class PrototypeToken extends DataModel {
  declare name: string;
  declare actorLink: boolean;
  declare width: number;
  declare height: number;
  declare disposition: number;
  declare texture: { src: string };

  static override defineSchema(): Schema {
    return { ...appearance(), randomImg: toggle(), appendNumber: toggle(), prependAdjective: toggle() };
  }
}

export interface Waypoint extends Point {
  cost: number;
}

export type BarAttribute = { attribute: string; value: number; editable: boolean } & (
  { type: "value" } | { type: "bar"; max: number }
);

/** Built on first use, and kept, so that open sheets stay attached. */
const syntheticActors = new WeakMap<TokenDocument, Actor>();

/** Milliseconds for which a token in view is on its way. */
const ANIMATION = 80;

export class TokenDocument extends ClientDocument {
  declare readonly parent: Scene | null;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare x: number;
  declare y: number;
  declare elevation: number;
  declare width: number;
  declare height: number;
  declare sort: number;
  declare hidden: boolean;
  declare disposition: number;
  declare displayName: number;
  declare displayBars: number;
  declare texture: { src: string; scaleX: number; scaleY: number };
  declare bar1: { attribute: string | null };
  declare bar2: { attribute: string | null };
  declare _movementHistory: Waypoint[];

  static override documentName = "Token";

  static override defineSchema(): Schema {
    return {
      _id: new DocumentIdField(),
      ...appearance(),
      actorId: reference(),
      delta: new ObjectField(),
      x: integer(0),
      y: integer(0),
      elevation: number(0),
      sort: integer(0),
      hidden: toggle(),
      locked: toggle(),
      _movementHistory: new ArrayField(new ObjectField()),
      ...inert("shape", "_regions", ...(isV14() ? ["level"] : [])),
    };
  }

  get baseActor(): Actor | null {
    return game.actors.get(this.actorId) ?? null;
  }

  get isLinked(): boolean {
    return this.actorLink;
  }

  get actor(): Actor | null {
    const base = this.baseActor;
    if (!base || this.actorLink) return base;
    const known = syntheticActors.get(this);
    if (known?.id === base.id) return known;
    const actor = new (CONFIG.Actor.documentClass as typeof Actor)(syntheticSource(base._source, this._source), {
      parent: this,
      stored: true,
      strict: false,
    });
    syntheticActors.set(this, actor);
    return actor;
  }

  get _hasBuiltActor(): boolean {
    return syntheticActors.has(this);
  }

  get object(): TokenObject | null {
    return this.parent?.isView ? screen.tokenObject(this) : null;
  }

  get rendered(): boolean {
    return this.object !== null;
  }

  get isSecret(): boolean {
    return this.disposition === CONST.TOKEN_DISPOSITIONS.SECRET && !this.testUserPermission(game.user, "OBSERVER");
  }

  get combatant(): Combatant | null {
    return game.combat?.getCombatantsByToken(this)[0] ?? null;
  }

  get inCombat(): boolean {
    return this.combatant !== null;
  }

  get movementHistory(): Waypoint[] {
    return this._movementHistory;
  }

  _rebuildActor(): void {
    const [actor, base] = [syntheticActors.get(this), this.baseActor];
    if (!base || actor?.id !== base.id) return;
    actor._source = actor._initializeSource(syntheticSource(base._source, this._source), { stored: true }) as Source;
    actor._initialize();
  }

  _onBaseActorChange(): void {
    this._rebuildActor();
    syntheticActors.get(this)?.render();
  }

  override _closeApps(): void {
    super._closeApps();
    syntheticActors.get(this)?._closeApps();
  }

  override updateSource(...args: Parameters<ClientDocument["updateSource"]>): Data {
    const change = super.updateSource(...args);
    this._rebuildActor();
    return change;
  }

  hasStatusEffect(statusId: string): boolean {
    return this.actor?.statuses.has(statusId) ?? false;
  }

  getBarAttribute(barName: "bar1" | "bar2", { alternative }: { alternative?: string } = {}): BarAttribute | null {
    const attribute = alternative ?? this[barName].attribute;
    const held = attribute && this.actor ? getProperty(this.actor.system, attribute) : undefined;
    if (!attribute) return null;
    if (typeof held === "number") return { type: "value", attribute, value: held, editable: true };
    if (typeof held !== "object" || !held || !("value" in held && "max" in held)) return null;
    return {
      type: "bar",
      attribute,
      value: Math.trunc(Number(held.value)),
      max: Math.trunc(Number(held.max)),
      editable: true,
    };
  }

  getSize(): { width: number; height: number } {
    const size = this.parent?.grid.size ?? 100;
    return { width: this.width * size, height: this.height * size };
  }

  getCenterPoint({ x = this.x, y = this.y }: Partial<Point> = {}): Point & { elevation: number } {
    const { width, height } = this.getSize();
    return { x: x + width / 2, y: y + height / 2, elevation: this.elevation };
  }

  measureMovementPath(waypoints: Partial<Point>[]): Measurement {
    if (!this.parent) throw new Error("A token needs a scene to measure movement.");
    return this.parent.grid.measurePath(waypoints.map((waypoint) => this.getCenterPoint(waypoint)));
  }

  async move(waypoints: Partial<Point> | Partial<Point>[], options: Data = {}): Promise<boolean> {
    for (const { x = this._source.x, y = this._source.y } of [waypoints].flat())
      if (!(await this.update({ x, y }, options))) return false;
    return true;
  }

  async clearMovementHistory(): Promise<void> {
    await this.update({ _movementHistory: [] });
  }

  _preUpdateMovement(_movement: unknown, _operation: Data): Promise<unknown> {
    return Promise.resolve();
  }

  _onUpdateMovement(_movement: unknown, _operation: Data, _user: unknown): void {}

  override async _preUpdate(...[changes, options, user]: Parameters<ClientDocument["_preUpdate"]>): Promise<unknown> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    const place = (at: Partial<Point>) => ({
      x: at.x ?? (this._source.x as number),
      y: at.y ?? (this._source.y as number),
      elevation: this.elevation,
      width: this.width,
      height: this.height,
    });
    const [origin, destination] = [place({}), place(changes)];
    if (origin.x === destination.x && origin.y === destination.y) return undefined;
    const { cost, distance, spaces } = this.measureMovementPath([origin, destination]);
    const spent = this.movementHistory.reduce((sum, waypoint) => sum + waypoint.cost, 0);
    const movement = {
      id: randomID(),
      method: options.method ?? "api",
      origin,
      destination,
      passed: { waypoints: [{ ...destination, cost }], cost, distance, spaces },
      pending: { waypoints: [], cost: 0, distance: 0, spaces: 0 },
      history: { cost: spent },
    };
    const shown = strict(movement, "movement");
    if ((await this._preUpdateMovement(shown, options)) === false || !Hooks.call("preMoveToken", this, shown, options))
      return false;
    options._movement = { ...(options._movement as Data | undefined), [this.id]: movement };
    if (this.combatant?.parent?.started) {
      const history = this.movementHistory.length ? this.movementHistory : [{ ...origin, cost: 0 }];
      changes._movementHistory = [...history, ...movement.passed.waypoints];
    }
    return undefined;
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    if ("delta" in changed || "==delta" in changed) this._onBaseActorChange();
    super._onUpdate(changed, options, userId);
    const movement = getProperty(options._movement, this.id);
    if (!isPlainObject(movement)) return;
    if (this.rendered) this.#animateFrom(movement.origin as Point);
    this._onUpdateMovement(strict(movement, "movement"), options, game.users.get(userId));
    Hooks.callAll("moveToken", this, strict(movement, "movement"), options, game.users.get(userId));
  }

  /** Foundry animates the document itself, so only `_source` says where a moving token is (foundryvtt/foundryvtt#11398). */
  #animateFrom({ x, y }: Point): void {
    Object.assign(this, { x, y });
    setTimeout(() => Object.assign(this, { x: this._source.x, y: this._source.y }), ANIMATION);
  }

  /** A deleted token leaves its encounters. */
  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    if (userId !== game.userId || !game.user.isGM) return;
    for (const combat of game.combats) {
      const ids = combat.getCombatantsByToken(this).map(({ id }) => id);
      if (ids.length) void combat.deleteEmbeddedDocuments("Combatant", ids);
    }
  }

  async toggleCombatant({ active = !this.inCombat }: { active?: boolean } = {}): Promise<boolean> {
    await (active ? TokenDocument.createCombatants([this]) : TokenDocument.deleteCombatants([this]));
    return this.inCombat;
  }

  static async createCombatants(
    tokens: TokenDocument[],
    { combat }: { combat?: Combat } = {},
  ): Promise<ClientDocument[]> {
    if (!isArray(tokens)) throw new Error("createCombatants takes an array of tokens.");
    const encounter =
      combat ??
      game.combat ??
      ((await CONFIG.Combat.documentClass.create({ scene: tokens[0]?.parent?.id, active: true })) as Combat);
    const joining = tokens.filter((token) => !encounter.getCombatantsByToken(token).length);
    return encounter.createEmbeddedDocuments(
      "Combatant",
      joining.map(({ id, parent, actorId, hidden }) => ({ tokenId: id, sceneId: parent?.id, actorId, hidden })),
    );
  }

  static async deleteCombatants(
    tokens: TokenDocument[],
    { combat = game.combat }: { combat?: Combat | null } = {},
  ): Promise<ClientDocument[]> {
    const ids = tokens.flatMap((token) => combat?.getCombatantsByToken(token) ?? []).map(({ id }) => id);
    return (await combat?.deleteEmbeddedDocuments("Combatant", ids)) ?? [];
  }
}
