// What characters and creatures share: their state, and the Fighter that the rules make of them.
import { actorSchema, storedState } from "../../table/actor-model.ts";
import { bonusesOf } from "../../table/effects/bonuses.ts";
import { carriersOf, heldStacks } from "../../table/effects/carriers.ts";
import { fieldsOf, recordOf } from "../../table/engine/lists.ts";
import { fork, type Group, type State } from "../../table/engine/state.ts";
import { choice, count, decimal, integer, type Schema, text, texts } from "../../table/fields.ts";
import { type DataOf, systemOf } from "../../table/narrow.ts";
import { poolSchema, RulesetModel } from "../../table/rulesets/model.ts";
import { uuidOf } from "../../table/subjects.ts";
import { house } from "../house.ts";
import { type HeldAbility, type Stat, STATS } from "../rules/abilities/ability.ts";
import { BASIC_ACTIONS } from "../rules/abilities/basic-actions.ts";
import { ceilingOf, mostStacks } from "../rules/limits.ts";
import { type Build, derive, effectivePoints, explainAp } from "../rules/character/derive.ts";
import { statOf } from "../rules/character/stats.ts";
import { heldWith } from "../rules/combat/hands.ts";
import { isHeld, UNARMED, type Weapon } from "../rules/combat/weapons.ts";
import { needsDrawing, weaponOf } from "../rules/combat/wielding.ts";
import { type Condition, CONDITION_NAMES } from "../rules/conditions/conditions.ts";
import { type Fighter, isGone, isOverwhelmed, type TimedEffect } from "../rules/fighter.ts";
import { CHARACTERISTICS, POOLS } from "../rules/terms.ts";
import { ItemModel, slugOf } from "./items/base.ts";
import { SkillModel } from "./items/learnt.ts";
import { ArmourModel, ShieldModel } from "./items/protection.ts";
import { WeaponModel } from "./items/weapon.ts";
import { stockData } from "./stock.ts";

const { ArrayField, SchemaField } = foundry.data.fields;

export const fighterSchema = () => ({
  ...actorSchema(),
  characteristics: new SchemaField(recordOf(CHARACTERISTICS, () => integer())),
  essence: new SchemaField(poolSchema()),
  stacks: new SchemaField(recordOf(CONDITION_NAMES, () => count())),
  traits: texts(),
  coin: decimal(),
  /** The owner's standing answers to reactions. One that is not listed is asked. */
  standing: new ArrayField(
    new SchemaField({ id: text(), answer: choice(["always", "never"], "IRONTITHE.Standing", "always") }),
  ),
});

export interface Pool {
  value: number;
  max: number;
}

type Pools = Record<(typeof POOLS)[number], Pool>;

type Stored = DataOf<typeof fighterSchema>;

/** An ability that is clicked, with the item that grants it. Basic actions have none. */
export interface Usable {
  ability: HeldAbility;
  item?: Item.Implementation;
}

export type Basis = Pick<Build, "size" | "movement"> &
  Partial<Pick<Build, "bloodline" | "statBlock" | "immunities" | "abilities">>;

export abstract class FighterModel<S extends Schema = Schema> extends RulesetModel<S> {
  declare characteristics: Stored["characteristics"];
  declare stacks: Stored["stacks"];
  declare counters: Stored["counters"];
  declare effects: Stored["effects"];
  declare coin: Stored["coin"];
  declare traits: Stored["traits"];
  declare standing: Stored["standing"];

  /** As it stands outside any encounter. Rules get a fork of it. */
  declare fighter: Fighter;
  /** Every ability of its items that is in force. */
  declare granted: Required<Usable>[];

  /** What Active Effects add to. It is outside the schema, so it is never saved. */
  declare bonuses: Record<Stat, number>;

  get bonusStats(): readonly Stat[] {
    return STATS;
  }

  get prepared(): boolean {
    return Object.hasOwn(this, "fighter");
  }

  /** What only this type of actor knows. */
  protected abstract basis(): Basis;

