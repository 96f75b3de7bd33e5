// The base of every ruleset's actor models.
import { type ActorModel, type Gauge, type Lasting, lastingIn, ownedBy } from "../actor-model.ts";
import { type Group, QUICK, type State } from "../engine/state.ts";
import { optionalInteger, type Schema } from "../fields.ts";
import { upgradeActorData } from "../history/format-1.ts";
import { type ModelClass, systemOf } from "../narrow.ts";
import { userOwns } from "../subjects.ts";
import { applyTokenDefaults } from "../tokens/defaults.ts";
import { adjustByHand } from "./adjust.ts";
import { rulesOf } from "./loader.ts";
import { type Ruleset, rulesetOf } from "./ruleset.ts";

/** A stored value of null is a full pool, so that one who is unhurt stays so when the maximum changes. */
export const poolSchema = () => ({ value: optionalInteger() });

export abstract class RulesetModel<S extends Schema = Schema>
  extends foundry.abstract.TypeDataModel<S, Actor.Implementation>
  implements ActorModel
{
  /** Add the ruleset's own prefix to these. */
  static override LOCALIZATION_PREFIXES = ["IRONTITHE.Actor"];

  static override migrateData(source: Record<string, unknown>) {
    return super.migrateData(upgradeActorData(source));
  }

  declare description: string;

  abstract get prepared(): boolean;
  abstract get statsHidden(): boolean;
  /** Stacks by status, for the token: with those that are derived, and `dead`. */
  abstract get statusCounts(): Record<string, number>;
  abstract state(): State;
  abstract ceiling(group: Group, key: string): number;
  /** What a new actor's token has beside the usual, and its icon if that is not the ruleset's. */
  protected abstract tokenDefaults(): { icon?: string; token: object };

  // A getter, as Foundry prepares a model before its fields are assigned.
  get definition(): Ruleset {
    return rulesetOf("Actor", this.parent.type) as Ruleset;
  }

  get ruleset(): string {
    return this.definition.id;
  }

  get gauges(): Gauge[] {
    const { pools, labels, poolLabels = `${labels}.Pool` } = this.definition;
    return pools.map((key) => {
      const { value = 0, max = 0 } = (Reflect.get(this, key) as Partial<Gauge> | undefined) ?? {};
      return { key, label: `${poolLabels}.${key}`, value, max };
    });
  }

  get vitality(): ActorModel["vitality"] {
    return this.gauges[0];
  }

  get lasting(): Lasting[] {
    const all = this.prepared ? (this.definition.lasting?.(this.parent) ?? lastingIn(this.state())) : [];
    if (!this.statsHidden || userOwns(this.parent)) return all;
    // The number in a GM's quick effect is among a creature's secrets.
    return all.map((one) => (one.id.startsWith(QUICK) ? { ...one, label: "IRONTITHE.Bar.Quick.unknown" } : one));
  }

  /** The data models of its items of one class. */
  owned<M>(model: ModelClass<M>): M[] {
    return ownedBy(this.parent, model);
  }

  findStock(_slug: string): Promise<Item.CreateData | undefined> {
    return Promise.resolve(undefined);
  }

  async adjustBar(key: string, value: number, relative: boolean): Promise<boolean> {
    const isPool = this.definition.pools.includes(key);
    if (isPool) await adjustByHand(this.parent, { key, value: Math.trunc(value), relative });
    return isPool;
  }

  async loadConsequences(): ReturnType<ActorModel["loadConsequences"]> {
    const rules = await rulesOf(this.ruleset);
    return (actor) => rules.consequences(rules.participantOf({ actor, token: actor.token }));
  }

  protected override async _preCreate(
    ...args: Parameters<foundry.abstract.TypeDataModel<S, Actor.Implementation>["_preCreate"]>
  ): Promise<boolean | void> {
    if ((await super._preCreate(...args)) === false) return false;
    const { icon = this.definition.icon, token } = this.tokenDefaults();
    applyTokenDefaults(this.parent, args[0], icon, this.definition.pools, token);
    this.parent.updateSource({ system: this.storeAsFull(this.toObject()) });
  }

  /**
   * The change to this data, whole or in part, that stores its first pool as full if it is filled. That is the pool
   * which harm drains, so the healed follow a new maximum too.
   */
  storeAsFull(system: object = {}): Record<string, { value: null }> {
    const [health = ""] = this.definition.pools;
    const pool = (system as Partial<Record<string, { value?: number | null; max?: number }>>)[health];
    const isFilled = pool && pool.max === undefined && this.prepared && pool.value === this.ceiling("pools", health);
    return isFilled ? { [health]: { value: null } } : {};
  }

  protected override async _preUpdate(
    ...args: Parameters<foundry.abstract.TypeDataModel<S, Actor.Implementation>["_preUpdate"]>
  ): Promise<boolean | void> {
    if ((await super._preUpdate(...args)) === false) return false;
    const { system } = args[0] as { system?: object };
    if (system) foundry.utils.mergeObject(system, this.storeAsFull(system));
  }
}

export function rulesetModelOf(actor: Actor.Implementation | null | undefined): RulesetModel | undefined {
  return systemOf(actor, RulesetModel);
}
