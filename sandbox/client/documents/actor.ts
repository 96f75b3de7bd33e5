import { CONST } from "../../common/constants.ts";
import { type Data, expandObject, getProperty, isArray, mergeObject } from "../../common/utils.ts";
import type { Schema } from "../data/container-fields.ts";
import { EmbeddedDataField } from "../data/fields.ts";
import type { ModelContext } from "../data/model.ts";
import { isV14 } from "../data/operators.ts";
import { CONFIG, game, type TokenObject } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import { clamp } from "../primitives.ts";
import type { ActiveEffect } from "./active-effect.ts";
import type { EmbeddedCollection } from "./collections.ts";
import { ClientDocument } from "./document.ts";
import { embedded, image, listed, typed } from "./schema.ts";
import type { Folder } from "./simple.ts";
import { PrototypeToken, type TokenDocument } from "./token.ts";

export class Actor extends ClientDocument {
  declare readonly parent: TokenDocument | null;
  declare img: string;
  declare sort: number;
  declare folder: Folder | null;
  declare ownership: Record<string, number>;
  declare prototypeToken: PrototypeToken;
  declare items: EmbeddedCollection<Item>;
  declare effects: EmbeddedCollection<ActiveEffect>;
  declare statuses: Set<string>;
  declare overrides: Data;

  static override documentName = "Actor";
  static DEFAULT_ICON: string = CONST.DEFAULT_TOKEN;

  static override defineSchema(): Schema {
    return {
      ...listed(),
      ...typed("Actor"),
      img: image((data: Data) => (this.implementation as typeof Actor).getDefaultArtwork(data).img),
      prototypeToken: new EmbeddedDataField(PrototypeToken),
      ...embedded("Actor"),
    };
  }

  static getDefaultArtwork(_data: Data): { img: string; texture: { src: string } } {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  override _initializeSource(data: object, context?: ModelContext): Data {
    const source = super._initializeSource(data, context);
    (source.prototypeToken as Data).name ||= source.name;
    return source;
  }

  override async _preCreate(...args: Parameters<ClientDocument["_preCreate"]>): Promise<unknown> {
    if ((await super._preCreate(...args)) === false) return false;
    if (getProperty(this._source, "prototypeToken.texture.src") !== CONST.DEFAULT_TOKEN) return undefined;
    const artwork = (this.constructor as typeof Actor).getDefaultArtwork(this.toObject());
    this.updateSource({ "prototypeToken.texture.src": this.img === artwork.img ? artwork.texture.src : this.img });
    return undefined;
  }

  get isToken(): boolean {
    return this.parent !== null;
  }

  get token(): TokenDocument | null {
    return this.parent;
  }

  get itemTypes(): Record<string, Item[]> {
    return this.items.documentsByType;
  }

  get inCombat(): boolean {
    return Boolean(game.combat?.getCombatantsByActor(this).length);
  }

  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter(({ active }) => active);
  }

  get temporaryEffects(): ActiveEffect[] {
    return this.appliedEffects.filter(({ isTemporary }) => isTemporary);
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    for (const item of this.items) yield* item.transferredEffects;
  }

  override _initialize(context?: ModelContext): void {
    this.statuses = new Set();
    this.overrides = {};
    super._initialize(context);
  }

  override prepareData(): void {
    super.prepareData();
    if (isV14()) this.applyActiveEffects("final");
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    if (isV14()) this.applyActiveEffects("initial");
    else this.applyActiveEffects();
  }

  applyActiveEffects(phase?: string): void {
    if (isV14() && !phase) throw new Error("In V14, applyActiveEffects must be given its phase.");
    // V14 asks in every phase, with or without effects (#14311, #14668).
    if (isV14()) this.getRollData();
    const effects = [...this.allApplicableEffects()].filter(({ active }) => active);
    for (const effect of effects) for (const status of effect.statuses) this.statuses.add(status);
    const changes = effects
      .flatMap((effect) => effect._changesIn(phase ?? "initial"))
      .sort((a, b) => a.priority - b.priority);
    for (const change of changes) mergeObject(this.overrides, expandObject(change.applyTo(this)));
  }

  getRollData(): unknown {
    return this.system;
  }

  getDependentTokens({
    scenes = game.scenes.contents,
    linked = false,
  }: { scenes?: unknown; linked?: boolean } = {}): TokenDocument[] {
    const searched = isArray(scenes) ? scenes : [scenes];
    if (this.token) return searched.includes(this.token.parent) && !linked ? [this.token] : [];
    const tokens = game.scenes.filter((scene) => searched.includes(scene)).flatMap((scene) => scene.tokens.contents);
    return tokens.filter((token) => !this.pack && token.actorId === this.id && (token.actorLink || !linked));
  }

  /** Only tokens on the viewed scene count. */
  getActiveTokens(linked = false, document = false): (TokenDocument | TokenObject)[] {
    const tokens = this.getDependentTokens({ scenes: [game.scenes.viewed], linked });
    return document ? tokens : tokens.flatMap(({ object }) => object ?? []);
  }

  getTokenDocument(data: Data = {}, context: ModelContext = {}): Promise<TokenDocument> {
    const { randomImg, appendNumber, prependAdjective, ...prototype } = this.prototypeToken.toObject();
    if (appendNumber) prototype.name = `${String(prototype.name)} (${this.getActiveTokens(false, true).length + 1})`;
    const source = mergeObject({ ...prototype, actorId: this.id }, data);
    return Promise.resolve(new (CONFIG.Token.documentClass as typeof TokenDocument)(source, context));
  }

  async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const held = getProperty(this.system, attribute);
    const bar = held as { value: number; max: number };
    const current = isBar ? bar.value : (held as number);
    const next = isDelta ? current + value : value;
    if (next === current) return this;
    const updates = isBar
      ? { [`system.${attribute}.value`]: clamp(next, 0, bar.max) }
      : { [`system.${attribute}`]: next };
    return Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this)
      ? this.update(updates)
      : this;
  }

  async toggleStatusEffect(
    statusId: string,
    { active, overlay = false }: { active?: boolean; overlay?: boolean } = {},
  ): Promise<unknown> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to Actor#toggleStatusEffect`);
    const existing = this.effects.filter(({ id, statuses }) =>
      status._id ? id === status._id : statuses.size === 1 && statuses.has(statusId),
    );
    if (existing.length) {
      if (!active)
        await this.deleteEmbeddedDocuments(
          "ActiveEffect",
          existing.map(({ id }) => id),
        );
      return Boolean(active);
    }
    if (active === false) return undefined;
    const Effect = CONFIG.ActiveEffect.documentClass as typeof ActiveEffect;
    const effect = await Effect.fromStatusEffect(statusId);
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return Effect.create(effect, { parent: this, keepId: true });
  }
}

export class Item extends ClientDocument {
  declare readonly parent: Actor | null;
  declare img: string;
  declare sort: number;
  declare folder: Folder | null;
  declare effects: EmbeddedCollection<ActiveEffect>;

  static override documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  static override defineSchema(): Schema {
    const img = image((data: Data) => (this.implementation as typeof Item).getDefaultArtwork(data).img);
    return { ...listed(), ...typed("Item"), img, ...embedded("Item") };
  }

  static getDefaultArtwork(_data: Data): { img: string } {
    return { img: this.DEFAULT_ICON };
  }

  get actor(): Actor | null {
    return this.parent;
  }

  get isOwned(): boolean {
    return this.isEmbedded;
  }

  get transferredEffects(): ActiveEffect[] {
    return this.effects.filter(({ transfer }) => transfer);
  }

  getRollData(): unknown {
    return this.system;
  }
}
