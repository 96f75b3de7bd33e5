// The GM's window for the encounter forecast.
import type { Changed } from "../../../table/apps/follow.ts";
import { runInSlices } from "../../../table/dialog/slices.ts";
import { localize, warnIfRefused } from "../../../table/i18n.ts";
import type { Parts } from "../../../table/apps/bases.ts";
import { bodyOf } from "../../../table/map/bodies.ts";
import { readAmount } from "../../../table/sheets/numbers.ts";
import { uuidOf } from "../../../table/subjects.ts";
import { SYSTEM, templatePath } from "../../../table/system.ts";
import { party } from "../../advancement/calls.ts";
import { LiveWindow } from "../../advancement/window.ts";
import { house } from "../../house.ts";
import { definitionsReady } from "../../models/definitions.ts";
import { fighterModelOf } from "../../models/fighter-model.ts";
import { type Side, SIDES } from "../../rules/terms.ts";
import { MOST_A_SIDE, type Report, reportOn } from "./call.ts";
import { actorFor, likenessOf, type Member, regroup, sceneRoster, tokensOf } from "./roster.ts";
import { matchesFor, notesView, reportView } from "./view.ts";

/** One line of a side. */
interface Row extends Member {
  side: Side;
  /** A count that is being typed, which is read when the field is left. */
  typed?: string;
}

const sideAt = (target: EventTarget | null): Side | undefined =>
  SIDES.find((side) => (target as Element).closest(`[data-side=${side}]`));

const countOf = ({ count, typed }: Row): number =>
  typed === undefined ? count : readAmount(typed, count, { integer: true, min: 0, max: MOST_A_SIDE });

