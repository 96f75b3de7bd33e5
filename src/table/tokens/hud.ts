import { localize, warnIfRefused } from "../i18n.ts";
import { keeperOf, shownOn } from "./statuses.ts";

type Choices = Partial<Record<string, { title: string; src: string; isActive: boolean; cssClass: string }>>;

// The types that we compile against lack these members.
export declare class HudShape extends foundry.applications.hud.TokenHUD {
  get actor(): Actor.Implementation | undefined;
  protected _getStatusEffectChoices(): Choices;
}

// Foundry's types lack the members that HudShape declares.
const HudBase = foundry.applications.hud.TokenHUD as unknown as typeof HudShape;

const RIGHT_BUTTON = 2;

/** A left click adds a stack. A right click takes one away, as does Shift for those with only a keyboard. */
async function shiftStatus(this: StackHud, event: PointerEvent, target: HTMLElement): Promise<void> {
  const { actor } = this;
  const id = target.dataset.statusId;
  if (!actor || !id) return;
  const keeper = keeperOf(actor, id);
  const right = event.button === RIGHT_BUTTON;
  await warnIfRefused<unknown>(() =>
    keeper
      ? keeper.adjust(actor, id, right || event.shiftKey ? -1 : 1, true)
      : actor.toggleStatusEffect(id, { active: !target.classList.contains("active"), overlay: right }),
  );
}

export class StackHud extends HudBase {
  static override DEFAULT_OPTIONS = { actions: { effect: { handler: shiftStatus, buttons: [0, RIGHT_BUTTON] } } };

  protected override _getStatusEffectChoices(): Choices {
    const choices = super._getStatusEffectChoices();
    for (const { id, name, img } of this.actor ? shownOn(this.actor) : []) {
      const choice = choices[id];
      const title = this.actor && keeperOf(this.actor, id) ? localize("IRONTITHE.Status.lower", { what: name }) : name;
      if (choice) Object.assign(choice, { title, src: img, isActive: true, cssClass: "active" });
    }
    return choices;
  }
}
