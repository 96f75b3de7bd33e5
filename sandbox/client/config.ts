import type { Data } from "../common/utils.ts";
import type { DataModel } from "./data/model.ts";
import { deprecated, isV14 } from "./data/operators.ts";
import { FunctionTerm, ParentheticalTerm, Roll } from "./dice/roll.ts";
import { Coin, DiceTerm, Die, NumericTerm, OperatorTerm, type RollTerm } from "./dice/terms.ts";
import { ActiveEffectTypeDataModel } from "./documents/active-effect.ts";
import { ModifyMovementCostRegionBehaviorType, TerrainData } from "./documents/behavior-types.ts";
import type { ClientDocument } from "./documents/document.ts";
import * as documents from "./documents/index.ts";
import { coreActions } from "./documents/paths.ts";
import { CONFIG } from "./globals.ts";
import { strict } from "./strict.ts";

export interface DocumentConfig extends Data {
  documentClass: typeof ClientDocument;
  dataModels: Record<string, typeof DataModel>;
  typeLabels: Record<string, string>;
  typeIcons: Record<string, string>;
  compendiumIndexFields: string[];
}

export interface StatusEffect extends Data {
  id: string;
  name: string;
  img: string;
  _id?: string;
  hud?: boolean | { actorTypes?: string[] };
}

type Modes = Record<string, { label: string; icon: string }>;
type Terms = Record<string, new (data: never) => RollTerm>;

export interface Config
  extends
    Data,
    Record<"Actor" | "Item" | "ActiveEffect" | "Combatant" | "Token" | "Scene" | "Macro" | "User", DocumentConfig> {
  ChatMessage: DocumentConfig & { modes?: Modes };
  Combat: DocumentConfig & { initiative: { formula: string | null; decimals: number } };
  sounds: { dice: string };
  Dice: {
    rolls: (typeof Roll)[];
    terms: Terms;
    termTypes: Terms;
    rollModes: Modes;
    /** Foundry passes nothing; the sandbox names the die, so that a test can script any size. */
    randomUniform: (faces?: number) => number;
  };
  statusEffects: StatusEffect[];
  specialStatusEffects: Record<string, string>;
  queries: Record<string, (data: unknown, options: { timeout?: number }) => unknown>;
}

const mode = (label: string, icon: string) => ({ label, icon: `fa-solid fa-${icon}` });

const CORE_STATUSES = { dead: "skull", unconscious: "unconscious", blind: "blind", invisible: "invisible" };

/** V14's list can also be read by id. */
const keyedById = (list: StatusEffect[]) =>
  new Proxy(list, {
    get: (target, key) => (key in target ? (Reflect.get(target, key) as unknown) : target.find(({ id }) => id === key)),
  });

export function fillConfig(): void {
  const extras: Record<string, Data> = {
    Actor: { trackableAttributes: {} },
    Token: { movement: strict({ actions: coreActions(), TerrainData }, "CONFIG.Token.movement") },
    RegionBehavior: { dataModels: { modifyMovementCost: ModifyMovementCostRegionBehaviorType } },
    Combat: { initiative: { formula: null, decimals: 2 } },
    ActiveEffect: isV14()
      ? { expiryAction: "update", dataModels: { base: ActiveEffectTypeDataModel } }
      : { legacyTransferral: false },
    ChatMessage: isV14()
      ? {
          modes: {
            public: mode("CHAT.RollPublic", "globe"),
            gm: mode("CHAT.RollPrivate", "user-secret"),
            blind: mode("CHAT.RollBlind", "eye-slash"),
            self: mode("CHAT.RollSelf", "user"),
            ic: mode("CHAT.InCharacter", "hat-wizard"),
          },
        }
      : {},
  };
  for (const documentClass of Object.values(documents)) {
    const name = documentClass.documentName;
    if (name === "Level" && !isV14()) continue;
    const config = {
      documentClass,
      dataModels: {},
      typeLabels: {},
      typeIcons: {},
      sheetClasses: {},
      compendiumIndexFields: [],
      ...extras[name],
    };
    CONFIG[name] = strict(config, `CONFIG.${name}`, name === "ChatMessage" ? ["modes"] : []);
  }

  const rollModes = {
    publicroll: mode("CHAT.RollPublic", "globe"),
    gmroll: mode("CHAT.RollPrivate", "user-secret"),
    blindroll: mode("CHAT.RollBlind", "eye-slash"),
    selfroll: mode("CHAT.RollSelf", "user"),
  };
  const dice = {
    rolls: [Roll],
    terms: { c: Coin, d: Die },
    termTypes: { DiceTerm, FunctionTerm, NumericTerm, OperatorTerm, ParentheticalTerm },
    randomUniform: () => Math.random(),
    get rollModes() {
      deprecated("CONFIG.Dice.rollModes");
      return rollModes;
    },
  };
  CONFIG.Dice = strict(dice, "CONFIG.Dice");
  CONFIG.sounds = strict({ dice: "sounds/dice.wav" }, "CONFIG.sounds");

  let statusEffects: StatusEffect[];
  Object.defineProperty(CONFIG, "statusEffects", {
    enumerable: true,
    get: () => statusEffects,
    set: (list: StatusEffect[]) => (statusEffects = isV14() ? keyedById([...list]) : list),
  });
  CONFIG.statusEffects = Object.entries(CORE_STATUSES).map(([id, icon]) => ({
    id,
    name: id.replace(/^./, (first) => first.toUpperCase()),
    img: `icons/svg/${icon}.svg`,
  }));
  CONFIG.specialStatusEffects = {
    DEFEATED: "dead",
    INVISIBLE: "invisible",
    BLIND: "blind",
    BURROW: "burrow",
    HOVER: "hover",
    FLY: "fly",
  };
  CONFIG.queries = {};
  CONFIG.fontDefinitions = {};
  CONFIG.time = { turnTime: 0, roundTime: 0 };
}
