// Hostile mode. Foundry's signatures do not say when it calls an override, so this calls every getter and read-only
// method of the system's document classes at every stage of construction and preparation. None may throw.
// To turn it on, run `localStorage.hostile = true` and reload.
import { messageOf } from "../../common/utils.ts";
import { TypeDataModel } from "../data/model.ts";
import { fault } from "../strict.ts";
import { lifecycle } from "./database.ts";
import type { ClientDocument } from "./document.ts";

/** What writes, or is itself a stage. Any other method is taken to be read-only, and is refused if it does write. */
const ACTIVE =
  /^(?:_(?:pre|on)[A-Z]|_?(?:prepare|initialize|configure|manage)|(?:create|update|delete|toggle|modify|apply|clear|start|end|roll)(?:[A-Z]|$)|(?:next|previous)(?:Turn|Round)$|(?:constructor|reset|activate|move|render|setFlag|unsetFlag|setInitiative)$)/;

const STRANGER = { id: "stranger", isGM: false };

const ARGUMENTS: Record<string, () => unknown[]> = {
  _canChangeRound: () => [STRANGER],
  _canChangeTurn: () => [STRANGER],
  canUserModify: () => [STRANGER, "update"],
  testUserPermission: () => [STRANGER, "OWNER"],
};

/** Each call that has been made, as "place type member stage". */
const probes = localStorage.getItem("hostile") ? new Set<string>() : undefined;
if (probes) Object.assign(globalThis, { hostileProbes: probes });

let probing = false;

const isCore = ({ constructor }: object) => constructor === TypeDataModel || Object.hasOwn(constructor, "documentName");

/** The prototype that Foundry provides, and the names of the members that the system's classes put over it. */
function layersOf(target: object): { core: object; names: Set<string> } {
  const names = new Set<string>();
  let core = Object.getPrototypeOf(target) as object;
  for (; !isCore(core); core = Object.getPrototypeOf(core) as object)
    for (const name of Object.getOwnPropertyNames(core)) names.add(name);
  return { core, names };
}

/** Reads a getter or calls a method, as `layer` defines it. */
function use(layer: object, name: string, target: object): unknown {
  const member: unknown = Reflect.get(layer, name, target);
  return typeof member === "function" ? Reflect.apply(member, target, ARGUMENTS[name]?.() ?? []) : member;
}

/** Gives what the call threw or rejected with, if anything. */
async function failureOf(call: () => unknown): Promise<unknown> {
  try {
    await call();
    return undefined;
  } catch (error) {
    return error;
  }
}

function placeOf({ pack, parent, _source }: ClientDocument): string {
  if (pack) return "compendium";
  if (parent) return parent.documentName === "Token" ? "synthetic" : placeOf(parent);
  return _source._id ? "world" : "unsaved";
}

function probeMembers(target: object, label: string, stage: string): void {
  const { core, names } = layersOf(target);
  for (const name of names) {
    if (!(name in core) || ACTIVE.test(name)) continue;
    probes?.add(`${label} ${name} ${stage}`);
    // Where Foundry's own member would fail, Foundry cannot be calling ours.
    const attempts = [core, target].map((layer) => failureOf(() => use(layer, name, target)));
    void Promise.all(attempts).then(([theirs, ours]) => {
      if (ours && !theirs) fault(`${name} of a ${label} document throws at the stage "${stage}": ${messageOf(ours)}`);
    });
  }
}

/** Tries a document and its data model, and those that hold it, since they are then part-way through a stage. */
export function probe(document: ClientDocument, stage: string): void {
  if (!probes || probing) return;
  probing = true;
  lifecycle.preparing++;
  for (let one: ClientDocument | null = document; one; one = one.parent) {
    const label = `${placeOf(one)} ${one.documentName}.${(one._source.type as string | undefined) ?? "base"}`;
    for (const target of [one, ...(one.system instanceof TypeDataModel ? [one.system] : [])])
      probeMembers(target, label, one === document ? stage : "embedded");
  }
  lifecycle.preparing--;
  probing = false;
}
