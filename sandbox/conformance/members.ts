// Compiles only if every public member of the sandbox's classes also exists in foundry-vtt-types, so that code which runs
// here is not leaning on an invention. An error names the stray member. Names that start with "_" are left out: Foundry's
// are protected, which hides them from `keyof`, and the sandbox marks its own internals that way.
import type * as fields from "../client/data/fields.ts";
import type { DataModel, TypeDataModel } from "../client/data/model.ts";
import type { Roll as SandboxRoll } from "../client/dice/roll.ts";
import type * as terms from "../client/dice/terms.ts";
import type * as collections from "../client/documents/collections.ts";
import type { CompendiumCollection } from "../client/documents/compendium.ts";
import type { ClientDocument } from "../client/documents/document.ts";
import type { Grid } from "../client/documents/grid.ts";
import type * as documents from "../client/documents/index.ts";
import type { Game as SandboxGame } from "../client/globals.ts";
import type { Hooks as SandboxHooks } from "../client/hooks.ts";
import type { Localization } from "../client/i18n.ts";
import type { ClientKeybindings, KeyboardManager } from "../client/keyboard.ts";
import type { utils } from "../client/namespace.ts";
import type { ClientSettings } from "../client/settings.ts";
import type { CONST as SandboxConst } from "../common/constants.ts";
import type { Collection as SandboxCollection, Semaphore } from "../common/utils.ts";

type Strays<Ours, Theirs> = Exclude<keyof Ours & string, keyof Theirs | `_${string}`>;
type None<Stray extends never> = Stray;

interface Class {
  prototype: unknown;
}

type ClassStrays<Ours extends Class, Theirs extends Class> =
  Strays<Ours, Theirs> | Strays<Ours["prototype"], Theirs["prototype"]>;

/** The same over each class of a module, naming both the class and the member. */
type ModuleStrays<Ours, Theirs, Allowed = never> = {
  [Name in keyof Ours & string]: Name extends keyof Theirs
    ? `${Name}#${Exclude<ClassStrays<Ours[Name] & Class, Theirs[Name] & Class>, Allowed>}`
    : Name;
}[keyof Ours & string];

/** In V14 only, which the types do not describe yet. */
type V14Only = "ActiveEffect#showIcon" | "Level" | "Scene#levels";

/** Documented for both generations, but missing from this release of the types. */
type Untyped = "documentName" | "documentsByType";

/** Declared once for all documents, though only those whose schema has the field hold a value. */
type SchemaFields = "name" | "type" | "system" | "flags";

export type Conformance = [
  None<
    Exclude<
      ModuleStrays<
        typeof documents,
        typeof foundry.documents,
        SchemaFields | keyof ClientDocument | keyof typeof ClientDocument
      >,
      V14Only
    >
  >,
  None<ClassStrays<typeof ClientDocument, typeof foundry.documents.Item>>,
  None<ModuleStrays<typeof fields, typeof foundry.data.fields>>,
  None<ModuleStrays<typeof terms, typeof foundry.dice.terms>>,
  None<ClassStrays<typeof SandboxRoll, typeof foundry.dice.Roll>>,
  None<ClassStrays<typeof DataModel, typeof foundry.abstract.DataModel>>,
  None<ClassStrays<typeof TypeDataModel, typeof foundry.abstract.TypeDataModel>>,
  None<Strays<collections.Actors, foundry.documents.collections.Actors>>,
  None<Strays<collections.Users, foundry.documents.collections.Users>>,
  None<Strays<collections.Scenes, foundry.documents.collections.Scenes>>,
  None<Strays<collections.CombatEncounters, foundry.documents.collections.CombatEncounters>>,
  None<Exclude<Strays<collections.EmbeddedCollection, Actor["items"]>, Untyped>>,
  None<ClassStrays<typeof CompendiumCollection, typeof foundry.documents.collections.CompendiumCollection>>,
  None<Strays<Grid, foundry.grid.SquareGrid>>,
  None<Strays<ClientSettings, foundry.helpers.ClientSettings>>,
  None<ClassStrays<typeof Localization, typeof foundry.helpers.Localization>>,
  None<Strays<ClientKeybindings, foundry.helpers.interaction.ClientKeybindings>>,
  None<ClassStrays<typeof KeyboardManager, typeof foundry.helpers.interaction.KeyboardManager>>,
  None<Strays<SandboxCollection<unknown>, foundry.utils.Collection<unknown>>>,
  None<Strays<Semaphore, foundry.utils.Semaphore>>,
  None<Strays<typeof utils, typeof foundry.utils>>,
  None<Strays<typeof SandboxHooks, typeof Hooks>>,
  None<Strays<typeof SandboxConst, typeof CONST>>,
  None<Strays<SandboxGame, ReadyGame>>,
];
