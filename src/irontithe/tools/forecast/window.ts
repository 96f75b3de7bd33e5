// The GM's window for the encounter forecast.
import type { Changed } from "../../../table/apps/follow.ts";
import { nextTask, runInSlices } from "../../../table/slices.ts";
import { localize, warnIfRefused } from "../../../table/i18n.ts";
import type { Parts } from "../../../table/apps/bases.ts";
import { openSheet } from "../../../table/openers.ts";
import { bodyOf } from "../../../table/map/bodies.ts";
import { readAmount } from "../../../table/sheets/numbers.ts";
import { LiveWindow } from "../../../table/sheets/windows.ts";
import { selectedTokens, uuidOf } from "../../../table/subjects.ts";
import { SYSTEM, templatePath } from "../../../table/system.ts";
import { house } from "../../house.ts";
import { definitionsReady } from "../../models/definitions.ts";
import { fighterModelOf } from "../../models/fighter-model.ts";
import { party } from "../../models/party.ts";
import { VERDICTS } from "../../rules/forecast/fitting.ts";
import { type Side, SIDES } from "../../rules/terms.ts";
import { adjustmentFor, type Wish, recruits, type Suggestion, suggestions } from "./build.ts";
import { MOST_A_SIDE, type Report, reportOn, requireFit } from "./call.ts";
import {
  actorFor,
  encounterTokens,
  likenessOf,
  type Member,
  regroup,
  type Roster,
  sceneRoster,
  tokensOf,
} from "./roster.ts";
import { isScalable, scaleBy, stepOf, withinScale } from "../../actions/scaling.ts";
import { placeAndStart } from "./stage.ts";
import { matchesFor, musterView, notesView, reportView, stepView, suggestionView } from "./view.ts";

/** One line of a side. */
interface Row extends Member {
  side: Side;
  /** A count that is being typed, which is read when the field is left. */
  typed?: string;
}

const SUGGESTIONS = 3;

const sideAt = (target: EventTarget | null): Side | undefined =>
  SIDES.find((side) => (target as Element).closest(`[data-side=${side}]`));

const countOf = ({ count, typed }: Row): number =>
  typed === undefined ? count : readAmount(typed, count, { integer: true, min: 0, max: MOST_A_SIDE });

