import { CONST } from "../common/constants.ts";
import { kindOf } from "../common/kinds.ts";
import { isGM, mayWrite, type Member, packLevel, type Subject, touchesAny } from "../common/permissions.ts";
import type { Manifest, Source, Step, Write } from "../common/protocol.ts";
import { type Data, getProperty, isArray, isPlainObject, isValidId, randomID } from "../common/utils.ts";
import { childIn, syntheticSource } from "../common/writes.ts";
import { sanitise } from "./sanitise.ts";
import type { World } from "./world.ts";

const { OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;

/** Decides whether a write may happen, and completes it with what only the server may set. */
export class Admission {
  readonly #world: World;
  readonly #manifest: Manifest;
  readonly #coreVersion: string;

  constructor(world: World, manifest: Manifest, coreVersion: string) {
    this.#world = world;
    this.#manifest = manifest;
    this.#coreVersion = coreVersion;
  }

  admit(request: Write, user: Member & Source): Write {
    const write = { ...request, userId: user._id };
    const { action, documentName, pack } = write;
    const parent = write.parents.reduce<Subject | null>((holder, step) => this.#need(holder, step, pack), null);
    const seen = new Set<string>();
    for (const entry of write.entries) {
      if (action === "create") this.#identify(entry, write, parent, seen);
      const subject =
        action === "create"
          ? this.#subject(documentName, entry, parent)
          : this.#need(parent, { documentName, id: entry._id }, pack);
      if (!this.#permits(user, write, subject, entry)) {
        throw new Error(`User ${String(user.name)} lacks permission to ${action} ${documentName} [${entry._id}]`);
      }
      if (action === "delete") continue;
      if (action === "create" && !parent && isPlainObject(entry.ownership)) entry.ownership[user._id] ??= OWNER;
      this.#complete(documentName, entry, subject.source, write);
    }
    return write;
  }

  #identify(entry: Source, { documentName, options, pack }: Write, parent: Subject | null, seen: Set<string>): void {
    if (!options.keepId || !entry._id) entry._id = randomID();
    if (!isValidId(entry._id)) throw new Error(`"${String(entry._id)}" is not a valid id.`);
    if (seen.has(entry._id) || this.#find(parent, { documentName, id: entry._id }, pack)) {
      throw new Error(`The _id [${entry._id}] already exists within the ${documentName} collection.`);
    }
    seen.add(entry._id);
  }

  #permits(user: Member, { action, pack }: Write, subject: Subject, entry: Data): boolean {
    if (pack) {
      const metadata = this.#world.packs.get(pack);
      return metadata !== undefined && packLevel(user, metadata) === OWNER;
    }
    const { gmOnlyFields = [] } = this.#subType(subject.documentName, subject.source);
    // V14 also refuses a new document that merely holds such a field (foundryvtt/foundryvtt#14252).
    const guarded = action === "update" || (action === "create" && parseInt(this.#coreVersion) >= 14);
    if (guarded && !isGM(user) && touchesAny(entry, gmOnlyFields)) return false;
    return mayWrite(user, action, subject, entry);
  }

  #subType(documentName: string, { type }: Data) {
    return this.#manifest.documentTypes?.[documentName]?.[String(type)] ?? {};
  }

  /** Sanitises and stamps `entry`, which is a change to `current` or, when they are the same, a whole document. */
  #complete(documentName: string, entry: Data, current: Data, write: Write): void {
    const { html = [], embedded = [] } = kindOf(documentName);
    const { htmlFields = [] } = this.#subType(documentName, "type" in entry ? entry : current);
    for (const path of [...html, ...htmlFields.map((field) => `system.${field}`)]) sanitise(entry, path.split("."));
    for (const name of embedded) {
      const children = entry[kindOf(name).collection];
      for (const child of isArray(children) ? (children as Data[]) : []) this.#complete(name, child, child, write);
    }
    if (kindOf(documentName).unstamped) return;
    const now = Date.now();
    const given = (key: string) => getProperty(entry, `_stats.${key}`);
    const stats = {
      compendiumSource: given("compendiumSource"),
      duplicateSource: given("duplicateSource"),
      coreVersion: this.#coreVersion,
      systemId: this.#manifest.id,
      systemVersion: this.#manifest.version,
      createdTime: entry === current ? now : undefined,
      modifiedTime: now,
      lastModifiedBy: write.userId,
    };
    delete entry["==_stats"];
    delete entry["-=_stats"];
    entry._stats = Object.fromEntries(Object.entries(stats).filter(([, value]) => value !== undefined));
  }

  #subject(documentName: string, source: Data, parent: Subject | null): Subject {
    const subject: Subject = { documentName, source, parent, actor: () => this.#actorOf(subject) };
    return subject;
  }

  #actorOf(subject: Subject): Subject | null {
    const { source, documentName } = subject;
    if (documentName === "Combatant") {
      const scene = this.#find(null, { documentName: "Scene", id: source.sceneId as string });
      const token = scene && this.#find(scene, { documentName: "Token", id: source.tokenId as string });
      if (token) return token.actor();
    }
    const base = this.#find(null, { documentName: "Actor", id: source.actorId as string });
    if (!base || documentName !== "Token" || source.actorLink) return base;
    return this.#subject("Actor", syntheticSource(base.source, source), subject);
  }

  #find(parent: Subject | null, step: Step, pack: string | null = null): Subject | null {
    if (parent && step.documentName === "Actor") return parent.source.actorLink ? null : parent.actor();
    const source = parent ? childIn(parent.source, step) : this.#world.table(step.documentName, pack).get(step.id);
    return source ? this.#subject(step.documentName, source, parent) : null;
  }

  #need(parent: Subject | null, step: Step, pack: string | null): Subject {
    const subject = this.#find(parent, step, pack);
    if (!subject) throw new Error(`${step.documentName} "${step.id}" does not exist!`);
    return subject;
  }
}
