import { CONST } from "../../common/constants.ts";
import type { Data } from "../../common/utils.ts";
import type { Schema } from "../data/container-fields.ts";
import { ColorField, ObjectField, SchemaField } from "../data/fields.ts";
import type { ModelContext } from "../data/model.ts";
import { isV14 } from "../data/operators.ts";
import { game, screen, track } from "../globals.ts";
import { strict } from "../strict.ts";
import type { EmbeddedCollection } from "./collections.ts";
import { ClientDocument } from "./document.ts";
import { Grid, type GridData } from "./grid.ts";
import { HexGrid } from "./hex-grid.ts";
import { regionsAfter } from "./movement.ts";
import {
  type AmbientLightDocument,
  DEFAULT_LEVEL,
  type Level,
  type NoteDocument,
  type WallDocument,
} from "./placeables.ts";
import type { RegionDocument } from "./region.ts";
import { embedded, image, inert, integer, listed, number, text, toggle } from "./schema.ts";
import type { TokenDocument } from "./token.ts";

const viewedLevels = new WeakMap<Scene, string>();

function view(scene: Scene | null): Promise<unknown> {
  game.scenes._viewedId = scene?.id ?? null;
  return track(screen.viewScene(scene));
}

export class Scene extends ClientDocument {
  declare active: boolean;
  declare navigation: boolean;
  declare width: number;
  declare height: number;
  declare padding: number;
  declare background: { src?: string | null };
  declare backgroundColor: string;
  declare grid: Grid;
  declare tokens: EmbeddedCollection<TokenDocument>;
  declare walls: EmbeddedCollection<WallDocument>;
  declare lights: EmbeddedCollection<AmbientLightDocument>;
  declare notes: EmbeddedCollection<NoteDocument>;
  declare regions: EmbeddedCollection<RegionDocument>;
  declare levels?: EmbeddedCollection<Level>;
  declare environment: { darknessLevel: number };

  static override documentName = "Scene";

  static override defineSchema(): Schema {
    const { type = 1, distance = 1, units = "" } = game.system.grid ?? {};
    return {
      ...listed(),
      active: toggle(),
      navigation: toggle(true),
      navName: text(),
      navOrder: integer(0),
      thumb: image(),
      width: integer(4000, { positive: true }),
      height: integer(3000, { positive: true }),
      padding: number(0.25, { min: 0, max: 0.5 }),
      background: new ObjectField({ initial: { src: null } }),
      backgroundColor: new ColorField({ nullable: false, initial: "#999999" }),
      grid: new SchemaField({
        type: integer(type, { choices: Object.values(CONST.GRID_TYPES) }),
        size: integer(100, { min: 20 }),
        distance: number(distance, { positive: true }),
        units: text(units),
        ...inert("style", "thickness", "color", "alpha"),
      }),
      tokenVision: toggle(true),
      environment: new SchemaField({
        darknessLevel: number(0, { min: 0, max: 1 }),
        globalLight: new SchemaField({
          enabled: toggle(false),
          ...inert("alpha", "bright", "color", "coloration", "luminosity"),
          ...inert("saturation", "contrast", "shadows", "darkness"),
        }),
        ...inert("darknessLock", "cycle", "base", "dark"),
      }),
      ...embedded("Scene"),
      ...inert("initial", "foreground", "foregroundElevation", "fog", "weather", "playlist", "playlistSound"),
      ...inert("journal", "journalEntryPage", "drawings", "sounds", "templates", "tiles"),
      ...(isV14() && inert("initialLevel")),
    };
  }

  /** A scene in V14 has at least one level, which takes its map. */
  override _initializeSource(data: object, context?: ModelContext): Data {
    const source = super._initializeSource(data, context);
    const levels = source.levels as Data[] | undefined;
    const background = { src: (source.background as Data).src ?? null };
    if (levels?.length === 0) levels.push({ _id: DEFAULT_LEVEL, name: "Level", background });
    return source;
  }

  get _viewedLevel(): Level | undefined {
    return (
      this.levels?.get(viewedLevels.get(this) ?? (this._source.initialLevel as string)) ?? this.levels?.contents[0]
    );
  }

  /** Stores in each token the regions that now hold it. */
  _sortTokens(): void {
    const updates = this.tokens.map((token) => ({ _id: token.id, _regions: regionsAfter(token) }));
    void track(this.updateEmbeddedDocuments("Token", updates));
  }

  get isView(): boolean {
    return game.scenes.viewed === this;
  }

  get dimensions() {
    const { size, distance, units } = this.grid;
    const [sceneX = 0, sceneY = 0] = [this.width, this.height].map(
      (length) => Math.ceil((length * this.padding) / size) * size,
    );
    const [width, height] = [this.width + 2 * sceneX, this.height + 2 * sceneY];
    return {
      width,
      height,
      sceneX,
      sceneY,
      sceneWidth: this.width,
      sceneHeight: this.height,
      size,
      distance,
      units,
      distancePixels: size / distance,
    };
  }

  override prepareBaseData(): void {
    const stored = this._source.grid as GridData;
    this.grid = strict(
      new (stored.type > CONST.GRID_TYPES.SQUARE ? HexGrid : Grid)(stored, game.system.grid?.diagonals ?? 0),
      "grid",
    );
  }

  async view({ level }: { level?: string } = {}): Promise<this> {
    if (level) viewedLevels.set(this, level);
    await view(this);
    return this;
  }

  async activate(): Promise<this> {
    await this.update({ active: true });
    return this;
  }

  /** A world's first scene starts active. */
  override async _preCreate(...args: Parameters<ClientDocument["_preCreate"]>): Promise<unknown> {
    if (!this.pack && !("active" in args[0]) && !game.scenes.active) this.updateSource({ active: true });
    return super._preCreate(...args);
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    if (this.active) this.#onActivate(userId);
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    if (changed.active) this.#onActivate(userId);
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    if (game.scenes._viewedId === this.id) void view(null);
  }

  #onActivate(userId: string): void {
    if (this.pack) return;
    const others = game.scenes.filter((scene) => scene.active && scene !== this);
    for (const other of others) other.updateSource({ active: false });
    if (userId === game.userId)
      void Scene.updateDocuments(
        others.map(({ id }) => ({ _id: id, active: false })),
        { diff: false },
      );
    void view(this);
  }
}
