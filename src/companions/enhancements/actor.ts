import { PooledModel, pooledSchema, pool } from "../../table/rulesets/pooled-model.ts";
import { recordOf } from "../../table/engine/lists.ts";
import type { Group } from "../../table/engine/state.ts";
import { count, flag, integer, text } from "../../table/fields.ts";
import { worldValue } from "../../table/settings.ts";
import { actorAt, owns } from "../../table/subjects.ts";
import { group, oneOf } from "./fields.ts";
import { CONDITIONS } from "./rules/conditions.ts";
import { ATTRIBUTES, DAMAGE_TYPES, DEFENCES, DISCIPLINES, ELEMENTS, FAITHS } from "./rules/terms.ts";

const schema = () => ({
  ...pooledSchema(Object.keys(CONDITIONS)),
  hp: pool(),
  fatigue: group({ value: count() }),
  maxHp: count(10),
  fatigueLimit: integer(10, 1),
  level: count(1),
  /** All that has been earned. What is left follows from the ranks that are held. */
  ap: count(),
  /** Spent on attributes and disciplines, which have no listed prices. */
  apElsewhere: count(),
  attributes: group(recordOf(ATTRIBUTES, () => integer())),
  disciplines: group(recordOf(DISCIPLINES, () => count())),
  defences: group(recordOf(DEFENCES, () => integer(10))),
  threshold: count(5),
  initiative: integer(),
  movement: count(30),
  unsteady: integer(-2),
  dyingDc: count(10),
  load: count(),
  rests: group({ shortHp: count(), shortFatigue: count(5), nightHp: count(2), nightFatigue: count(20) }),
  /** Rules, between commas. */
  impairments: group(recordOf(DAMAGE_TYPES, (type) => text(type === "piercing" ? "spirit -1, damage -1" : ""))),
  small: flag(),
  undead: flag(),
  faith: oneOf(FAITHS, ""),
  element: oneOf(ELEMENTS, ""),
  weakness: oneOf(ELEMENTS, ""),
  /** UUIDs. */
  master: text(),
  mount: text(),
  boon: text(),
});

export class EnhancedModel extends PooledModel<ReturnType<typeof schema>> {
  static override LOCALIZATION_PREFIXES = [...super.LOCALIZATION_PREFIXES, "IRONTITHE.Enhancements.Actor"];
  static override defineSchema = schema;

  /** A player can type any link on their own sheet, so it holds only if one of its players owns both ends. */
  bondTo(uuid: string): Actor.Implementation | undefined {
    const other = actorAt(uuid);
    if (!other) return undefined;
    const players = game.users.filter((user) => !user.isGM && owns(user, this.parent));
    return players.length === 0 || players.some((user) => owns(user, other)) ? other : undefined;
  }

  /** A familiar's master. Only an actor of the world can be one, as a token's may not be built yet. */
  get keeper(): EnhancedModel | undefined {
    const system: unknown = this.master.startsWith("Actor.") && this.bondTo(this.master)?.system;
    return system instanceof EnhancedModel && system !== this ? system : undefined;
  }

  override async findStock(key: string): Promise<Item.CreateData> {
    return (await import("./stock.ts")).stockData(this.parent, key);
  }

  maxima(): Record<string, number> {
    const { keeper } = this;
    return { hp: keeper ? Math.max(1, Math.floor(keeper.maxHp / 2)) : this.maxHp, fatigue: this.fatigueLimit };
  }

  /** Fatigue may pass its limit. */
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    Object.assign(this.fatigue, this._source.fatigue);
  }

  override ceiling(group: Group, key: string): number {
    return key === "fatigue" ? Infinity : super.ceiling(group, key);
  }

  override get conditions(): Record<string, number> {
    const stacks = super.conditions;
    return { ...stacks, dying: Number(this.hp.value === 0 && !stacks.stable) };
  }
}

/** The GM's changes to the speed classes' dice. They are edited on a sheet, so the settings page needs no entry. */
export const changedSpeeds = worldValue<Partial<Record<string, string>>>("enhancementsSpeeds", {});
