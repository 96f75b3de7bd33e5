import { kindOf } from "../common/kinds.ts";
import { can, isGM, type Member } from "../common/permissions.ts";
import {
  type ClientMessage,
  CORE_BUILDS,
  type Events,
  type PackContents,
  type PackListing,
  type Requests,
  type ServerMessage,
  type Source,
  type Write,
} from "../common/protocol.ts";
import { messageOf } from "../common/utils.ts";
import { indexEntry } from "../common/writes.ts";
import { Admission } from "./admission.ts";
import type { SystemPackage } from "./packs.ts";
import { userIdOf, USERS, World, type WorldData } from "./world.ts";

export interface HostOptions {
  system: SystemPackage;
  generation: 13 | 14;
  world?: string | WorldData | undefined;
  /** Asks the first GM who joins to set up the demonstration. */
  demo?: boolean;
  onWrite?: (write: Write) => void;
}

interface Tab {
  userId?: string;
  send(message: ServerMessage): void;
}

interface Query {
  tab: Tab;
  finish(answer: { result?: unknown; error?: string }): void;
}

type Handlers = {
  [Type in keyof Requests]: (request: Parameters<Requests[Type]>[0], tab: Tab) => ReturnType<Requests[Type]>;
};

/** The game server, apart from how its clients reach it. */
export class Host {
  readonly world: World;
  readonly #options: HostOptions;
  readonly #admission: Admission;
  readonly #tabs = new Set<Tab>();
  readonly #queries = new Map<number, Query>();
  #lastQueryId = 0;
  #demoDue: boolean;

