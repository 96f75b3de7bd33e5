// An actor model that needs only its pools' maxima: the table keeps its pools, conditions and side.
import { actorSchema, storedState } from "../actor-model.ts";
import { heldStacks } from "../effects/carriers.ts";
import { recordOf } from "../engine/lists.ts";
import type { Group, State } from "../engine/state.ts";
import { count, flag, type Schema } from "../fields.ts";
import { type DataOf, systemOf } from "../narrow.ts";
import { poolSchema, RulesetModel } from "./model.ts";

export const pool = () => new foundry.data.fields.SchemaField(poolSchema());

export const pooledSchema = (conditions: readonly string[]) => ({
  ...actorSchema(),
  stacks: new foundry.data.fields.SchemaField(recordOf(conditions, () => count())),
  foe: flag(),
  revealed: flag(),
});

type Stored = DataOf<typeof actorSchema>;

type Pools = Partial<Record<string, { value: number | null; max?: number }>>;

function tokenFor(foe: boolean): object {
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  return { actorLink: !foe, disposition: foe ? HOSTILE : FRIENDLY, sight: { enabled: !foe } };
}

export abstract class PooledModel<S extends Schema = Schema> extends RulesetModel<S> {
  declare stacks: Record<string, number>;
  declare counters: Stored["counters"];
  declare effects: Stored["effects"];
  declare foe: boolean;
  declare revealed: boolean;

  /** By pool. It may read the owned items. */
  abstract maxima(): Record<string, number>;

  private poolAt(key: string): Pools[string] {
    return Reflect.get(this, key) as Pools[string];
  }

  get prepared(): boolean {
    return this.definition.pools.every((key) => this.poolAt(key)?.max !== undefined);
  }

  get statsHidden(): boolean {
    return this.foe && !this.revealed;
  }

  /** Stacks by condition, for the token. Override it to add those that are derived, and `dead`. */
  get conditions(): Record<string, number> {
    return this.stacks;
  }

  override prepareDerivedData(): void {
    this.stacks = heldStacks(this.parent, (key) => this.ceiling("stacks", key));
    for (const [key, max] of Object.entries(this.maxima())) {
      const stored = (this._source as Pools)[key]?.value;
      Object.assign(this.poolAt(key) ?? {}, { value: Math.clamp(stored ?? max, 0, max), max });
    }
  }

  state(): State {
    const pools = recordOf(this.definition.pools, (key) => this.poolAt(key)?.value ?? 0);
    return { pools, stacks: { ...this.stacks }, ...storedState(this) };
  }

  ceiling(group: Group, key: string): number {
    if (group === "pools") return this.poolAt(key)?.max ?? Infinity;
    return group !== "stacks" || this.definition.statuses.some(({ id, stacking }) => id === key && stacking)
      ? Infinity
      : 1;
  }

  get statusCounts(): Record<string, number> {
    return this.conditions;
  }

  protected tokenDefaults() {
    return { token: tokenFor(this.foe) };
  }

  /** A new actor is a character until Foe is ticked, so its token must follow the tick. */
  protected override async _preUpdate(
    ...args: Parameters<foundry.abstract.TypeDataModel<S, Actor.Implementation>["_preUpdate"]>
  ): Promise<boolean | void> {
    if ((await super._preUpdate(...args)) === false) return false;
    const changes = args[0] as { system?: { foe?: boolean }; prototypeToken?: object };
    const foe = changes.system?.foe;
    if (foe === undefined || foe === this.foe || this.parent.isToken) return;
    changes.prototypeToken = { ...tokenFor(foe), ...changes.prototypeToken };
  }
}

export function pooledModelOf(actor: Actor.Implementation | null | undefined): PooledModel | undefined {
  return systemOf(actor, PooledModel);
}
