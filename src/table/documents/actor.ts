import { actorModelOf } from "../actor-model.ts";
import { enterUpdate, touchesState } from "../history/direct.ts";
import { offeredTypes } from "../rulesets/ruleset.ts";
import { iconSource } from "../compat.ts";
import { Refusal } from "../engine/text.ts";
import { warnIfRefused, localizeError } from "../i18n.ts";
import { SYSTEM } from "../system.ts";
import { changesTo, type Makeover, makeoverOf, updatePlacedTokens } from "../tokens/likeness.ts";
import { redrawStatuses } from "../tokens/redraw.ts";
import { countsOf, DEAD_STATUS, keeperOf, liftDerived, withStatusIcons } from "../tokens/statuses.ts";
import { noteBuilt } from "../synthetic.ts";

/** The option by which an update tells `_onUpdate` what the tokens used to be. A batch of actors shares its options. */
const makeoverKey = ({ id }: { id: string | null }) => `${SYSTEM}Makeover${id ?? ""}`;

/** Hands to the actor's data model all that depends on its ruleset. */
export class TableActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  static override createDialog(...args: Parameters<typeof Actor.createDialog>): ReturnType<typeof Actor.createDialog> {
    const { types = this.TYPES, ...options } = (args[2] ?? {}) as { types?: string[] };
    args[2] = { ...options, types: offeredTypes("Actor", types) } as never;
    return super.createDialog(...args);
  }

  /** Foundry's Duplicate renames only the actor, which would set the copy's token apart for good. */
  override clone(data: object = {}, context?: object): never {
    const follows = "name" in data ? { prototypeToken: changesTo(this.prototypeToken, makeoverOf(this, data)) } : {};
    return super.clone(foundry.utils.mergeObject(follows, data) as never, context) as never;
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    noteBuilt(this);
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    for (const [id, count] of Object.entries(countsOf(this))) if (count) this.statuses.add(id);
  }

  override get temporaryEffects(): ActiveEffect.Implementation[] {
    return iconSource() === "temporaryEffects" ? withStatusIcons(this, super.temporaryEffects) : super.temporaryEffects;
  }

  override get appliedEffects(): ActiveEffect.Implementation[] {
    return iconSource() === "appliedEffects" ? withStatusIcons(this, super.appliedEffects) : super.appliedEffects;
  }

  /** Turning a condition on gives it one stack if it has none, and turning it off takes them all. */
  override async toggleStatusEffect(
    id: string,
    options: Actor.ToggleStatusEffectOptions = {},
  ): ReturnType<Actor["toggleStatusEffect"]> {
    if (!options.active && (await liftDerived(this, id))) return false;
    const keeper = keeperOf(this, id);
    const held = Boolean(countsOf(this)[id]);
    if (!keeper && !held)
      return super.toggleStatusEffect(id, { ...options, ...(id === DEAD_STATUS.id && { overlay: true }) });
    const active = options.active ?? !held;
    if (active === held) return held || undefined;
    if (!keeper) throw localizeError(new Refusal("IRONTITHE.Status.stillDead", { name: this.name }));
    await keeper.adjust(this, id, Number(active), false);
    return active;
  }

  override getRollData(): Record<string, unknown> {
    const system = this.system as { rollData?(): Record<string, unknown> } | undefined;
    return system?.rollData?.() ?? super.getRollData();
  }

  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const handled = await warnIfRefused(() => actorModelOf(this)?.adjustBar(attribute, value, isDelta) ?? false);
    return handled === false ? super.modifyTokenAttribute(attribute, value, isDelta, isBar) : this;
  }

  protected override async _preUpdate(
    ...[changed, options, user]: Parameters<Actor["_preUpdate"]>
  ): Promise<boolean | void> {
    // An update that replaces would leave the prototype token nothing but these changes.
    const makeover = Reflect.get(options as object, "recursive") === false ? {} : makeoverOf(this, changed);
    if (makeover.name ?? makeover.art) {
      Reflect.set(options, makeoverKey(this), makeover);
      if (!this.isToken)
        changed.prototypeToken = foundry.utils.mergeObject(
          changesTo(this.prototypeToken, makeover),
          changed.prototypeToken ?? {},
        );
    }
    return super._preUpdate(changed, options, user);
  }

  protected override _onUpdate(...[changed, options, userId]: Parameters<Actor["_onUpdate"]>): void {
    super._onUpdate(changed, options, userId);
    const makeover = Reflect.get(options, makeoverKey(this)) as Makeover | undefined;
    if (makeover && userId === game.user.id && !this.pack) void updatePlacedTokens(this, makeover);
    if ("system" in changed && !this.pack) redrawStatuses(this);
    if (userId === game.user.id && !(SYSTEM in options) && !this.pack && touchesState(this, changed.system))
      void warnIfRefused(() => enterUpdate(this));
  }
}
