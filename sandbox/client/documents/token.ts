import { CONST } from "../../common/constants.ts";
import type { Source } from "../../common/protocol.ts";
import { type Data, getProperty, isArray } from "../../common/utils.ts";
import { syntheticSource } from "../../common/writes.ts";
import type { Schema } from "../data/container-fields.ts";
import {
  ArrayField,
  DocumentIdField,
  FilePathField,
  ObjectField,
  SchemaField,
  TypedObjectField,
} from "../data/fields.ts";
import { DataModel, type ModelContext } from "../data/model.ts";
import { isV14 } from "../data/operators.ts";
import { CONFIG, game, screen, type TokenObject, track } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import { strict } from "../strict.ts";
import type { Actor } from "./actor.ts";
import type { Combat, Combatant } from "./combat.ts";
import { ClientDocument } from "./document.ts";
import type { Measurement, Point } from "./grid.ts";
import { continueMove, type MeasuredWaypoint, type Movement, type MoveRequest } from "./movement.ts";
import { planMovement, regionsAfter, requestMove, tellRegions } from "./movement.ts";
import * as paths from "./paths.ts";
import type { Position, Waypoint } from "./paths.ts";
import { DEFAULT_LEVEL, isOnLevel, type Light, lightField } from "./placeables.ts";
import type { RegionDocument } from "./region.ts";
import type { Scene } from "./scene.ts";
import { inert, integer, number, reference, text, textOrNull, toggle } from "./schema.ts";

