// The GM's preview of a planned turn: a line for each foe, and their paths on the map.
import { perform } from "../../../table/actions/requests.ts";
import type { Parts } from "../../../table/apps/bases.ts";
import { encounterModelOf } from "../../../table/encounters/model.ts";
import { dataAbove } from "../../../table/html.ts";
import { localize, warnIfRefused } from "../../../table/i18n.ts";
import { ViewWindow } from "../../../table/sheets/windows.ts";
import { actorAt, nameOf, requireGm, selectedTokens, type Subject, uuidOf } from "../../../table/subjects.ts";
import { SYSTEM, templatePath } from "../../../table/system.ts";
import { modelOf, switchedTraits } from "../../actions/enlist.ts";
import { type Membership, memberships } from "../../models/membership.ts";
import { canTarget } from "../../rules/combat/hiding.ts";
import { apOf } from "../../rules/fighter.ts";
import { type ChosenTarget, aimAt, turnIntent } from "./call.ts";
import { canAct, hasYetToAct, othersIn, whoActs } from "./participants.ts";
import { drawPlan, erasePlan } from "./overlay.ts";
import { type PlannedTurn, previewTurn } from "./preview.ts";
import { actsView } from "./view.ts";

const ID = `${SYSTEM}-plan`;
const WIDTH = 380;
const keyOf = ({ actor }: Subject) => uuidOf(actor);
const isDue = (member?: Membership) => member !== undefined && hasYetToAct(member.combatant);

export class PlanWindow extends ViewWindow {
  static override DEFAULT_OPTIONS = {
    id: ID,
    classes: ["plan"],
    window: { title: "IRONTITHE.Plan.Title", icon: "fa-solid fa-chess-knight" },
    position: { width: WIDTH, top: 60 },
  };

  static override PARTS: Parts = { body: { template: templatePath("irontithe/combat/plan") } };

  readonly #combat: Combat.Implementation;
  /** The turn that the plan is for. */
  readonly #step: number;
  #actors: Subject[];
  /** Those who were planned for though they had acted or were hidden. Any other drops out once it has or is. */
  readonly #insisted: Subject[];
  readonly #leftOut = new Set<string>();
  /** The targets that the GM has chosen. */
  readonly #aims = new Map<string, ChosenTarget>();
  #plans = new Map<string, PlannedTurn>();
  /** The planning in progress. A newer one cancels it. */
  #planning: Promise<void> | undefined;
  #accepted = false;
  #hook: number | undefined;

  constructor(combat: Combat.Implementation, actors: Subject[]) {
    // It stands over the sidebar, so that the paths stay in view.
    super({ position: { left: window.innerWidth - WIDTH } });
    [this.#combat, this.#step, this.#actors] = [combat, encounterModelOf(combat).step, actors];
    const members = memberships();
    this.#insisted = actors.filter((one) => !isDue(members.get(one.actor)));
  }

  get #acting(): Subject[] {
    return this.#actors.filter((one) => !this.#leftOut.has(keyOf(one)));
  }

  #foes(): Subject[] {
    const [first] = this.#actors;
    const member = first && memberships().get(first.actor);
    return member ? othersIn(member, this.#actors).foes : [];
  }

