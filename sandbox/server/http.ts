import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import openBrowser from "open";
import { WebSocketServer } from "ws";
import type { Events } from "../common/protocol.ts";
import { messageOf } from "../common/utils.ts";
import { bundleClient } from "./bundle.ts";
import { findFile, type ServedFile } from "./files.ts";
import { Host } from "./host.ts";
import { readSystem } from "./packs.ts";
import type { WorldData } from "./world.ts";

export interface ServeOptions {
  systemDir: string;
  /** 0 takes any free port. */
  port?: number;
  generation?: 13 | 14;
  /** A folder, or data to start from. Without it the table is a demonstration, kept in memory. */
  world?: string | WorldData | undefined;
  /** A route prefix, such as "foundry". */
  prefix?: string;
  open?: boolean;
  /** The client, if it is already bundled. */
  client?: string;
}

export interface Server {
  url: string;
  host: Host;
  /** Sends every open page a socket message from the server itself. */
  announce: (channel: string, message: unknown) => void;
  close(): Promise<void>;
}

const ADDRESS = "127.0.0.1";

/** Another site can reach a local port from the user's browser, directly or by pointing its own name here. */
function isOwn({ headers: { host = "", origin }, socket }: IncomingMessage): boolean {
  const own = [ADDRESS, "localhost"].map((name) => new URL(`http://${name}:${String(socket.localPort)}`).host);
  return own.includes(host) && (origin === undefined || origin === `http://${host}`);
}

function respond(response: ServerResponse, status: number, { type, body }: ServedFile): void {
  const guards = {
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "SAMEORIGIN",
    "Cross-Origin-Resource-Policy": "same-origin",
  };
  response.writeHead(status, { "Content-Type": type, "Cache-Control": "no-cache", ...guards }).end(body);
}

export async function serve({
  systemDir,
  port = 0,
  generation = 14,
  world,
  prefix = "",
  open = false,
  client,
}: ServeOptions): Promise<Server> {
  const [system, script] = await Promise.all([readSystem(systemDir), client ?? bundleClient()]);
  const root = `/${prefix}/`.replace(/\/+/g, "/");

  const server = createServer((request, response) => {
    const refuse = (status: number, body: string) => {
      respond(response, status, { type: "text/plain", body });
    };
    try {
      const path = decodeURIComponent(request.url?.split("?")[0] ?? "");
      if (!isOwn(request)) refuse(403, "The sandbox answers only its own address.");
      else if (path === `${root}sandbox.js`)
        respond(response, 200, { type: "text/javascript; charset=utf-8", body: script });
      else {
        const file = path.startsWith(root) ? findFile(system, path.slice(root.length)) : undefined;
        if (file) respond(response, 200, file);
        else refuse(404, "There is no such file.");
      }
    } catch (error) {
      refuse(400, messageOf(error));
    }
  });
  await once(server.listen(port, ADDRESS), "listening").catch((cause: unknown) => {
    const busy = (cause as NodeJS.ErrnoException).code === "EADDRINUSE";
    throw new Error(
      `Port ${port} ${busy ? "is in use" : `cannot be used (${messageOf(cause)})`}. Set PORT to another.`,
      { cause },
    );
  });

  // The world is opened only now, so that starting twice by mistake cannot disturb the first server's file.
  let host: Host;
  try {
    host = new Host({ system, generation, world, demo: world === undefined });
  } catch (error) {
    server.close();
    throw error;
  }
  const sockets = new WebSocketServer({
    server,
    path: `${root}socket`,
    verifyClient: ({ req }: { req: IncomingMessage }) => isOwn(req),
  });
  sockets.on("connection", (socket) => {
    const connection = host.connect((text) => {
      socket.send(text);
    });
    socket.on("message", (data: Buffer) => {
      connection.receive(data.toString());
    });
    socket.on("close", () => {
      connection.close();
    });
    socket.on("error", () => {
      socket.terminate();
    });
  });

  const url = `http://${ADDRESS}:${(server.address() as AddressInfo).port}${root}`;
  if (open)
    await openBrowser(url).catch(() => {
      console.warn("No browser could be opened.");
    });
  const close = async () => {
    for (const socket of sockets.clients) socket.terminate();
    server.close().closeAllConnections();
    await once(server, "close");
  };
  const announce = (channel: string, message: unknown) => {
    const data: Events["emit"] = { channel, args: [message], senderId: "" };
    for (const socket of sockets.clients) socket.send(JSON.stringify({ event: "emit", data }));
  };
  return { url, host, announce, close };
}
