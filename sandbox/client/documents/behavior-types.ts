// The models of region behaviours, and the terrain that they make.
import { CONST } from "../../common/constants.ts";
import type { Data } from "../../common/utils.ts";
import type { Schema } from "../data/container-fields.ts";
import { SchemaField, SetField, StringField } from "../data/fields.ts";
import { DataModel, TypeDataModel } from "../data/model.ts";
import type { RegionBehavior, RegionDocument } from "./region.ts";
import { number } from "./schema.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

export interface RegionEvent {
  name: string;
  data: Data;
  region: RegionDocument;
  user: User | undefined;
}

interface Stretch {
  width: number;
  height: number;
  action: string;
}

interface TerrainEffect {
  name: string;
  difficulty: number;
}

export class TerrainData extends DataModel {
  declare difficulty: number;

  static override defineSchema(): Schema {
    return { difficulty: number(1, { min: 0 }) };
  }

  /** Difficulties multiply. */
  static resolveTerrainEffects(effects: TerrainEffect[]): TerrainData | null {
    const other = effects.find(({ name }) => name !== "difficulty");
    if (other) throw new Error(`Core's TerrainData has no effect "${other.name}".`);
    const difficulty = effects.reduce((product, effect) => product * effect.difficulty, 1);
    return difficulty === 1 ? null : new this({ difficulty });
  }
}

export class RegionBehaviorType extends TypeDataModel {
  declare readonly parent: RegionBehavior | null;
  /** A field, in a model that has `_createEventsField`. */
  declare events: Set<string> | undefined;

  static events: Record<string, (this: RegionBehaviorType, event: RegionEvent) => unknown> = {};

  static _createEventsField({ events, initial = [] }: { events?: string[]; initial?: string[] } = {}): SetField {
    const choices = Object.values(CONST.REGION_EVENTS).filter((name) => events?.includes(name) ?? true);
    return new SetField(new StringField({ required: true, choices }), { label: "Events", initial });
  }

  get behavior(): RegionBehavior | null {
    return this.parent;
  }

  get region(): RegionDocument | null {
    return this.parent?.parent ?? null;
  }

  get scene() {
    return this.region?.parent ?? null;
  }

  async _handleRegionEvent(_event: RegionEvent): Promise<void> {}

  _getTerrainEffects(_token: TokenDocument, _segment: Stretch): TerrainEffect[] {
    return [];
  }
}

export class ModifyMovementCostRegionBehaviorType extends RegionBehaviorType {
  declare difficulties: Record<string, number | null>;

  static override defineSchema(): Schema {
    const field = (label: string) => number(1, { nullable: true, min: 0, max: 5, step: 0.25, label });
    const labels = ["Walk", "Fly", "Swim", "Burrow"];
    return { difficulties: new SchemaField(Object.fromEntries(labels.map((one) => [one.toLowerCase(), field(one)]))) };
  }

  override _getTerrainEffects(_token: TokenDocument, { action }: Stretch): TerrainEffect[] {
    return [{ name: "difficulty", difficulty: this.difficulties[action] ?? 1 }];
  }
}
