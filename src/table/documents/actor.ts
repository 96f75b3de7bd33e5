import { ledgerOf } from "../actor-model.ts";
import { offeredTypes } from "../companions/companion.ts";
import { iconSource } from "../compat.ts";
import { Refusal } from "../engine/text.ts";
import { warnIfRefused, worded } from "../i18n.ts";
import { SYSTEM } from "../system.ts";
import { redrawStatuses } from "../tokens/redraw.ts";
import { countsOf, DEAD, keeperOf, liftDerived, withStatusIcons } from "../tokens/statuses.ts";

/** Hands to the actor's data model all that depends on its ruleset. */
export class TableActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  static override createDialog(...args: Parameters<typeof Actor.createDialog>): ReturnType<typeof Actor.createDialog> {
    const { types = this.TYPES, ...options } = (args[2] ?? {}) as { types?: string[] };
    args[2] = { ...options, types: offeredTypes("Actor", types) } as never;
    return super.createDialog(...args);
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
    if (!keeper && !held) return super.toggleStatusEffect(id, { ...options, ...(id === DEAD.id && { overlay: true }) });
    const active = options.active ?? !held;
    if (active === held) return held || undefined;
    if (!keeper) throw worded(new Refusal("IRONTITHE.Status.stillDead", { name: this.name }));
    await keeper.adjust(this, id, Number(active), false);
    return active;
  }

  override getRollData(): Record<string, unknown> {
    const system: object = this.system;
    return "rollData" in system ? (system as { rollData(): Record<string, unknown> }).rollData() : super.getRollData();
  }

  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const handled = await warnIfRefused(() => ledgerOf(this)?.adjustBar(attribute, value, isDelta) ?? false);
    return handled === false ? super.modifyTokenAttribute(attribute, value, isDelta, isBar) : this;
  }

  protected override async _preUpdate(
    ...[changed, options, user]: Parameters<Actor["_preUpdate"]>
  ): Promise<boolean | void> {
    // Cards go by the token's name, so it follows the actor's unless it was set apart.
    const follows = !this.isToken && this.prototypeToken.name === this.name && !changed.prototypeToken;
    if (typeof changed.name === "string" && follows) changed.prototypeToken = { name: changed.name };
    return super._preUpdate(changed, options, user);
  }

  protected override _onUpdate(...[changed, options, userId]: Parameters<Actor["_onUpdate"]>): void {
    super._onUpdate(changed, options, userId);
    if ("system" in changed && !this.pack) redrawStatuses(this);
    if (userId === game.user.id && "system" in changed && !(SYSTEM in options) && !this.pack) {
      void warnIfRefused(() => ledgerOf(this)?.settle());
    }
  }
}