function appearance(): Schema {
  const displayMode = () => integer(0, { choices: Object.values(CONST.TOKEN_DISPLAY_MODES) });
  const bar = (attribute?: string) =>
    new SchemaField({ attribute: Object.assign(textOrNull(), { initial: attribute ?? null }) });
  const detection = (more = {}) => new SchemaField({ ...more, enabled: toggle(true), range: number(null, { min: 0 }) });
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
    sight: new SchemaField({
      enabled: toggle(),
      range: number(0, { nullable: true, min: 0 }),
      visionMode: text("basic"),
      ...inert("angle", "color", "attenuation", "brightness", "saturation", "contrast"),
    }),
    light: lightField(),
    detectionModes: isV14() ? new TypedObjectField(detection()) : new ArrayField(detection({ id: text() })),
    flags: new ObjectField(),
    ...inert("occludable", "ring", "turnMarker", "movementAction", ...(isV14() ? ["depth"] : [])),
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

export type BarAttribute = { attribute: string; value: number; editable: boolean } & (
  { type: "value" } | { type: "bar"; max: number }
);

/** Built on first use, and kept, so that open sheets stay attached. */
const syntheticActors = new WeakMap<TokenDocument, Actor>();

/** The regions that have last been told that they hold a token. */
const toldRegions = new WeakMap<TokenDocument, string[]>();

/** The ids of this tab's moves that stop at a checkpoint, and for each token the next part of its move. */
const unfinished = new Set<string>();
const onward = new WeakMap<TokenDocument, Promise<boolean>>();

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
  declare _movementHistory: MeasuredWaypoint[];
  declare _regions: string[];
  declare light: Light;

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
      _regions: new ArrayField(reference()),
      ...inert("shape"),
      ...(isV14() && { level: new DocumentIdField({ nullable: false, readonly: false, initial: DEFAULT_LEVEL }) }),
    };
  }

  override _initialize(context?: ModelContext): void {
    super._initialize(context);
    if (!toldRegions.has(this)) toldRegions.set(this, this._regions);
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
    return this.parent?.isView && isOnLevel(this, this.parent._viewedLevel?.id) ? screen.tokenObject(this) : null;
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

  get movementHistory(): MeasuredWaypoint[] {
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
    this._tellRelated();
  }

  _tellRelated(): void {
    try {
      this._onRelatedUpdate({}, {});
    } catch (error) {
      Hooks.onError("TokenDocument#_onRelatedUpdate", error);
    }
  }

  /** Core does not prepare a token again when its actor changes. The arguments may be empty, and here always are. */
  _onRelatedUpdate(_update: Data, _operation: Data): void {}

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

  getSize({ width = this.width, height = this.height } = {}): { width: number; height: number } {
    return this.parent?.grid._span(width, height) ?? { width: width * 100, height: height * 100 };
  }

  getCenterPoint(at: Partial<Position> = {}): Point & { elevation: number } {
    const { x = this.x, y = this.y, elevation = this.elevation } = at;
    const { width, height } = this.getSize(at);
    return { x: x + width / 2, y: y + height / 2, elevation };
  }

  getSnappedPosition(at: Partial<Position> = {}): Point & { elevation: number } {
    const { x = this.x, y = this.y, elevation = this.elevation } = at;
    const grid = this.parent?.grid;
    const corner =
      grid?.isGridless === false ? grid.getTopLeftPoint({ x: x + grid.sizeX / 2, y: y + grid.sizeY / 2 }) : { x, y };
    return { ...corner, elevation };
  }

  get regions(): Set<RegionDocument> {
    return new Set(this._regions.flatMap((id) => this.parent?.regions.get(id) ?? []));
  }

  testInsideRegion(region: RegionDocument, at: Partial<Position> = {}): boolean {
    return paths.isInside(this, region, paths.placeOf(this, at));
  }

  segmentizeRegionMovementPath(region: RegionDocument, waypoints: Partial<Waypoint>[]): paths.Segment[] {
    return paths.segmentize(this, region, paths.fillPath(this, waypoints));
  }

  getCompleteMovementPath(waypoints: Partial<Waypoint>[]): Waypoint[] {
    return paths.completePath(this, paths.fillPath(this, waypoints));
  }

  measureMovementPath(waypoints: Partial<Waypoint>[]): Measurement {
    return paths.measure(this, paths.fillPath(this, waypoints), false);
  }

  /** V13 resolves at the first checkpoint, and V14 at the end (foundryvtt/foundryvtt#13572). */
  async move(waypoints: Partial<Waypoint> | Partial<Waypoint>[], options: MoveRequest & Data = {}): Promise<boolean> {
    const { method, constrainOptions, autoRotate, showRuler, ...others } = options;
    const request = { waypoints: [waypoints].flat(), method, constrainOptions, autoRotate, showRuler };
    let moved = await requestMove(this, request, others);
    for (let rest = onward.get(this); isV14() && moved && rest; rest = onward.get(this)) {
      moved = await rest;
      if (onward.get(this) === rest) onward.delete(this);
    }
    return moved;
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
    const movement = planMovement(this, changes, options);
    if (!movement && getProperty(options.movement, `${this.id}.waypoints`)) return false;
    if (movement || "width" in changes || "height" in changes) changes._regions = regionsAfter(this, changes);
    if (!movement) return undefined;
    const shown = strict(movement, "movement");
    if ((await this._preUpdateMovement(shown, options)) === false || !Hooks.call("preMoveToken", this, shown, options))
      return false;
    options._movement = { ...(options._movement as Data | undefined), [this.id]: movement };
    if (movement.pending.waypoints.length) unfinished.add(movement.id);
    return undefined;
  }

  override async _preCreate(...args: Parameters<ClientDocument["_preCreate"]>): Promise<unknown> {
    const _regions = regionsAfter(this);
    if (_regions.length || this._regions.length) this.updateSource({ _regions });
    return super._preCreate(...args);
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    tellRegions(this, [], this._regions, userId);
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    if ("delta" in changed || "==delta" in changed) this._onBaseActorChange();
    super._onUpdate(changed, options, userId);
    const given = getProperty(options._movement, this.id) as Movement | undefined;
    const movement = given && strict(given, "movement");
    const before = toldRegions.get(this) ?? [];
    toldRegions.set(this, this._regions);
    if (movement && this.rendered) this.#animateFrom(movement.origin);
    tellRegions(this, before, this._regions, userId, movement);
    if (!movement) return;
    this._onUpdateMovement(movement, options, game.users.get(userId));
    Hooks.callAll("moveToken", this, movement, options, game.users.get(userId));
    if (unfinished.delete(movement.id)) onward.set(this, track(continueMove(this, movement)));
  }

  /** Foundry animates the document itself, so only `_source` says where a moving token is (foundryvtt/foundryvtt#11398). */
  #animateFrom(origin: Position): void {
    const show = ({ x, y, elevation }: Position) => Object.assign(this, { x, y, elevation });
    show(origin);
    setTimeout(() => show(paths.positionOf(this._source)), ANIMATION);
  }

  /** A deleted token leaves its encounters. */
  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    tellRegions(this, this._regions, [], userId);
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
