// What every ruleset's item sheet shares. It has one part, `body`, and saves each field as it changes.
import { followWorld } from "../apps/follow.ts";
import { SYSTEM } from "../system.ts";
import { ItemSheetBase } from "../apps/bases.ts";

type Base = InstanceType<typeof ItemSheetBase>;

export abstract class TableItemSheet extends ItemSheetBase {
  static override DEFAULT_OPTIONS = {
    classes: [SYSTEM, "item-sheet"],
    position: { width: 560 },
    window: { resizable: true },
    // Foundry's image picker submits only a form that says so.
    form: { submitOnChange: true },
  };

  protected override async _onFirstRender(...args: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    followWorld(this, (changed) => changed.has("Setting") && this.render());
  }

  protected override _onChangeForm(...[config, event]: Parameters<Base["_onChangeForm"]>): void {
    // Foundry is left to save the revealing of a secret block, and no more.
    if ((event.target as Element).localName === "secret-block") super._onChangeForm(config, event);
  }

  /** Every other field is saved as it changes. */
  protected override _processFormData(...[, , { object }]: Parameters<Base["_processFormData"]>): object {
    return "img" in object ? { img: object.img } : {};
  }
}