  get pools(): Pools {
    return recordOf(POOLS, (key) => Reflect.get(this, key) as Pool);
  }

  /** The weapons and shields that are marked as equipped, the best shield first. */
  get readied(): (WeaponModel | ShieldModel)[] {
    const shields = this.owned(ShieldModel).toSorted((a, b) => b.mitigation - a.mitigation);
    return [...this.owned(WeaponModel), ...shields].filter(({ equipped }) => equipped);
  }

  /** As many of those as two hands hold, starting with the first weapon. */
  get inHand(): (WeaponModel | ShieldModel)[] {
    const [first, ...others] = this.readied.map((model) => ({ ...model.handful, model }));
    return first ? heldWith(first, others).map(({ model }) => model) : [];
  }

  private build(): Build {
    const { characteristics, stacks, traits } = this;
    const learnt = this.owned(SkillModel);
    const skills = learnt.map(({ key, rank, skill }) => ({ slug: key, points: rank, raises: skill.characteristic }));
    const points = effectivePoints(skills);
    this.granted = this.owned<ItemModel>(ItemModel).flatMap((model) =>
      model.abilitiesInForce(points).map((ability) => ({ ability, item: model.parent })),
    );
    const held = this.inHand;
    const best = (models: ArmourModel[]) =>
      models
        .filter(({ equipped }) => equipped)
        .toSorted((a, b) => b.mitigation - a.mitigation)
        .slice(0, 1);
    const { counters, effects } = storedState<TimedEffect>(this);
    const { abilities = [], ...basis } = this.basis();
    const picked = (...picks: string[]) =>
      learnt.flatMap(({ pick = "", choices }) => (picks.includes(pick) ? choices : []));
    return {
      uuid: uuidOf(this.parent),
      name: this.parent.name,
      pools: {},
      stacks: Object.fromEntries(Object.entries(stacks).filter(([, held]) => held > 0)),
      counters,
      effects,
      base: characteristics,
      skills,
      proficiencies: picked("melee", "ranged"),
      traits: [
        ...traits.map(slugOf),
        ...picked("path").map((path) => `path-${path}`),
        ...(held.some((one) => one instanceof WeaponModel) ? ["armed"] : []),
        // A creature's shield is part of its typed Mitigation, so it is carried and not equipped.
        ...(basis.statBlock && this.owned(ShieldModel).length > 0 ? ["shield"] : []),
      ],
      immunities: [],
      bonuses: bonusesOf(this.parent, this.bonusStats),
      abilities: [...abilities, ...this.granted.map(({ ability }) => ability)],
      worn: [...best(this.owned(ArmourModel)), ...held.filter((one) => one instanceof ShieldModel)].map(
        ({ protection }) => protection,
      ),
      ...basis,
    };
  }

  override prepareBaseData(): void {
    this.bonuses = recordOf(STATS, () => 0);
  }

  override prepareDerivedData(): void {
    // Both are made anew, since an Active Effect with a mistyped key adds that key.
    const held = heldStacks(this.parent, mostStacks);
    this.stacks = recordOf(CONDITION_NAMES, (name) => held[name] ?? 0);
    this.characteristics = recordOf(CHARACTERISTICS, (name) => this.characteristics[name]);
    const fighter = (this.fighter = derive(this.build(), house()));
    if (carriersOf(this.parent, "overwhelmed").length > 0) fighter.overwhelmed = true;
    fighter.standing = Object.fromEntries(this.standing.map(({ id, answer }) => [id, answer]));
    const source = this._source as Partial<Record<keyof Pools, { value: number | null }>>;
    // Wounds come first, since a modifier such as "+2 AP at half Wounds" reads them.
    fighter.pools.wounds = source.wounds?.value ?? fighter.maxWounds;
    for (const name of CHARACTERISTICS) fighter.characteristics[name] = statOf(name, fighter);
    const maxima = { wounds: fighter.maxWounds, ap: explainAp(fighter, house()).total, essence: fighter.maxEssence };
    for (const key of POOLS) {
      const value = Math.clamp(source[key]?.value ?? maxima[key], 0, ceilingOf(fighter, "pools", key));
      fighter.pools[key] = value;
      Object.assign(this.pools[key], { value, max: maxima[key] });
    }
  }