  replan(): Promise<void> {
    const work = async () => {
      const acting = this.#acting;
      const intent = acting.length > 0 && turnIntent(acting, (who) => this.#aims.get(who));
      const plans = intent
        ? await previewTurn(intent, () => this.#planning === planning)
        : new Map<string, PlannedTurn>();
      if (plans && this.#planning === planning) this.#plans = plans;
    };
    const planning: Promise<void> = Promise.resolve().then(work);
    return (this.#planning = planning);
  }

  protected override async catchUp(): Promise<void> {
    if (this.#accepted) return;
    const members = memberships();
    const isPresent = ({ actor, token }: Subject) =>
      actorAt(uuidOf(actor)) === actor && (!token || token.parent?.tokens.has(token.id ?? ""));
    const isWanted = (one: Subject) => this.#insisted.includes(one) || isDue(members.get(one.actor));
    this.#actors = this.#actors.filter(
      (one) => isPresent(one) && members.get(one.actor)?.active && canAct(one) && isWanted(one),
    );
    if (this.#actors.length === 0 || encounterModelOf(this.#combat).step !== this.#step) await this.close();
    else await warnIfRefused(() => this.replan());
    if (this.rendered) await this.render();
  }

  /** Each goes for the target that the GM saw, for as long as that one stands. */
  async #accept(): Promise<void> {
    if (this.#accepted || this.#acting.length === 0) return;
    this.#accepted = true;
    try {
      await this.#planning;
      const shown = (who: string) => {
        const target = this.#plans.get(who)?.target;
        return this.#aims.get(who) ?? (target ? { target } : undefined);
      };
      const intent = turnIntent(this.#acting, shown);
      erasePlan();
      await Promise.all([this.close(), perform(intent)]);
    } finally {
      this.#accepted = false;
    }
  }

  protected view(): object {
    const foes = this.#foes().map((foe) => ({ ...aimAt(foe), name: nameOf(foe), fighter: modelOf(foe).fighter }));
    const rows = this.#actors.map((subject, place) => {
      const [key, { fighter }] = [keyOf(subject), modelOf(subject)];
      const plan = this.#plans.get(key);
      const seeker = { ...fighter, traits: [...fighter.traits, ...switchedTraits()] };
      const chosen = this.#aims.get(key)?.target ?? plan?.target;
      const targets = foes
        .filter((foe) => canTarget({ ...seeker, side: "adversaries" }, { ...foe.fighter, side: "party" }))
        .map(({ target, name, finish }) => ({
          id: target,
          label: finish ? localize("IRONTITHE.Plan.Fallen", { name }) : name,
          selected: target === chosen,
        }));
      const included = !this.#leftOut.has(key);
      return {
        key,
        number: place + 1,
        name: nameOf(subject),
        included,
        targets,
        acts: included && plan && actsView(plan, apOf(fighter)),
      };
    });
    return { rows, count: this.#acting.length };
  }

  #draw(): void {
    drawPlan(
      this.#actors[0]?.token?.parent,
      this.#actors.map((one) => this.#plans.get(keyOf(one))),
    );
  }

  protected override async _onFirstRender(...args: Parameters<ViewWindow["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    this.#hook = Hooks.on("canvasReady", () => this.#draw());
  }

  protected override async _onRender(...args: Parameters<ViewWindow["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    this.#draw();
  }

  protected override _onClose(...args: Parameters<ViewWindow["_onClose"]>): void {
    super._onClose(...args);
    if (this.#hook !== undefined) Hooks.off("canvasReady", this.#hook);
    erasePlan();
  }

  protected override changed(control: HTMLInputElement): Promise<void> {
    const [key, foe] = [dataAbove(control, "key"), this.#foes().find((one) => keyOf(one) === control.value)];
    if (control.type !== "checkbox") {
      if (foe) this.#aims.set(key, aimAt(foe));
      else this.#aims.delete(key);
    } else if (!this.#leftOut.delete(key)) this.#leftOut.add(key);
    return this.catchUp();
  }

  protected override press(action: string): unknown {
    return action === "accept" && this.#accept();
  }
}

let suggesting = false;

/** Plans for the selected foes, or all that have not acted, in place of any plan that is open. */
export async function suggestTurn(combat: Combat.Implementation): Promise<void> {
  requireGm(game.user);
  if (suggesting) return;
  suggesting = true;
  try {
    const plan = new PlanWindow(combat, whoActs(combat, selectedTokens()));
    await Promise.all([foundry.applications.instances.get(ID)?.close({ animate: false }), plan.replan()]);
    await plan.render({ force: true });
  } finally {
    suggesting = false;
  }
}
