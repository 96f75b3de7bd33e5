import { notify, localize } from "../i18n.ts";
import { openWindow } from "../openers.ts";
import { type Parts, WindowBase } from "../apps/bases.ts";
import { requireGm } from "../subjects.ts";
import { SYSTEM, templatePath } from "../system.ts";
import { type Outcome, stateOf, resultSummary } from "./report.ts";
import { type Progress, selfTest } from "./runner.ts";

const ICONS = { passed: "fa-check", failed: "fa-triangle-exclamation", skipped: "fa-minus" };
const ORDER = ["failed", "skipped", "passed"];

/** Starts the test as it opens. Closing it leaves the test to finish and clear up. */
class SelfTestWindow extends WindowBase {
  static override DEFAULT_OPTIONS = {
    id: `${SYSTEM}-self-test`,
    classes: [SYSTEM, "self-test"],
    window: { title: "IRONTITHE.SelfTest.label", resizable: true },
    // At the edge, clear of the windows that the checks open.
    position: { width: 460, height: 620, left: 16, top: 60 },
    actions: {
      again(this: SelfTestWindow) {
        return this.#run();
      },
      async copy(this: SelfTestWindow) {
        await game.clipboard.copyPlainText(this.#outcome?.report ?? "");
        notify("info", { key: "IRONTITHE.SelfTest.copied" });
      },
    },
  };

  static override PARTS: Parts = { body: { template: templatePath("table/self-test/window") } };

  #progress: Progress = { checks: [], total: 0 };
  #outcome?: Outcome;

  async #run(): Promise<void> {
    this.#outcome = undefined;
    this.#outcome = await selfTest((progress) => {
      this.#progress = progress;
      void this.render();
    });
    await this.render();
    if (this.rendered) this.element.querySelector<HTMLElement>("[data-action=copy]")?.focus();
  }

  protected override _prepareContext(): Promise<never> {
    const [outcome, { total }] = [this.#outcome, this.#progress];
    const { checks } = outcome ?? this.#progress;
    const rows = checks.map((check) => {
      const state = stateOf(check);
      return { ...check, state, icon: ICONS[state], label: localize(`IRONTITHE.SelfTest.State.${state}`) };
    });
    const done = checks.length;
    return Promise.resolve({
      outcome,
      done,
      total,
      status: outcome ? resultSummary(checks) : localize("IRONTITHE.SelfTest.progress", { done, total }),
      // What matters is on top: the latest while it runs, and then the failures.
      rows: outcome ? rows.toSorted((a, b) => ORDER.indexOf(a.state) - ORDER.indexOf(b.state)) : rows.toReversed(),
    } as never);
  }

  protected override async _onFirstRender(...args: Parameters<SelfTestWindow["_onRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    void this.#run();
  }
}

export async function open(): Promise<void> {
  requireGm(game.user);
  await openWindow("self-test", undefined, () => new SelfTestWindow());
}
