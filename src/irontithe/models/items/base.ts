import { count, decimal, flag, plainItemSchema, type Schema } from "../../../table/fields.ts";
import { userIsGm } from "../../../table/subjects.ts";
import { iconPath } from "../../../table/system.ts";
import type { Ability, HeldAbility } from "../../rules/abilities/ability.ts";
import { withDefaults } from "../../rules/abilities/defaults.ts";
import { abilitiesField, compact } from "../ability-schema.ts";
import { COPY_FLAG, firstOfKind, isMarkedCopy, isRenamed } from "./copies.ts";
import { isSecretAbility, plainName, type Secret, secretField, secretOf, unnamed } from "./secret.ts";

export const itemSchema = () => ({ ...plainItemSchema(), abilities: abilitiesField() });

/** Prices are in coins. */
export const physicalSchema = () => ({
  ...itemSchema(),
  quantity: count(1),
  price: decimal(),
  weight: decimal(),
  secret: secretField(),
});

export const wornSchema = () => ({ ...physicalSchema(), equipped: flag() });

/** A word for tags and ids. Unlike Foundry's slugify, it keeps the letters of every script. */
export const slugOf = (name: string): string =>
  (
    name
      .toLowerCase()
      .replace(/['’]/g, "")
      .match(/[\p{L}\p{N}]+/gu) ?? []
  ).join("-");

type Stated = Partial<Ability> & Pick<Ability, "moment">;

/** Every change to an actor reads its skills' definitions again, so each is compacted only once. */
const compacted = new WeakMap<object, Stated>();

const forms = new WeakMap<object, { fighter?: object; form: unknown }>();

export abstract class ItemModel<S extends Schema = Schema> extends foundry.abstract.TypeDataModel<
  S,
  Item.Implementation
> {
  static override LOCALIZATION_PREFIXES = ["IRONTITHE.Item"];

  /** The default icon's name. */
  static icon: string;

  declare slug: string;
  declare description: string;

  /** What rules and macros know it by, whatever it is called. */
  get key(): string {
    return this.slug || slugOf(this.parent._source.name);
  }

  /** Whether it is a shipped entry under another name. */
  get renamed(): boolean {
    return isRenamed(this.parent, this.slug);
  }

  /** Unique among its owner's items of one type: its key, or its id if it is a copy of another of them. */
  get handle(): string {
    const { parent } = this;
    return parent.actor && parent.id && firstOfKind(parent) !== parent ? parent.id : this.key;
  }

  protected override async _preCreate(
    ...args: Parameters<foundry.abstract.TypeDataModel<S, Item.Implementation>["_preCreate"]>
  ): Promise<boolean | void> {
    if ((await super._preCreate(...args)) === false) return false;
    const isCopy = firstOfKind(this.parent) !== undefined;
    if (isCopy !== isMarkedCopy(this.parent))
      this.parent.updateSource(foundry.utils.expandObject({ [COPY_FLAG]: isCopy }));
  }

  /** An unidentified item passes for its plain self, so nothing that reads it can tell. Only a GM sees an unowned one as it is. */
  override prepareBaseData(): void {
    const { parent } = this;
    const { secret } = this as { secret?: Secret };
    if (!secret?.unidentified || (!parent.actor && userIsGm())) return;
    const img = secret.img || iconPath((this.constructor as typeof ItemModel).icon);
    Object.assign(parent, { name: plainName(secret, parent.type), img });
    Object.assign(this, { price: secret.price, description: foundry.utils.escapeHTML(secret.looks) });
  }

  /** Whether a curse keeps it in hand. */
  get bound(): boolean {
    return this.inUse && secretOf(this.parent)?.cursed === true;
  }

  /** Its description, as HTML. */
  get prose(): string {
    return this.description;
  }

  /** Whether its abilities are in force. */
  get inUse(): boolean {
    return !("equipped" in this) || this.equipped === true;
  }

  /** All its abilities, locked or not. One without a name goes by the item's. */
  listAbilities(): Ability[] {
    const { name } = this.parent;
    const abilities = "abilities" in this ? (this.abilities as object[]) : [];
    return abilities.map((stored) => {
      const ability = compacted.get(stored) ?? (compact(stored) as Stated);
      if (this.parent.pack) compacted.set(stored, ability);
      const whole = { name, slug: ability.name ? slugOf(ability.name) : this.key, ...ability };
      return isSecretAbility(secretOf(this.parent), whole) ? unnamed(whole, name) : whole;
    });
  }

  /** An ability as the rules will use it. */
  resolve<T extends Partial<Ability>>(ability: T): T {
    return withDefaults(ability);
  }

  /**
   * Works its form for the rules out once for each preparation of its owner, which follows any change to the owner, its
   * items or the house rules. A list of actions asks for it several times a row.
   */
  protected whilePrepared<T>(work: () => T): T {
    const { fighter } = (this.parent.actor?.system ?? {}) as { fighter?: object };
    const known = forms.get(this);
    if (fighter && known?.fighter === fighter) return known.form as T;
    const form = work();
    forms.set(this, { fighter, form });
    return form;
  }

  protected hold(ability: Ability): HeldAbility {
    return { ...this.resolve(ability), id: `${this.handle}.${ability.slug}`, img: this.parent.img ?? undefined };
  }

  abilitiesInForce(points: Record<string, number>): HeldAbility[] {
    return this.inUse ? this.heldAbilities(points) : [];
  }

  /** The abilities that its owner has unlocked, given the points that they have in each skill. */
  heldAbilities(_points: Record<string, number>): HeldAbility[] {
    return this.listAbilities().map((ability) => this.hold(ability));
  }
}
