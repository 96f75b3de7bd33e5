import { KINDS, kindOf, PRIMARY_KINDS } from "../common/kinds.ts";
import { CORE_BUILDS, type Events, type Welcome } from "../common/protocol.ts";
import { Collection, type Data } from "../common/utils.ts";
import { fillConfig } from "./config.ts";
import { isV14 } from "./data/operators.ts";
import { setUpDemo } from "./demo.ts";
import { Actors, CombatEncounters, Items, Scenes, Users, WorldCollection } from "./documents/collections.ts";
import { CompendiumCollection, CompendiumPacks, renderPackDirectory } from "./documents/compendium.ts";
import { lifecycle } from "./documents/database.ts";
import { receive } from "./documents/receive.ts";
import { configOf } from "./documents/schema.ts";
import { answerQuery } from "./documents/user.ts";
import { game } from "./globals.ts";
import { Hooks } from "./hooks.ts";
import { Localization } from "./i18n.ts";
import { ClientKeybindings, KeyboardManager } from "./keyboard.ts";
import { publishNamespace } from "./namespace.ts";
import { extendPrimitives } from "./primitives.ts";
import { ClientSettings } from "./settings.ts";
import { ask, connect, type Environment, GameSocket, releaseEvents } from "./socket.ts";
import { strict } from "./strict.ts";
import { GameTime } from "./time.ts";
import { installApplications, startInterface } from "./ui/index.ts";

const COLLECTION_CLASSES: Record<string, new (documentName: string) => WorldCollection> = {
  Actor: Actors,
  Item: Items,
  User: Users,
  Scene: Scenes,
  Combat: CombatEncounters,
};

function onPresence({ userId, active }: Events["presence"]): void {
  const user = game.users.get(userId);
  if (user) Hooks.callAll("userConnected", Object.assign(user, { active }), active);
}

function createGame({ generation, manifest, userId }: Welcome): void {
  const typed = Object.entries(KINDS).filter(([, { coreTypes }]) => coreTypes);
  Object.assign(game, {
    ready: false,
    user: null,
    userId,
    release: strict({ generation, build: CORE_BUILDS[generation] }, "game.release"),
    version: `${generation}.${CORE_BUILDS[generation]}`,
    system: manifest,
    world: strict({ id: "sandbox", title: "Sandbox" }, "game.world"),
    modules: new Collection(),
    documentTypes: Object.fromEntries(
      typed.map(([name, { coreTypes = [] }]) => [
        name,
        [...coreTypes, ...Object.keys(manifest.documentTypes?.[name] ?? {})],
      ]),
    ),
    i18n: new Localization(),
    settings: new ClientSettings(),
    keybindings: new ClientKeybindings(),
    keyboard: new KeyboardManager(),
    socket: new GameSocket(),
    clipboard: strict({ copyPlainText: (text: string) => navigator.clipboard.writeText(text) }, "game.clipboard"),
  });
  game.time = new GameTime();
  Object.defineProperty(game, "combat", { get: () => (lifecycle.documentsReady ? game.combats.viewed : null) });
  game.settings.register("core", "rollMode", { type: String, default: "publicroll" });
  if (isV14()) game.settings.register("core", "messageMode", { type: String, default: "public" });
  game.settings.register("core", "compendiumConfiguration", {
    scope: "world",
    default: {},
    onChange: renderPackDirectory,
  });
}

async function fetchStrings(path: string): Promise<Data> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`The language file ${path} is missing.`);
  return (await response.json()) as Data;
}

/** As in Foundry, a system's styles go in a cascade layer above core's. */
function addStyles(base: string): void {
  const imports = (game.system.styles ?? []).map((style) => {
    const { src, layer = "system" } = typeof style === "string" ? { src: style } : style;
    return `@import url("${base}${src}") layer(${layer});`;
  });
  document.head.append(Object.assign(document.createElement("style"), { textContent: imports.join("\n") }));
}

function localizeModels(): void {
  for (const [name, types] of Object.entries(game.documentTypes)) {
    const { dataModels, typeLabels } = configOf(name);
    for (const model of Object.values(dataModels)) Localization.localizeDataModel(model);
    for (const type of types) typeLabels[type] ??= `TYPES.${name}.${type}`;
  }
}

function loadDocuments({ world, packs, activeUsers }: Welcome): void {
  game.collections = new Collection();
  game.packs = new CompendiumPacks();
  for (const name of PRIMARY_KINDS.filter((kind) => kind !== "Setting")) {
    const collection = new (COLLECTION_CLASSES[name] ?? WorldCollection)(name);
    game.collections.set(name, collection);
    Reflect.set(game, kindOf(name).collection, collection);
  }
  for (const collection of game.collections)
    for (const source of world[collection.name] ?? []) collection._admit(source);
  for (const pack of packs) CompendiumCollection._register(pack);
  for (const user of game.users) {
    user.active = activeUsers.includes(user.id);
    if (user.isSelf) game.user = user;
  }
  lifecycle.documentsReady = true;
  for (const collection of game.collections) for (const document of collection) document._safePrepareData();
}

export async function boot(environment: Environment, user: string): Promise<void> {
  connect(environment, {
    write: (writes) => writes.map(receive),
    presence: onPresence,
    emit: (event) => {
      game.socket._receive(event);
    },
    query: (query) => void answerQuery(query),
    createPack: (contents) => CompendiumCollection._register(contents),
    deletePack: (id) => {
      CompendiumCollection._unregister(id);
    },
  });
  const welcome = await ask("join", { user });
  const { id, esmodules = [], languages = [] } = welcome.manifest;
  const base = `systems/${id}/`;

  extendPrimitives();
  createGame(welcome);
  fillConfig();
  publishNamespace();
  for (const source of welcome.world.settings ?? []) game.settings._stored._admit(source);
  installApplications();
  addStyles(base);
  const paths = ["lang/en.json", ...languages.filter(({ lang }) => lang === "en").map(({ path }) => base + path)];
  const strings = await Promise.all(paths.map(fetchStrings));
  for (const path of esmodules) await environment.importModule(new URL(base + path, document.baseURI).href);

  Hooks.callAll("init");
  for (const file of strings) game.i18n._add(file);
  localizeModels();
  Hooks.callAll("i18nInit");
  loadDocuments(welcome);
  game.packs.initializeTree();
  Hooks.callAll("setup");
  game.scenes._viewedId = game.scenes.active?.id ?? null;
  await startInterface();
  game.ready = true;
  Hooks.callAll("ready");
  releaseEvents();
  if (welcome.runDemo) await setUpDemo();
}