export class ForecastWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: `${SYSTEM}-forecast`,
    classes: ["forecast"],
    window: { title: "IRONTITHE.Forecast.Title", icon: "fa-solid fa-scale-balanced" },
    position: { width: 840, height: 680 },
  };

  static override PARTS: Parts = { body: { template: templatePath("irontithe/tools/forecast") } };

  readonly #rows = new Map(party().map((actor) => this.#entry("party", { actor, count: 1 })));
  #report: Report | undefined;
  /** The scene whose tokens were taken. */
  #scene: Scene.Implementation | undefined;
  /** A token for the running forecast. Replacing it cancels that forecast. */
  #run: object | undefined;

  #suggestions: Suggestion[] = [];
  /** The party that they were made for. */
  #suggestedFor = "";
  /** Each search starts from other creatures. */
  #searches = 0;
  #traits: string[] = [];

  /** All that the last forecast was made from. */
  #basis = "";

  #entry(side: Side, member: Member): [string, Row] {
    return [`${side}.${uuidOf(member.actor)}`, { ...member, side }];
  }

  #currentBasis(): string {
    const scene = this.#stage();
    const places = (row: Row) => scene && tokensOf(row, scene).map((token) => bodyOf(token));
    const rows = [...this.#rows.values()].map((row) => [likenessOf(row.actor), row.count, row.scale, places(row)]);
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
        this.#rows.set(key, { ...next, count, scale: row.scale, typed: count === row.count ? row.typed : undefined });
      }
    }
    if (this.#basis !== this.#currentBasis()) this.#forget();
    await super.catchUp(changed);
  }

  #partyBasis(): string {
    const party = this.#roster().party.map(({ actor, count, typed }: Member & Partial<Row>) => [
      likenessOf(actor),
      count,
      typed,
    ]);
    return JSON.stringify([house(), party, this.entered.rested]);
  }

  #roster(): Roster {
    const members = (side: Side) => this.#rowsOn(side).map(([, row]) => row);
    return { party: members("party"), adversaries: members("adversaries"), scene: this.#stage() };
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

  protected async view(): Promise<object> {
    if (this.#traits.length === 0) this.#traits = [...new Set((await recruits()).flatMap(({ traits }) => traits))];
    if (this.#suggestions.length > 0 && this.#suggestedFor !== this.#partyBasis()) this.#suggestions = [];
    const sides = SIDES.map((side) => ({
      side,
      title: localize(`IRONTITHE.Forecast.Side.${side}`),
      search: this.entered[`search.${side}`],
      matches: matchesFor(this.entered[`search.${side}`]),
      rows: this.#rowsOn(side).map(([key, { actor, count, typed, scale = 0 }]) => {
        const wounds = fighterModelOf(actor)?.pools.wounds;
        const hurt = wounds && wounds.value < wounds.max && !this.entered.rested;
        const step = side === "adversaries" && isScalable(actor) && stepView(stepOf(actor) + scale);
        return { key, count: typed ?? count, name: actor.name, img: actor.img, wounds: hurt && wounds, step };
      }),
    }));
    return {
      sides,
      rested: Boolean(this.entered.rested),
      scene: game.scenes.get(this.#scene?.id ?? "")?.name,
      mapped: Boolean(this.entered.map),
      muster: musterView(this.#verdict(), this.#traits, this.#roster().adversaries, this.entered),
      suggestions: this.#suggestions.map(suggestionView),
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
    if (!/^(search|muster)\./.test(name)) this.#forget();
  }

  async #add(side: Side, given: unknown): Promise<void> {
    const [key, row] = this.#entry(side, { actor: await actorFor(given), count: 1 });
    const had = this.#rows.get(key);
    this.#rows.set(key, had ? { ...had, count: had.count + 1, typed: undefined } : row);
    this.#forget();
  }

  #fill(side: Side, members: readonly Member[]): void {
    for (const [key] of this.#rowsOn(side)) this.#rows.delete(key);
    for (const member of members) this.#rows.set(...this.#entry(side, member));
  }

  /** A side with no token on the scene stays as it is. */
  async #takeScene(choices = [selectedTokens(), encounterTokens()]): Promise<void> {
    const roster = await runInSlices(sceneRoster(choices));
    for (const side of SIDES) {
      if (!roster?.[side].length) continue;
      this.#fill(side, roster[side]);
    }
    [this.#scene, this.entered.map] = [roster?.scene, "on"];
    this.#forget();
  }

  async #forecast(): Promise<void> {
    this.#readCounts();
    this.#basis = this.#currentBasis();
    const roster = this.#roster();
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
      const rested = Boolean(this.entered.rested);
      const report = await reportOn(roster, { rested, isWanted, progress: (share) => (done = share) });
      // Drawing gets a task of its own, apart from the last slice of fights.
      await nextTask();
      if (this.#run === run) this.#report = report;
    } finally {
      if (this.#run === run) this.#run = undefined;
    }
  }

  #verdict(): Wish["verdict"] {
    return VERDICTS.find((one) => one === this.entered["muster.verdict"]) ?? "hard";
  }

  /** Runs a search in the forecast's place, so that whatever would cancel a forecast cancels it. */
  async #search<T>(work: (order: Wish) => Promise<T>): Promise<T> {
    this.#readCounts();
    [this.#basis, this.#report] = [this.#currentBasis(), undefined];
    const run = (this.#run = {});
    await this.render();
    try {
      const isWanted = () => this.#run === run && this.rendered;
      return await work({ verdict: this.#verdict(), rested: Boolean(this.entered.rested), isWanted });
    } finally {
      if (this.#run === run) this.#run = undefined;
    }
  }

  async #suggest(order: Wish): Promise<void> {
    const { "muster.trait": trait, "muster.include": uuid } = this.entered;
    const { party, adversaries } = this.#roster();
    const include = adversaries.find(({ actor }) => uuidOf(actor) === uuid)?.actor;
    [this.#suggestions, this.#suggestedFor] = [[], this.#partyBasis()];
    const commission = { ...order, party, include, traits: trait ? [trait] : [], seed: ++this.#searches };
    for await (const suggestion of suggestions(commission)) {
      if (this.#suggestions.push(suggestion) === SUGGESTIONS) break;
      await this.render();
    }
  }

  /** Tokens are scaled at once, linked or not. Any other creature is scaled when it is placed. */
  async #scale(rows: readonly Member[], by: number): Promise<void> {
    const tokens: Actor.Implementation[] = [];
    for (const row of rows.filter(({ actor }) => isScalable(actor))) {
      const { actor, alike = [actor], scale = 0 } = row;
      const isPlaced = actor.isToken || (canvas.scene && tokensOf(row, canvas.scene).length > 0);
      if (isPlaced) tokens.push(...alike);
      else row.scale = withinScale(stepOf(actor) + scale + by) - stepOf(actor);
    }
    await Promise.all(tokens.map((actor) => scaleBy(actor, by)));
    this.#forget();
  }

  /** With no foes listed, it is the tracker's encounter that is adjusted. */
  async #makeIt(): Promise<void> {
    const present = encounterTokens();
    if (this.#rowsOn("adversaries").length === 0 && present.length > 0) await this.#takeScene([present]);
    const found = await this.#search((order) => adjustmentFor(this.#roster(), order));
    if (!found) return;
    const { adversaries } = this.#roster();
    for (const [place, row] of adversaries.entries()) row.count = found.counts[place] ?? row.count;
    if (found.by !== 0) await this.#scale(adversaries, found.by);
    [this.#basis, this.#report] = [this.#currentBasis(), found.forecast];
  }

  /** With a suggestion, that group takes the foes' place first. */
  async #start(suggestion?: Suggestion): Promise<void> {
    this.#readCounts();
    const roster = { ...this.#roster(), ...suggestion };
    requireFit(roster);
    await placeAndStart(roster);
    ui.combat.activate();
    await this.close();
  }

  #use({ adversaries, forecast }: Suggestion): void {
    this.#fill("adversaries", adversaries);
    this.#forget();
    [this.#basis, this.#report] = [this.#currentBasis(), forecast];
  }

  protected override async press(action: string, key: string, event: MouseEvent): Promise<void> {
    const side = sideAt(event.target);
    const [row, suggestion] = [this.#rows.get(key), key ? this.#suggestions[Number(key)] : undefined];
    if (action === "suggest") await this.#search((order) => this.#suggest(order));
    else if (action === "make") await this.once(event, () => this.#makeIt());
    else if (action === "start") await this.once(event, () => this.#start(suggestion));
    else if (action === "use" && suggestion) this.#use(suggestion);
    else if (["minus", "plus"].includes(action) && row) await this.#scale([row], action === "plus" ? 1 : -1);
    else if (action === "open") await openSheet(row?.actor);
    else if (action === "scene") await this.#takeScene();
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

  /** Whether a count is taken or refused, its field ends by showing the one that will be used. */
  protected override changed(input: HTMLInputElement): void {
    const row = this.#rows.get(input.name);
    if (!row) return;
    try {
      row.count = countOf(row);
    } finally {
      [row.typed, input.value] = [undefined, String(row.count)];
    }
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => {
      event.preventDefault();
      void warnIfRefused(() => this.#drop(event));
    });
  }
}