export class ForecastWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: `${SYSTEM}-forecast`,
    classes: ["forecast"],
    window: { title: "IRONTITHE.Forecast.Title", icon: "fa-solid fa-scale-balanced" },
    position: { width: 780, height: 640 },
  };

  static override PARTS: Parts = { body: { template: templatePath("irontithe/tools/forecast") } };

  readonly #rows = new Map(party().map((actor) => this.#entry("party", { actor, count: 1 })));
  #report: Report | undefined;
  /** The scene whose tokens were taken. */
  #scene: Scene.Implementation | undefined;
  /** A token for the running forecast. Replacing it cancels that forecast. */
  #run: object | undefined;

  /** All that the last forecast was made from. */
  #basis = "";

  #entry(side: Side, member: Member): [string, Row] {
    return [`${side}.${uuidOf(member.actor)}`, { ...member, side }];
  }

  #currentBasis(): string {
    const scene = this.#stage();
    const places = (row: Row) => scene && tokensOf(row, scene).map((token) => bodyOf(token));
    const rows = [...this.#rows.values()].map((row) => [likenessOf(row.actor), row.count, places(row)]);
    return JSON.stringify([house(), rows, scene?._source.walls, scene?._source.regions]);
  }

  /** The scene to fight on, unless the GM has asked for the plain field or the scene is gone. */
  #stage(): Scene.Implementation | undefined {
    return this.entered.map ? game.scenes.get(this.#scene?.id ?? "") : undefined;
  }

  protected override async catchUp(changed: Changed): Promise<void> {
    const rows = [...this.#rows.values()];
    this.#rows.clear();
    for (const row of rows) {
      for (const member of regroup(row)) {
        const [key, next] = this.#entry(row.side, member);
        const count = member.count + (this.#rows.get(key)?.count ?? 0);
        this.#rows.set(key, { ...next, count, typed: count === row.count ? row.typed : undefined });
      }
    }
    if (this.#basis !== this.#currentBasis()) this.#forget();
    await super.catchUp(changed);
  }

  #readCounts(): void {
    for (const row of this.#rows.values()) [row.count, row.typed] = [countOf(row), undefined];
  }

  #rowsOn(side: Side): [string, Row][] {
    return [...this.#rows].filter(([, row]) => row.side === side);
  }

  /** A forecast is true only of the roster that it was made for. */
  #forget(): void {
    this.#run = this.#report = undefined;
  }

  protected view(): object {
    const sides = SIDES.map((side) => ({
      side,
      title: localize(`IRONTITHE.Forecast.Side.${side}`),
      search: this.entered[`search.${side}`],
      matches: matchesFor(this.entered[`search.${side}`]),
      rows: this.#rowsOn(side).map(([key, { actor, count, typed }]) => {
        const wounds = fighterModelOf(actor)?.pools.wounds;
        const hurt = wounds && wounds.value < wounds.max && !this.entered.rested;
        return { key, count: typed ?? count, name: actor.name, img: actor.img, wounds: hurt && wounds };
      }),
    }));
    return {
      sides,
      rested: Boolean(this.entered.rested),
      scene: game.scenes.get(this.#scene?.id ?? "")?.name,
      mapped: Boolean(this.entered.map),
      running: this.#run !== undefined,
      report: this.#report && reportView(this.#report),
      notes: notesView().map((note, key) => ({ ...note, key, open: this.#shown.has(String(key)) })),
    };
  }

  readonly #shown = new Set<string>();

  protected override enter(name: string, value: string): void {
    const row = this.#rows.get(name);
    if (row) row.typed = value;
    else super.enter(name, value);
    if (!name.startsWith("search.")) this.#forget();
  }

  async #add(side: Side, given: unknown): Promise<void> {
    const [key, row] = this.#entry(side, { actor: await actorFor(given), count: 1 });
    const had = this.#rows.get(key);
    this.#rows.set(key, had ? { ...had, count: had.count + 1, typed: undefined } : row);
    this.#forget();
  }

  /** A side with no token on the scene stays as it is. */
  async #takeScene(): Promise<void> {
    const roster = await runInSlices(sceneRoster());
    for (const side of SIDES) {
      if (!roster?.[side].length) continue;
      for (const [key] of this.#rowsOn(side)) this.#rows.delete(key);
      for (const member of roster[side]) this.#rows.set(...this.#entry(side, member));
    }
    [this.#scene, this.entered.map] = [roster?.scene, "on"];
    this.#forget();
  }

  async #forecast(): Promise<void> {
    this.#readCounts();
    this.#basis = this.#currentBasis();
    const members = (side: Side) => this.#rowsOn(side).map(([, row]) => row);
    const roster = { party: members("party"), adversaries: members("adversaries"), scene: this.#stage() };
    const run = (this.#run = {});
    this.#report = undefined;
    await Promise.all([definitionsReady(), this.render()]);
    let done = 0;
    const isWanted = () => {
      const wanted = this.#run === run && this.rendered;
      if (wanted) this.element.querySelector("progress")?.setAttribute("value", String(done));
      return wanted;
    };
    try {
      const terms = { rested: Boolean(this.entered.rested) };
      const report = await runInSlices(
        reportOn(roster, terms, (share) => (done = share)),
        isWanted,
      );
      // Drawing gets a task of its own, apart from the last slice of fights.
      await new Promise((resume) => setTimeout(resume));
      if (this.#run === run) this.#report = report;
    } finally {
      if (this.#run === run) this.#run = undefined;
    }
  }

  protected async press(action: string, key: string, event: MouseEvent): Promise<void> {
    const side = sideAt(event.target);
    if (action === "scene") await this.#takeScene();
    else if (action === "add" && side) await this.#add(side, key);
    else if (action === "note" && !this.#shown.delete(key)) this.#shown.add(key);
    else if (action === "remove" && this.#rows.delete(key)) this.#forget();
    // The button turns into Cancel, which the second half of a double click must not press.
    else if (action === "forecast" && event.detail <= 1) {
      if (this.#run) this.#forget();
      else await this.#forecast();
    }
  }

  /** Dropped beside the two lists, a character joins the party and a creature the foes. */
  async #drop(event: DragEvent): Promise<void> {
    const { uuid } = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as { uuid?: string };
    const side = sideAt(event.target);
    const actor = await actorFor(uuid);
    await this.#add(side ?? (actor.type === "character" ? "party" : "adversaries"), actor);
    await this.render();
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("change", ({ target }) => {
      const input = target as HTMLInputElement;
      const row = this.#rows.get(input.name);
      if (!row) return;
      // Whether it is taken or refused, the field ends by showing the count that will be used.
      void warnIfRefused(() => {
        try {
          row.count = countOf(row);
        } finally {
          [row.typed, input.value] = [undefined, String(row.count)];
        }
      });
    });
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => {
      event.preventDefault();
      void warnIfRefused(() => this.#drop(event));
    });
  }
}