  constructor(options: HostOptions) {
    this.#options = options;
    this.#demoDue = options.demo ?? false;
    this.world = new World(options.system, options.world);
    this.#admission = new Admission(
      this.world,
      options.system.manifest,
      `${options.generation}.${CORE_BUILDS[options.generation]}`,
    );
  }

  connect(send: (text: string) => void): { receive(text: string): void; close(): void } {
    const tab: Tab = {
      send: (message) => {
        send(JSON.stringify(message));
      },
    };
    return {
      receive: (text) => {
        this.#receive(tab, text);
      },
      close: () => {
        this.#leave(tab);
      },
    };
  }

  /** Replies in the same turn as the change is made, so that every client sees writes in one order. */
  #receive(tab: Tab, text: string): void {
    let id = 0;
    const refuse = (error: unknown) => {
      tab.send({ id, error: messageOf(error) });
    };
    try {
      const message = JSON.parse(text) as ClientMessage;
      id = message.id;
      if (!Object.hasOwn(this.#handlers, message.type)) throw new Error(`There is no request "${message.type}".`);
      if (message.type !== "join") this.#user(tab);
      const result = this.#handlers[message.type](message.request as never, tab);
      if (result instanceof Promise)
        result.then((answer: unknown) => {
          tab.send({ id, result: answer });
        }, refuse);
      else tab.send({ id, result });
    } catch (error) {
      refuse(error);
    }
  }

  #leave(tab: Tab): void {
    if (!this.#tabs.delete(tab) || !tab.userId) return;
    for (const query of this.#queries.values())
      if (query.tab === tab) query.finish({ error: "The queried user disconnected." });
    if (!this.#tabOf(tab.userId)) this.#broadcast(tab, "presence", { userId: tab.userId, active: false });
  }

  #tabOf(userId: string): Tab | undefined {
    return [...this.#tabs].find((tab) => tab.userId === userId);
  }

  #user({ userId = "" }: Tab): Member & Source {
    const user = this.world.table("User").get(userId);
    if (!user) throw new Error("This client has not joined the game.");
    return user as Member & Source;
  }

  #broadcast<Name extends keyof Events>(sender: Tab, event: Name, data: Events[Name], recipients?: string[]): void {
    for (const tab of this.#tabs) {
      if (tab !== sender && (recipients?.includes(tab.userId ?? "") ?? true)) tab.send({ event, data });
    }
  }

  #pack(id: string): PackListing {
    const metadata = this.world.packs.get(id);
    if (!metadata) throw new Error(`The compendium "${id}" does not exist.`);
    return metadata;
  }

  #contents(metadata: PackListing): PackContents {
    const documents = [...this.world.table(metadata.type, metadata.id).values()];
    const index = documents.map((source) => indexEntry(source, kindOf(metadata.type).index ?? []));
    return { metadata, index, folders: [...this.world.table("Folder", metadata.id).values()] };
  }

  readonly #handlers: Handlers = {
    join: ({ user }, tab) => {
      if (!Object.hasOwn(USERS, user))
        throw new Error(`There is no user "${user}". Choose one of ${Object.keys(USERS).join(", ")}.`);
      const userId = userIdOf(user);
      if (!this.#tabOf(userId)) this.#broadcast(tab, "presence", { userId, active: true });
      this.#tabs.add(Object.assign(tab, { userId }));
      const runDemo = this.#demoDue && isGM(this.#user(tab));
      if (runDemo) this.#demoDue = false;
      return {
        userId,
        runDemo,
        generation: this.#options.generation,
        manifest: this.#options.system.manifest,
        world: this.world.data(),
        packs: [...this.world.packs.values()].map((metadata) => this.#contents(metadata)),
        activeUsers: [...this.#tabs].flatMap((other) => other.userId ?? []),
      };
    },

    write: (request, tab) => {
      const writes = request.writes.map((write) => this.#admission.admit(write, this.#user(tab)));
      this.world.commit({ writes });
      for (const write of writes) this.#options.onWrite?.(write);
      this.#broadcast(tab, "write", writes);
      return writes;
    },

    readPack: ({ pack, ids, fields }) => {
      const table = this.world.table(this.#pack(pack).type, pack);
      const documents = ids?.flatMap((id) => table.get(id) ?? []) ?? [...table.values()];
      return fields ? documents.map((source) => indexEntry(source, fields)) : documents;
    },

    createPack: ({ metadata }, tab) => {
      const addPack: PackListing = {
        ...metadata,
        id: `world.${metadata.name}`,
        packageType: "world",
        packageName: "world",
      };
      if (!isGM(this.#user(tab))) throw new Error("Only a GM may create a compendium.");
      if (!/^[\w-]+$/.test(metadata.name)) throw new Error(`"${metadata.name}" is not a valid compendium name.`);
      if (!kindOf(metadata.type).index) throw new Error(`A compendium cannot hold ${metadata.type} documents.`);
      if (this.world.packs.has(addPack.id)) throw new Error(`The compendium "${addPack.id}" already exists.`);
      this.world.commit({ addPack });
      this.#broadcast(tab, "createPack", this.#contents(addPack));
      return this.#contents(addPack);
    },

    deletePack: ({ pack }, tab) => {
      if (!isGM(this.#user(tab)) || this.#pack(pack).packageType !== "world") {
        throw new Error("Only a GM may delete a compendium, and only one that belongs to the world.");
      }
      this.world.commit({ dropPack: pack });
      this.#broadcast(tab, "deletePack", pack);
      return null;
    },

    time: () => Date.now(),

    emit: ({ channel, args, recipients }, tab) => {
      const { id, socket } = this.#options.system.manifest;
      if (channel === "userActivity" || (socket && channel === `system.${id}`))
        this.#broadcast(tab, "emit", { channel, args, senderId: this.#user(tab)._id }, recipients);
      return null;
    },

    query: ({ userId, ...query }, asker) => {
      const tab = this.#tabOf(userId);
      if (!can(this.#user(asker), "QUERY_USER")) throw new Error("You lack permission to query users.");
      if (!tab) throw new Error(`User [${userId}] is not active.`);
      const queryId = ++this.#lastQueryId;
      return new Promise((resolve, reject) => {
        const finish: Query["finish"] = ({ result, error }) => {
          clearTimeout(timer);
          this.#queries.delete(queryId);
          if (error === undefined) resolve(result);
          else reject(new Error(error));
        };
        const timer = query.timeout ? setTimeout(finish, query.timeout, { error: "The query timed out." }) : undefined;
        this.#queries.set(queryId, { tab, finish });
        tab.send({ event: "query", data: { queryId, ...query } });
      });
    },

    answer: ({ queryId, ...answer }, tab) => {
      const query = this.#queries.get(queryId);
      if (query?.tab === tab) query.finish(answer);
      return null;
    },
  };
}
