import { h } from "../dom.ts";
import { CONFIG, game, Hooks, paths, type documents, type Light } from "../host.ts";
import { canvas } from "./canvas.ts";
import type { TokenRuler } from "./ruler.ts";
import { drawToken } from "./token-view.ts";

export interface Point {
  x: number;
  y: number;
}

/** A token on the canvas: here a button in the page. */
export class Token {
  readonly document: documents.TokenDocument;
  readonly element = h("button", { type: "button" });
  /** The users who target this token. */
  readonly targeted = new Set<documents.User>();
  readonly ruler = new (CONFIG.Token.rulerClass as typeof TokenRuler)(this);
  readonly renderFlags = { set: (_flags: object) => this.refresh() };
  /** The light that is drawn, which follows the document only through `initializeSources`. */
  _light: Light;

  constructor(document: documents.TokenDocument) {
    this.document = document;
    this._light = { ...document.light };
  }

  get id() {
    return this.document.id;
  }
  get name() {
    return this.document.name;
  }
  get actor() {
    return this.document.actor;
  }
  get scene() {
    return this.document.parent;
  }
  get isOwner() {
    return this.document.isOwner;
  }
  get inCombat() {
    return this.document.inCombat;
  }
  get combatant() {
    return this.document.combatant;
  }
  get visible() {
    return !this.document.hidden || game.user.isGM;
  }
  get isVisible() {
    return this.visible;
  }
  get controlled(): boolean {
    return canvas.tokens.controlledObjects.has(this.id);
  }
  get isTargeted() {
    return this.targeted.has(game.user);
  }
  get x() {
    return this.document._source.x as number;
  }
  get y() {
    return this.document._source.y as number;
  }
  get w(): number {
    return this.document.getSize().width;
  }
  get h(): number {
    return this.document.getSize().height;
  }
  get center(): Point {
    return { x: this.x + this.w / 2, y: this.y + this.h / 2 };
  }

  initializeSources() {
    this._light = { ...this.document.light };
    this.refresh();
  }

  constrainMovementPath(waypoints: Partial<paths.Waypoint>[], { ignoreWalls = false } = {}) {
    const path = paths.fillPath(this.document, waypoints);
    return ignoreWalls ? [path, false] : paths.constrain(this.document, path);
  }

  createTerrainMovementPath(waypoints: Partial<paths.Waypoint>[]) {
    return paths.addTerrain(this.document, paths.fillPath(this.document, waypoints));
  }

  measureMovementPath(waypoints: Partial<paths.Waypoint>[]) {
    return paths.measure(this.document, paths.fillPath(this.document, waypoints), true);
  }

  refresh() {
    drawToken(this);
    return this;
  }

  control({ releaseOthers = true } = {}) {
    if (!this.isOwner || !this.visible) return false;
    if (releaseOthers) for (const other of canvas.tokens.controlled) if (other !== this) other.release();
    if (!this.controlled) {
      canvas.tokens.controlledObjects.set(this.id, this);
      Hooks.callAll("controlToken", this.refresh(), true);
    }
    return true;
  }

  release() {
    if (canvas.tokens.hud.object === this) void canvas.tokens.hud.close();
    if (canvas.tokens.controlledObjects.delete(this.id)) Hooks.callAll("controlToken", this.refresh(), false);
    return true;
  }

  setTarget(targeted = true, { releaseOthers = true } = {}) {
    if (releaseOthers) canvas.tokens.setTargets(targeted ? [this.id] : []);
    else canvas.tokens.setTargets([this.id], { mode: targeted ? "acquire" : "release" });
  }
}