  /** Stacks by condition, Overwhelmed included. */
  get conditions(): Record<Condition | "overwhelmed", number> {
    return { ...this.stacks, overwhelmed: Number(isOverwhelmed(this.fighter)) };
  }

  get statusCounts(): Record<string, number> {
    return this.prepared ? { ...this.conditions, dead: Number(isGone(this.fighter)) } : {};
  }

  /** The abilities that can be clicked, basic actions last. */
  get usable(): Usable[] {
    return [
      ...this.granted.filter(({ ability }) => ability.moment === "action"),
      ...BASIC_ACTIONS.map((ability) => ({ ability })),
    ];
  }

  /** All that it can attack with: weapons in hand first, then abilities, stowed weapons and fists. */
  get weapons(): Weapon[] {
    const { inHand } = this;
    const carried = (held: boolean) =>
      this.owned(WeaponModel).flatMap((model) => (inHand.includes(model) === held ? model.weapon : []));
    const natural = this.usable.filter(
      ({ ability }) => ability.test === "attack" && !ability.procedure && !ability.when,
    );
    const typed = natural.map(({ ability }) => weaponOf({ house: house() }, this.fighter, ability));
    return [...carried(true), ...typed, ...carried(false), UNARMED];
  }

  /** What it holds, and the melee weapon that it strikes with out of turn. */
  get grip(): Pick<Fighter, "hands" | "spare" | "wielded" | "drawn"> {
    const { inHand, readied, fighter } = this;
    const hands = inHand.map(({ handful }) => handful);
    const spare = readied.flatMap((model) => (inHand.includes(model) ? [] : model.handful));
    const ready = this.weapons.filter((weapon) => weapon !== UNARMED && !needsDrawing({ hands }, weapon));
    const plain = ({ ability }: Weapon) => !ability || (fighter.creature && !ability.uses && !ability.consumes);
    const drawn = ready.find(isHeld);
    return {
      hands,
      spare,
      wielded: ready.find((weapon) => !weapon.ranged && plain(weapon)),
      drawn: drawn && { id: drawn.id, name: drawn.name },
    };
  }

  /** V14 asks for this as it applies effects, before anything is derived. Only the stored figures exist by then. */
  rollData(): Record<string, unknown> {
    if (!this.prepared) return { ...this.characteristics, coins: this.coin, conditions: { ...this.stacks } };
    const { fighter, pools, conditions } = this;
    return {
      ...fighter.characteristics,
      defense: statOf("defense", fighter),
      mitigation: {
        physical: statOf("mitigation", fighter, ["physical"]),
        magical: statOf("mitigation", fighter, ["magical"]),
      },
      initiative: statOf("initiative", fighter),
      resist: statOf("resist", fighter),
      ...recordOf(POOLS, (key) => fieldsOf(pools[key], ["value", "max"])),
      coins: this.coin,
      conditions,
    };
  }

  state(): State<TimedEffect> {
    const { pools, stacks, counters, effects } = this.fighter;
    return fork({ pools, stacks, counters, effects });
  }

  ceiling(group: Group, key: string): number {
    return ceilingOf(this.fighter, group, key);
  }

  override findStock(key: string): Promise<Item.CreateData | undefined> {
    return stockData(key);
  }
}

export function fighterModelOf(actor: Actor.Implementation | null | undefined): FighterModel | undefined {
  return systemOf(actor, FighterModel);
}

/** An IronTithe actor's model, unless preparing it failed. */
export function preparedModelOf(actor: Actor.Implementation | null | undefined): FighterModel | undefined {
  const model = fighterModelOf(actor);
  return model?.prepared ? model : undefined;
}
