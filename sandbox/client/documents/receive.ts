// Every client's half of a write: change the local copy, prepare it again, then run `_on*` methods and hooks.
import { kindOf } from "../../common/kinds.ts";
import type { Write } from "../../common/protocol.ts";
import { applyChange, type Data } from "../../common/utils.ts";
import { applyWithin } from "../../common/writes.ts";
import { isV14, toOperators } from "../data/operators.ts";
import { game } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import { type DocumentCollection, worldCollection } from "./collections.ts";
import type { ClientDocument } from "./document.ts";
import type { TokenDocument } from "./token.ts";
import { childOf } from "./uuid.ts";

/** Undefined for a token's actor, which belongs to no collection. */
export function collectionAt(
  documentName: string,
  parent: ClientDocument | null,
  pack: string | null,
): DocumentCollection | undefined {
  if (parent) return parent.collections[kindOf(documentName).collection];
  if (!pack) return worldCollection(documentName);
  return documentName === "Folder" ? game.packs.get(pack)?.folders : game.packs.get(pack);
}

/** The documents that hold the written ones, or null if they are in a pack and not loaded. */
function holdersOf({ parents, pack }: Write): ClientDocument[] | null {
  const holders: ClientDocument[] = [];
  for (const { documentName, id } of parents) {
    const parent = holders.at(-1);
    const holder = parent
      ? childOf(parent, documentName, id)
      : collectionAt(documentName, null, pack)?.get(id, { invalid: true });
    if (!holder) return null;
    holders.push(holder);
  }
  return holders;
}

function applyToCollection(collection: DocumentCollection, { action, entries }: Write): void {
  for (const entry of entries) {
    const document = collection.get(entry._id);
    const invalid = collection._invalid.get(entry._id);
    if (action === "create") collection._admit(entry);
    else if (action === "delete") for (const map of [collection, collection._invalid]) map.delete(entry._id);
    else if (invalid) collection._admit(applyChange(invalid, entry) as typeof invalid);
    else if (document) {
      applyChange(document._source, entry);
      document._initialize();
    }
  }
}

const isToken = (document?: ClientDocument): document is TokenDocument => document?.documentName === "Token";

/** A write within a scene prepares again only what it touches. */
function applyToEmbedded(root: ClientDocument, child: ClientDocument | undefined, write: Write): void {
  applyWithin(root._source, write.parents.slice(1), write, (id) => game.actors.get(id)?._source);
  if (root.documentName !== "Scene") root._initialize();
  else if (isToken(child)) child._rebuildActor();
  else if (child) child._initialize();
  else
    root
      .getEmbeddedCollection(write.documentName)
      ._sync({ stored: true }, new Set(write.entries.map(({ _id }) => _id)));
}

function guarded(location: string, callback: () => void): void {
  try {
    callback();
  } catch (error) {
    Hooks.onError(location, error);
  }
}

/** On V14, replacing an actor's data leaves its synthetic actors as they were (#14394). */
const reachesTokens = ({ entries }: Write) => !isV14() || !entries.some((entry) => "==system" in entry);

const VERBS = { create: "Create", update: "Update", delete: "Delete" } as const;

export function receive(write: Write): ClientDocument[] {
  const { action, documentName, pack, userId } = write;
  const holders = holdersOf(write);
  if (!holders) return [];
  const [root, child] = holders;
  const parent = holders.at(-1) ?? null;
  const collection = collectionAt(documentName, parent, pack);
  const find = () =>
    write.entries.map(({ _id }) => (parent ? childOf(parent, documentName, _id) : collection?.get(_id)));

  let found = action === "delete" ? find() : [];
  if (root) applyToEmbedded(root, child, write);
  else if (collection) applyToCollection(collection, write);
  if (pack && !root && documentName !== "Folder") game.packs.get(pack)?._reindex(write);
  if (action !== "delete") found = find();
  const documents = found.filter((document) => document !== undefined);
  if (!pack && (root?.documentName ?? documentName) === "Actor" && reachesTokens(write)) {
    const changed = new Set(root ? [root.id] : write.entries.map(({ _id }) => _id));
    for (const scene of game.scenes)
      for (const each of scene.tokens) if (changed.has(each.actorId ?? "")) each._onBaseActorChange();
  }

  if (isToken(child)) child._tellRelated();

  const options: Data = { ...write.options, parent, pack };
  const data = write.entries.map((entry) => (action === "update" ? toOperators(entry) : entry));
  for (const [index, document] of found.entries()) {
    const entry = data[index];
    if (!document || !entry) continue;
    guarded(`${documentName}#_on${VERBS[action]}`, () => {
      if (action === "delete") document._onDelete(options, userId);
      else document[`_on${VERBS[action]}`](entry, options, userId);
    });
    Hooks.callAll(`${action}${documentName}`, document, ...(action === "update" ? [entry] : []), options, userId);
  }
  const details = action === "delete" ? write.entries.map(({ _id }) => _id) : data;
  // A token's actor is not embedded in it, so events stop at the actor.
  const told = holders.slice(
    Math.max(
      0,
      holders.findIndex((holder) => holder.documentName === "Actor"),
    ),
  );
  for (const holder of parent && collection ? told.toReversed() : []) {
    const method = `_on${VERBS[action]}DescendantDocuments` as const;
    guarded(`${holder.documentName}#${method}`, () => {
      holder[method](parent ?? holder, kindOf(documentName).collection, documents, details, options, userId);
    });
  }
  if (!parent && options.render !== false) {
    (pack ? game.packs.get(pack) : worldCollection(documentName))?.render(false, {
      renderContext: `${action}${documentName}`,
      renderData: details,
    });
  }
  if (pack && !parent) Hooks.callAll("updateCompendium", game.packs.get(pack), documents, options, userId);
  return documents;
}
