import { HandlebarsApplicationMixin } from "../api/handlebars-mixin.ts";
import type { RenderOptions } from "../api/options.ts";
import { canvas } from "../canvas/canvas.ts";
import { shownEffects } from "../canvas/token-view.ts";
import { classNames, closest } from "../dom.ts";
import { CONFIG, escapeHTML, game, ui, type Data, type documents } from "../host.ts";
import { openDocument } from "../sheets/registry.ts";
import { menuEntry, type MenuEntry } from "../ux/context-menu.ts";
import { AbstractSidebarTab } from "./tab.ts";

const TEMPLATES = "templates/sidebar/tabs/combat";

export class CombatTracker extends HandlebarsApplicationMixin(AbstractSidebarTab) {
  static override tabName = "combat";
  static override DEFAULT_OPTIONS: Data = {
    window: { title: "Combat Tracker" },
    actions: {
      activateCombatant(this: CombatTracker, event: MouseEvent, target: HTMLElement) {
        this._onCombatantMouseDown(event, target);
      },
      createCombat: () => CONFIG.Combat.documentClass.create({ active: true }),
      cycleCombat: (_event: Event, target: HTMLElement) => game.combats.get(target.dataset.combatId)?.activate(),
      trackerSettings: () => ui.notifications.info("Foundry's tracker settings open here. The sandbox has none."),
    },
  };
  static PARTS = {
    header: { template: `${TEMPLATES}/header.hbs` },
    tracker: { template: `${TEMPLATES}/tracker.hbs`, scrollable: [""] },
    footer: { template: `${TEMPLATES}/footer.hbs` },
  };

  get combats() {
    return game.combats.filter((combat) => !combat.scene || combat.scene === canvas.scene);
  }

  get viewed() {
    return game.combat;
  }

  async _preparePartContext(partId: string, context: Data, options: RenderOptions) {
    context.partId = `${this.id}-${partId}`;
    if (partId === "header" || partId === "footer") await this._prepareCombatContext(context, options);
    if (partId === "tracker") await this._prepareTrackerContext(context, options);
    return context;
  }

  _prepareCombatContext(context: Data, _options: RenderOptions) {
    const combat = this.viewed;
    const combats = this.combats.map(({ id }, index) => ({ id, label: index + 1, active: id === combat?.id }));
    const control = Boolean(combat?.started && combat.combatant?.isOwner);
    Object.assign(context, { combat, combats, control, hasCombat: combat !== null, displayCycle: combats.length > 1 });
    return Promise.resolve();
  }

  /** Leaves `turns` unset when there is no encounter, as Foundry does. */
  async _prepareTrackerContext(context: Data, _options: RenderOptions) {
    const combat = this.viewed;
    if (!combat) return;
    const turns = combat.turns.flatMap((combatant, index) =>
      combatant.visible ? this._prepareTurnContext(combat, combatant, index) : [],
    );
    context.turns = await Promise.all(turns);
  }

  _prepareTurnContext(combat: documents.Combat, combatant: documents.Combatant, index: number): Promise<Data> {
    const { id, name, img, hidden, initiative, isOwner, isDefeated, actor } = combatant;
    const active = index === combat.turn;
    const icons = shownEffects(actor).map((effect) => ({ name: effect.name, img: effect.img }));
    const effects = { icons, tooltip: icons.map((effect) => escapeHTML(effect.name)).join("<br>") };
    const css = classNames({ active, hide: hidden, defeated: isDefeated });
    return Promise.resolve({
      id,
      name,
      img,
      hidden,
      initiative,
      isOwner,
      isDefeated,
      active,
      css,
      effects,
      resource: null,
      canPing: false,
    });
  }

  /** Foundry's own fails like this when some other encounter than the one in view is updated. */
  override async _onRender(context: Data, options: RenderOptions) {
    await super._onRender(context, options);
    const updates = options.renderContext === "updateCombat" ? options.renderData : undefined;
    if (this.viewed && Array.isArray(updates) && !updates.some(({ _id }: Data) => _id === this.viewed?.id))
      throw new TypeError("Cannot use 'in' operator to search for 'turn' in undefined");
  }

  #combatantAt(target: HTMLElement) {
    return this.viewed?.combatants.get(target.closest<HTMLElement>("[data-combatant-id]")?.dataset.combatantId);
  }

  override _attachFrameListeners() {
    super._attachFrameListeners();
    this.element.addEventListener("dblclick", (event) => {
      const row = closest(event, ".combatant");
      if (row && !closest(event, "button, input")) this._onCombatantMouseDown(event, row);
    });
    this._createContextMenu(this._getEntryContextOptions.bind(this), ".combatant", {
      hookName: "getCombatTrackerContextOptions",
    });
    if (game.user.isGM)
      this._createContextMenu(this._getCombatContextOptions.bind(this), ".encounter-context-menu", {
        eventName: "click",
        hookName: "getCombatContextOptions",
      });
  }

  _getCombatContextOptions(): MenuEntry[] {
    const link = (scene: string | null) => () => this.viewed?.update({ scene });
    return [
      menuEntry("Clear movement histories", "fa-shoe-prints", () => this.viewed?.clearMovementHistories()),
      menuEntry(
        "Link to this scene",
        "fa-link",
        () => link(canvas.scene?.id ?? null)(),
        () => !this.viewed?.scene,
      ),
      menuEntry("Unlink from its scene", "fa-link-slash", link(null), () => Boolean(this.viewed?.scene)),
      menuEntry("Delete the encounter", "fa-trash", () => this.viewed?.endCombat()),
    ];
  }

  _getEntryContextOptions(): MenuEntry[] {
    return [
      menuEntry(
        "Remove from the encounter",
        "fa-trash",
        (row) => this.#combatantAt(row)?.delete(),
        () => game.user.isGM,
      ),
    ];
  }

  /** Any other action names a method of the encounter. */
  override _onClickAction(event: MouseEvent, target: HTMLElement) {
    if (event.button !== 0) return;
    if (target.matches(".combatant-control")) void this._onCombatantControl(event, target);
    else if (target.matches(".combat-control, .encounter-controls *") && this.viewed) {
      const method: unknown = Reflect.get(this.viewed, target.dataset.action ?? "");
      if (typeof method === "function") Reflect.apply(method, this.viewed, []);
    }
  }

  async _onCombatantControl(_event: MouseEvent, target: HTMLElement) {
    const combatant = this.#combatantAt(target);
    const { action } = target.dataset;
    if (!combatant) return;
    if (action === "toggleHidden") await this._onToggleHidden(combatant);
    if (action === "toggleDefeated") await this._onToggleDefeatedStatus(combatant);
    if (action === "rollInitiative") await this.viewed?.rollInitiative([combatant.id]);
  }

  _onCombatantMouseDown(event: MouseEvent, target: HTMLElement) {
    const combatant = this.#combatantAt(target);
    if (event.type !== "dblclick") canvas.tokens.get(combatant?.tokenId)?.control();
    else if (combatant?.actor?.testUserPermission(game.user, "OBSERVER")) void openDocument(combatant.actor);
  }

  _onToggleHidden(combatant: documents.Combatant) {
    return combatant.update({ hidden: !combatant.hidden });
  }

  async _onToggleDefeatedStatus(combatant: documents.Combatant) {
    const defeated = !combatant.isDefeated;
    await combatant.update({ defeated });
    await combatant.actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED ?? "dead", {
      overlay: true,
      active: defeated,
    });
  }
}
