// What the server and its clients say to each other, always as JSON.
//
// Over HTTP, relative to the page: sandbox.js (the client), systems/<id>/ (the built system), fontawesome/css/all.min.css,
// icons/svg/<name>.svg, and the files of sandbox/page/, whose lang/en.json holds core's strings.
import type { Data } from "./objects.ts";

export type Source = Data & { _id: string };

export interface PackMetadata {
  name: string;
  label: string;
  type: string;
  path?: string;
  ownership?: Record<string, string>;
  flags?: Data;
}

export interface PackListing extends PackMetadata {
  id: string;
  packageType: "system" | "world";
  packageName: string;
}

export interface Manifest {
  id: string;
  title: string;
  version: string;
  esmodules?: string[];
  styles?: (string | { src: string; layer?: string })[];
  languages?: { lang: string; path: string }[];
  documentTypes?: Record<string, Record<string, { htmlFields?: string[]; gmOnlyFields?: string[] }>>;
  packs?: PackMetadata[];
  packFolders?: Data[];
  socket?: boolean;
  initiative?: string;
  grid?: { type?: number; distance?: number; units?: string; diagonals?: number };
  primaryTokenAttribute?: string;
  secondaryTokenAttribute?: string;
}

export interface Step {
  documentName: string;
  id: string;
}

export interface Write {
  action: "create" | "update" | "delete";
  documentName: string;
  /** The documents that hold the written ones, outermost first. */
  parents: Step[];
  pack: string | null;
  /** Whole documents, changes, or for a deletion only ids. */
  entries: Source[];
  options: Data;
  userId: string;
}

export interface PackContents {
  metadata: PackListing;
  index: Source[];
  folders: Source[];
}

export interface Welcome {
  userId: string;
  generation: 13 | 14;
  manifest: Manifest;
  world: Record<string, Source[]>;
  packs: PackContents[];
  activeUsers: string[];
  runDemo: boolean;
}

export interface Requests {
  join: (request: { user: string }) => Welcome;
  write: (request: { writes: Write[] }) => Write[];
  readPack: (request: { pack: string; ids?: string[]; fields?: string[] }) => Source[];
  createPack: (request: { metadata: PackMetadata }) => PackContents;
  deletePack: (request: { pack: string }) => null;
  time: (request: object) => number;
  emit: (request: { channel: string; args: unknown[]; recipients?: string[] }) => null;
  query: (request: { userId: string; name: string; data: unknown; timeout?: number }) => unknown;
  answer: (request: { queryId: number; result?: unknown; error?: string }) => null;
}

export interface Events {
  write: Write[];
  presence: { userId: string; active: boolean };
  emit: { channel: string; args: unknown[]; senderId: string };
  query: { queryId: number; name: string; data: unknown; timeout?: number };
  createPack: PackContents;
  deletePack: string;
}

export interface ClientMessage {
  id: number;
  type: keyof Requests;
  request: unknown;
}

export type ServerMessage = { id: number; result?: unknown; error?: string } | { event: keyof Events; data: unknown };

/** One client's line to the server: a WebSocket in a browser, a pair of queues in a test. */
export interface Transport {
  send(text: string): void;
  listen(receive: (text: string) => void): void;
}

/** The build of each generation that the sandbox stands in for. */
export const CORE_BUILDS = { 13: 347, 14: 366 } as const;
