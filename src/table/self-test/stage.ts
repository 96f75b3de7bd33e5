// What checks make things with. All of it is marked for deletion, and out of the players' sight: the scene is never
// active or in the navigation bar, its tokens are hidden, its encounters are never active, and players own nothing.
import type { Fields } from "../engine/input.ts";
import { isOwnPack, ownPack } from "../packs.ts";
import { isDrawn, present, read, until } from "./check.ts";
import { markOf, newRunId, runOf } from "./marks.ts";

type App = foundry.applications.api.ApplicationV2.Any;
export type Placed = TokenDocument.Implementation & { actor: Actor.Implementation };

const SQUARE = 100;
const ROWS = 100;

export const ownPacks = () => game.packs.filter(({ collection }) => isOwnPack(collection));

export async function packDocuments(pack: string): Promise<object[]> {
  return present(pack, ownPack(pack)).getDocuments();
}

export class Stage {
  readonly id = newRunId();
  #scene?: Promise<Scene.Implementation>;
  #row = 0;
  #column = 0;
  #opened: App[] = [];
  #before = new Set<App>(foundry.applications.instances.values());

  get #scratch() {
    return {
      ...markOf(this.id),
      name: this.id,
      folder: null,
      ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE },
    };
  }

  /** A call of the macro API, such as "attack" or "sixAttributes.roll". */
  async call<Result = unknown>(name: string, fields: Fields): Promise<Result> {
    const call = name
      .split(".")
      .reduce<unknown>((from, key) => Reflect.get(from as object, key), read(game, "system.api"));
    return (present(name, call) as (fields: Fields) => Promise<Result>)(fields);
  }

  /** Takes an action, passes for its targets, and returns its card once the results stand. */
  async play(name: string, fields: Fields & { targets?: Placed[] }): Promise<ChatMessage.Implementation> {
    // Blind dice are never asked of a GM who rolls by hand.
    const message = await this.call<ChatMessage.Implementation>(name, { ...fields, visibility: "blind" });
    await this.finish(message, fields.targets);
    return message;
  }

  /** Sees a card through to its results, whatever the world's settings. */
  async finish(message: ChatMessage.Implementation, targets: Placed[] = []): Promise<void> {
    const status = () => String(read(message, "system.status"));
    const landed = () => until("system.status", () => !["queued", "rolling"].includes(status()));
    for (const actor of targets) {
      await landed();
      if (status() === "waiting") await this.call("react", { message, actor, reaction: "Pass" });
    }
    await landed();
    if (status() === "held") await this.call("apply", { message });
  }

  made(document: object): boolean {
    return runOf(document) === this.id;
  }

  scene(): Promise<Scene.Implementation> {
    const size = { width: 20 * SQUARE, height: ROWS * SQUARE, padding: 0, grid: { size: SQUARE } };
    const data = { ...this.#scratch, ...size, _id: this.id, active: false, navigation: false };
    return (this.#scene ??= Scene.create(data, { keepId: true }).then((scene) => present("Scene.create", scene)));
  }

  async actor(data: object): Promise<Actor.Implementation> {
    return present("Actor.create", await Actor.create({ ...(data as Actor.CreateData), ...this.#scratch }));
  }

  async item(data: object): Promise<Item.Implementation> {
    return present("Item.create", await Item.create({ ...(data as Item.CreateData), ...this.#scratch }));
  }

  /** For a call that makes an actor of a given name, and takes no flags. */
  async adopt(make: (name: string) => Promise<Actor.Implementation>): Promise<Actor.Implementation> {
    const hook = Hooks.on("preCreateActor", (actor) => {
      if (actor.name === this.id) actor.updateSource(markOf(this.id));
    });
    return make(this.id).finally(() => Hooks.off("preCreateActor", hook));
  }

  /** A hidden, unlinked token, beside the last one that this check placed. Act with tokens, so that cards are hidden. */
  async place(actor: Actor.Implementation, more: object = {}): Promise<Placed> {
    const spot = { x: this.#column++ * SQUARE, y: (this.#row % ROWS) * SQUARE, width: 1, height: 1 };
    const draft = await actor.getTokenDocument({ ...spot, hidden: true, actorLink: false });
    const scene = await this.scene();
    const [token] = await scene.createEmbeddedDocuments("Token", [{ ...draft.toObject(), ...more }]);
    present("token.actor", token?.actor);
    return token as Placed;
  }

  /** Made with no type and no data, as by the tracker's button, but tied to the stage's scene and left inactive. */
  async encounter(tokens: Placed[]): Promise<Combat.Implementation> {
    const { id: scene } = await this.scene();
    const combat = present("Combat.create", await Combat.create({ ...markOf(this.id), scene, active: false }));
    const members = tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: scene, actorId, hidden: true }));
    await combat.createEmbeddedDocuments("Combatant", members);
    return combat;
  }

  /** A plain message that only this user sees. */
  async whisper(): Promise<ChatMessage.Implementation> {
    const data = { ...markOf(this.id), content: this.id, whisper: [game.user.id] };
    return present("ChatMessage.create", await ChatMessage.create(data));
  }

  /** Waits for the window that `open` brings up, and sees that it is drawn. `open` may last as long as the window does. */
  async window(selector: string, open: () => unknown): Promise<App> {
    const find = () =>
      [...foundry.applications.instances.values()].find((app) => app.rendered && app.element.matches(selector));
    const shown = until(selector, find);
    const app = await Promise.race([
      shown,
      Promise.resolve()
        .then(open)
        .then(() => shown),
    ]);
    return this.#inspect(app);
  }

  async sheet({ sheet }: { sheet: unknown }): Promise<App> {
    const app = present("sheet", sheet instanceof foundry.applications.api.ApplicationV2 ? sheet : undefined);
    await app.render({ force: true });
    return this.#inspect(app);
  }

  #inspect(app: App): App {
    if (!this.#before.has(app)) this.#opened.push(app);
    isDrawn(app.constructor.name, app.element.querySelector(".window-content"));
    return app;
  }

  /** Between checks: closes the windows that the last one opened, and moves clear of its tokens. */
  async clear(): Promise<void> {
    await Promise.allSettled(this.#opened.splice(0).map((app) => app.close({ animate: false })));
    this.#before = new Set(foundry.applications.instances.values());
    if (this.#column > 0) [this.#row, this.#column] = [this.#row + 3, 0];
  }
}

/** Fails by throwing. Text that it gives goes into the report. */
export type Check = (stage: Stage) => unknown;

/** By id. A check's name is the string `IRONTITHE.SelfTest.Check.<id>`. */
export type Checks = Record<string, Check>;
