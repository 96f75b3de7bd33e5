// Foundry's default permissions, over stored data. The server enforces them, and clients use them for `canUserModify`.
import { CONST, PERMISSION_ROLES } from "./constants.ts";
import { type Data, flattenObject } from "./objects.ts";
import type { PackMetadata, Write } from "./protocol.ts";

const { NONE, OWNER, INHERIT } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
const { ASSISTANT, GAMEMASTER } = CONST.USER_ROLES;

export interface Member {
  _id: string | null;
  role: number;
}

/** A document as the permission rules see it. */
export interface Subject {
  documentName: string;
  source: Data;
  parent: Subject | null;
  /** The actor of a token or combatant. */
  actor(): Subject | null;
}

export const isGM = (user: Member): boolean => user.role >= ASSISTANT;
export const can = (user: Member, permission: string): boolean =>
  user.role >= (PERMISSION_ROLES[permission] ?? GAMEMASTER);

export const levelNamed = (level: string | number): number =>
  typeof level === "number" ? level : ((CONST.DOCUMENT_OWNERSHIP_LEVELS as Record<string, number>)[level] ?? OWNER);

export function packLevel(
  user: Member,
  { ownership = { PLAYER: "OBSERVER", ASSISTANT: "OWNER" } }: PackMetadata,
): number {
  const roles: Record<string, number> = CONST.USER_ROLES;
  const held = Object.entries(ownership).filter(([role]) => user.role >= (roles[role] ?? Infinity));
  return Math.max(NONE, ...held.map(([, level]) => levelNamed(level)));
}

/** The level that the document's data gives, leaving aside that a GM may do anything. */
export function userLevel(user: Member, subject: Subject): number {
  const { documentName, source, parent } = subject;
  if (documentName === "User") return source._id === user._id ? OWNER : NONE;
  if (documentName === "Setting") return source.user === user._id ? OWNER : NONE;
  if (source.author === user._id) return OWNER;
  if (documentName === "Token" || documentName === "Combatant") {
    const actor = subject.actor();
    return actor ? userLevel(user, actor) : NONE;
  }
  const ownership = (source.ownership ?? {}) as Record<string, number>;
  const level = ownership[user._id ?? ""] ?? ownership.default ?? NONE;
  const inherits = parent && documentName !== "Actor" && (documentName !== "JournalEntryPage" || level === INHERIT);
  return inherits ? userLevel(user, parent) : level;
}

const CREATE_PERMISSIONS: Record<string, string> = {
  Actor: "ACTOR_CREATE",
  Item: "ITEM_CREATE",
  JournalEntry: "JOURNAL_CREATE",
  Macro: "MACRO_SCRIPT",
};

/** The only keys that a player may change. Where Foundry's list is unconfirmed, this is the shorter one. */
const PLAYER_KEYS: Record<string, string[]> = {
  Combat: ["round", "turn"],
  Combatant: ["initiative", "defeated", "flags"],
  User: ["avatar", "character", "color", "pronouns", "hotbar", "flags"],
};

/** A player may open or close a door that is not locked, and do nothing else to a wall. */
const usesDoor = ({ door, ds }: Data, { _id, ds: wanted, ...others }: Data) =>
  door === CONST.WALL_DOOR_TYPES.DOOR &&
  ![ds, wanted].includes(CONST.WALL_DOOR_STATES.LOCKED) &&
  Object.keys(others).length === 0;

export function mayWrite(user: Member, action: Write["action"], subject: Subject, change: Data = {}): boolean {
  const { documentName, source, parent } = subject;
  if (documentName === "User" && (action !== "update" || "role" in change)) return user.role === GAMEMASTER;
  if (isGM(user)) return true;
  if (documentName === "Wall") return action === "update" && usesDoor(source, change);
  const owns = userLevel(user, subject) === OWNER;
  if (action === "update") {
    const keys = Object.keys(change)
      .map((key) => key.replace(/^[-=]=/, ""))
      .filter((key) => key !== "_id");
    const allowed = PLAYER_KEYS[documentName];
    if (allowed && !keys.every((key) => allowed.includes(key))) return false;
    if (keys.includes("author") || keys.includes("ownership")) return false;
    return owns || documentName === "Combat";
  }
  if (documentName === "Token") return can(user, action === "create" ? "TOKEN_CREATE" : "TOKEN_DELETE");
  if (action === "delete") return owns && (documentName !== "Actor" || can(user, "ACTOR_CREATE"));
  if (documentName === "ChatMessage") return source.author === user._id;
  if (parent || documentName === "Setting") return owns;
  return can(user, CREATE_PERMISSIONS[documentName] ?? "");
}

/** Whether a change reaches one of the paths under `system` that the manifest keeps for GMs. */
export function touchesAny(change: Data, paths: string[]): boolean {
  const changed = Object.keys(flattenObject(change)).map((path) => `${path.replaceAll(/[-=]=/g, "")}.`);
  return paths.some((path) => changed.some((key) => key.startsWith(`system.${path}.`)));
}
