import { CONST } from "../../common/constants.ts";
import type { Data } from "../../common/utils.ts";
import type { Schema } from "../data/container-fields.ts";
import { ArrayField, ColorField, StringField } from "../data/fields.ts";
import { isV14 } from "../data/operators.ts";
import { game, track } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import { strict } from "../strict.ts";
import { RegionBehaviorType } from "./behavior-types.ts";
import type { EmbeddedCollection } from "./collections.ts";
import { ClientDocument } from "./document.ts";
import type { Point } from "./grid.ts";
import { elevationField, openBounds, placed } from "./placeables.ts";
import type { Scene } from "./scene.ts";
import { common, embedded, inert, integer, requiredName, text, toggle, typed } from "./schema.ts";
import { contains, type Shape, ShapeField } from "./shapes.ts";
import type { TokenDocument } from "./token.ts";

const EVENTS = CONST.REGION_EVENTS;

export class RegionDocument extends ClientDocument {
  declare readonly parent: Scene | null;
  declare color: string;
  declare shapes: Shape[];
  declare elevation: { bottom: number; top: number; topInclusive?: boolean };
  declare visibility: number;
  declare behaviors: EmbeddedCollection<RegionBehavior>;

  static override documentName = "Region";

  static override defineSchema(): Schema {
    const layerUnlocked = isV14() ? [4] : [];
    return {
      ...placed(),
      name: requiredName(),
      color: new ColorField({ required: true, nullable: false, initial: "#29a3cc" }),
      shapes: new ArrayField(new ShapeField()),
      elevation: elevationField(null, null, isV14() ? { topInclusive: toggle() } : {}),
      visibility: integer(layerUnlocked[0] ?? 0, { choices: [0, 1, 2, ...layerUnlocked] }),
      locked: toggle(),
      ...embedded("Region"),
      ...(isV14() && inert("highlightMode", "displayMeasurements", "ownership")),
    };
  }

  /** As each token has it stored, so it lags behind a change to the region by one write. */
  get tokens(): Set<TokenDocument> {
    return new Set(this.parent?.tokens.filter((token) => token._regions.includes(this.id)));
  }

  override prepareBaseData(): void {
    openBounds(this.elevation);
  }

  /** Later shapes are laid over earlier ones. V14 leaves out the top, unless asked. */
  testPoint(point: Point & { elevation: number }): boolean {
    const { bottom, top, topInclusive = true } = this.elevation;
    const { elevation } = point;
    const between = elevation >= bottom && (topInclusive ? elevation <= top : elevation < top);
    return between && this.shapes.findLast((shape) => contains(shape, point))?.hole === false;
  }

  _tell(name: string, data: Data, userId: string): void {
    for (const behavior of this.behaviors) if (!behavior.disabled) behavior._tell(name, data, userId);
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    this.#sortTokens(userId);
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    if (!["shapes", "elevation", "levels"].some((key) => key in changed)) return;
    this._tell(EVENTS.REGION_BOUNDARY, {}, userId);
    this.#sortTokens(userId);
  }

  /** No token is told that it has left (foundryvtt/foundryvtt#14189). */
  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    this.#sortTokens(userId);
  }

  #sortTokens(userId: string): void {
    if (userId === game.userId && !this.pack) this.parent?._sortTokens();
  }
}

export class RegionBehavior extends ClientDocument {
  declare readonly parent: RegionDocument | null;
  declare disabled: boolean;

  static override documentName = "RegionBehavior";

  static override defineSchema(): Schema {
    return {
      ...common(),
      ...typed("RegionBehavior"),
      type: new StringField({ required: true, blank: false, choices: () => game.documentTypes.RegionBehavior }),
      name: text(),
      disabled: toggle(),
    };
  }

  get region(): RegionDocument | null {
    return this.parent;
  }

  get scene(): Scene | null {
    return this.parent?.parent ?? null;
  }

  get _model(): RegionBehaviorType | undefined {
    return this.system instanceof RegionBehaviorType ? this.system : undefined;
  }

  hasEvent(name: string): boolean {
    const model = this._model;
    return model !== undefined && (name in handlersOf(model) || model.events?.has(name) === true);
  }

  /** Runs on every client, and nothing waits for it. */
  _tell(name: string, data: Data, userId: string): void {
    const { _model: model, region } = this;
    if (!model || !region || this.pack) return;
    const event = strict({ name, data, region, user: game.users.get(userId) }, "regionEvent");
    const handle = async () => {
      await handlersOf(model)[name]?.call(model, event);
      if (model.events?.has(name)) await model._handleRegionEvent(event);
    };
    track(handle()).catch((error: unknown) => {
      Hooks.onError(`RegionBehavior ${name}`, error);
    });
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    if (!this.disabled) this.#switch(true, userId);
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    if ("disabled" in changed) this.#switch(!this.disabled, userId);
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    if (!this.disabled) this.#switch(false, userId);
  }

  #switch(on: boolean, userId: string): void {
    for (const token of this.region?.tokens ?? [])
      this._tell(on ? EVENTS.TOKEN_ENTER : EVENTS.TOKEN_EXIT, { token, movement: null }, userId);
  }
}

const handlersOf = (model: RegionBehaviorType) => (model.constructor as typeof RegionBehaviorType).events;
