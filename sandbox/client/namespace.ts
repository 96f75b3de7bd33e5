// Publishes the sandbox under Foundry's names, leaving out what the chosen generation lacks.
import { CONST } from "../common/constants.ts";
import * as common from "../common/utils.ts";
import { DataModelValidationError, DataModelValidationFailure } from "./data/field.ts";
import * as fields from "./data/fields.ts";
import { DataModel, TypeDataModel } from "./data/model.ts";
import { deprecated, ForcedDeletion, ForcedReplacement, fromOperators, isV14 } from "./data/operators.ts";
import { FunctionTerm, ParentheticalTerm, Roll } from "./dice/roll.ts";
import * as terms from "./dice/terms.ts";
import { ActiveEffectTypeDataModel } from "./documents/active-effect.ts";
import { RegionBehaviorType, TerrainData } from "./documents/behavior-types.ts";
import { applyMode } from "./documents/chat-message.ts";
import * as collections from "./documents/collections.ts";
import { CompendiumCollection } from "./documents/compendium.ts";
import { modifyBatch } from "./documents/database.ts";
import { ClientDocument } from "./documents/document.ts";
import * as documents from "./documents/index.ts";
import { configOf } from "./documents/schema.ts";
import { lineSegmentIntersects } from "./documents/shapes.ts";
import { PrototypeToken } from "./documents/token.ts";
import { fromUuid, fromUuidSync, parseUuid } from "./documents/uuid.ts";
import { CONFIG, foundry, game, ui } from "./globals.ts";
import { Hooks } from "./hooks.ts";
import { Localization } from "./i18n.ts";
import { KeyboardManager } from "./keyboard.ts";
import { strict } from "./strict.ts";

function saveDataToFile(data: BlobPart, type: string, filename: string): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(document.createElement("a"), { href, download: filename }).dispatchEvent(new MouseEvent("click"));
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, 1000);
}

function mergeObject(
  original: object,
  other: object = {},
  options: common.MergeOptions & { applyOperators?: boolean } = {},
): object {
  if (options.performDeletions) deprecated("The option performDeletions");
  if (!options.applyOperators || !isV14()) return common.mergeObject(original, other, options);
  return common.mergeObject(original, fromOperators(common.expandObject(other)), {
    ...options,
    performDeletions: true,
  });
}

const getDocumentClass = (documentName: string) => configOf(documentName).documentClass;

// The last five are the sandbox's own helpers, not Foundry's.
const { deepEqual, applyChange, isArray, isSet, isPlainObject, isValidId, messageOf, ...shared } = common;

export const utils = {
  ...shared,
  mergeObject,
  lineSegmentIntersects,
  parseUuid,
  fromUuid,
  fromUuidSync,
  saveDataToFile,
  getDocumentClass,
  objectsEqual: deepEqual,
  readTextFromFile: (file: File) => file.text(),
};

/** A namespace whose `newer` members exist only in V14. */
function namespace(name: string, members: object, newer: object = {}): object {
  return strict({ ...members, ...(isV14() && newer) }, `foundry.${name}`, Object.keys(newer));
}

export function publishNamespace(): void {
  const { Actors, Items, WorldCollection, DocumentCollection, EmbeddedCollection } = collections;
  const { Level, ...inBoth } = documents;
  Object.assign(foundry, {
    CONST: strict(CONST, "CONST"),
    utils: namespace("utils", utils, { equals: deepEqual }),
    abstract: namespace("abstract", { DataModel, TypeDataModel, Document: ClientDocument, EmbeddedCollection }),
    data: namespace(
      "data",
      {
        PrototypeToken,
        TerrainData,
        regionBehaviors: namespace("data.regionBehaviors", { RegionBehaviorType }),
        fields: namespace("data.fields", fields),
        validation: namespace("data.validation", { DataModelValidationError, DataModelValidationFailure }),
        validators: namespace("data.validators", { isValidId }),
      },
      { ActiveEffectTypeDataModel, operators: namespace("data.operators", { ForcedDeletion, ForcedReplacement }) },
    ),
    dice: namespace("dice", { Roll, terms: namespace("dice.terms", { ...terms, FunctionTerm, ParentheticalTerm }) }),
    documents: namespace(
      "documents",
      {
        ...inBoth,
        collections: namespace("documents.collections", { Actors, Items, CompendiumCollection }),
        abstract: namespace("documents.abstract", { WorldCollection, DocumentCollection }),
      },
      { modifyBatch, Level },
    ),
    helpers: namespace("helpers", {
      Hooks,
      Localization,
      interaction: namespace("helpers.interaction", { KeyboardManager }),
    }),
  });
  Object.assign(globalThis, inBoth, {
    foundry,
    game,
    ui,
    CONFIG,
    CONST: foundry.CONST,
    Hooks,
    Roll,
    fromUuid,
    fromUuidSync,
    getDocumentClass,
  });
  if (!isV14()) return;
  Object.assign(documents.ChatMessage, { applyMode });
  Object.assign(globalThis, {
    _del: new ForcedDeletion(),
    _replace: ForcedReplacement.create,
    _loc: game.i18n.localize.bind(game.i18n),
  });
}
