// The GM's window for asking a group for a roll, with each one's odds and the group's.
import type { Parts } from "../../table/apps/bases.ts";
import { type Fields, isFields, normaliseName, readInteger, readText } from "../../table/engine/input.ts";
import { sum } from "../../table/engine/lists.ts";
import { chanceOfAtLeast, percent } from "../../table/engine/odds.ts";
import { Refusal, unlessRefused } from "../../table/engine/text.ts";
import { localize, optionsFor } from "../../table/i18n.ts";
import { systemsOf } from "../../table/narrow.ts";
import { openWindow } from "../../table/openers.ts";
import { LiveWindow } from "../../table/sheets/windows.ts";
import {
  actorAt,
  distinct,
  nameOf,
  requireGm,
  selectedTokens,
  type Subject,
  subjectOf,
  subjectsIn,
  uuidOf,
} from "../../table/subjects.ts";
import { templatePath } from "../../table/system.ts";
import { readAffliction } from "../actions/affliction.ts";
import { readRounds } from "../actions/group-test.ts";
import { findSkill } from "../actions/lookup.ts";
import { house } from "../house.ts";
import { definitionsOf, definitionsReady } from "../models/definitions.ts";
import { fighterModelOf } from "../models/fighter-model.ts";
import { SkillModel } from "../models/items/learnt.ts";
import { party } from "../models/party.ts";
import { odds } from "../odds/call.ts";
import { MOST_ROUNDS, passesNeeded } from "../rules/party/group-test.ts";
import { characteristicLabel, CHARACTERISTICS, isCharacteristic, TALLY_RULES } from "../rules/terms.ts";
import { requestTest } from "./calls.ts";

/** The controls that a button in text can fill in. */
const SETTINGS = ["dv", "rule", "successes", "rounds", "secret", "blind"];

const isThere = ({ actor }: Subject) => actorAt(uuidOf(actor)) !== undefined;

const modelsOf = (subjects: readonly Subject[]) => subjects.flatMap(({ actor }) => fighterModelOf(actor) ?? []);

function choicesFor(subjects: readonly Subject[]): Record<string, string> {
  const owned = modelsOf(subjects).flatMap((model) => model.owned(SkillModel));
  const skills = [...owned, ...systemsOf([...game.items, ...definitionsOf("skill")], SkillModel)]
    .filter(({ skill }) => skill.use !== "passive")
    .map(({ key, parent }) => [key, parent.name] as const)
    .sort(([, a], [, b]) => a.localeCompare(b));
  return Object.fromEntries([
    ...CHARACTERISTICS.map((key) => [key, localize(characteristicLabel(key))] as const),
    ...skills,
  ]);
}

/** Nothing, for one who cannot attempt it. */
async function chanceFor({ actor, token }: Subject, test: Fields): Promise<number | undefined> {
  try {
    return (await odds({ ...test, action: "test", actor: token ?? actor, targets: [] })).chance;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

class AskWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = { classes: ["ask-window"], position: { width: 400 } };
  static override PARTS: Parts = { body: { template: templatePath("irontithe/party/ask") } };

  #listed: Subject[] = [];
  #failure: Fields | undefined;
  #chances: (number | undefined)[] = [];

  override get title(): string {
    return localize("IRONTITHE.Ask.Title");
  }

  /** Ticks those who are given, or else the selected tokens, or else the party. */
  fill(given: Fields): void {
    const selected = selectedTokens().filter(({ actor }) => fighterModelOf(actor));
    const members = party().map((actor) => subjectOf(actor));
    const named = subjectsIn({ actors: given.actors ?? selected }, "actors");
    const ticked = distinct(named.length > 0 ? named : members);
    this.#listed = distinct([...ticked, ...members]);
    this.#failure = isFields(given.failure) ? given.failure : undefined;
    const name = readText(given, "skill") ?? readText(given, "characteristic") ?? "acute-senses";
    const what = CHARACTERISTICS.find((one) => one === normaliseName(name)) ?? findSkill(modelsOf(ticked), name)?.key;
    this.entered = { what, dv: String(house().defaultTn), rule: "most" };
    for (const key of SETTINGS) {
      const value = given[key];
      if (value === true || typeof value === "string" || typeof value === "number") this.entered[key] = String(value);
    }
    for (const place of ticked.keys()) this.entered[`asked.${place}`] = "on";
  }

  get #asked(): Subject[] {
    return this.#listed.filter((one, place) => this.entered[`asked.${place}`] && isThere(one));
  }

  /** The fields of `requestTest`, but for `actors`. */
  get #request(): Fields {
    const { what = "", dv, rule, secret, blind, successes, rounds } = this.entered;
    const typed = Object.entries({ dv, successes, rounds: successes?.trim() && rounds }).filter(([, value]) =>
      value?.trim(),
    );
    return {
      ...Object.fromEntries(typed),
      [isCharacteristic(what) ? "characteristic" : "skill"]: what,
      rule,
      secret: Boolean(secret),
      blind: Boolean(blind),
      failure: this.#failure,
    };
  }

  /** What must be put right before the roll can be asked for. */
  #fault(): string | undefined {
    const request = this.#request;
    if (unlessRefused(() => readInteger(request, "dv")) === undefined) return localize("IRONTITHE.Ask.NeedsDv");
    return unlessRefused(() => readRounds(request))
      ? undefined
      : localize("IRONTITHE.Ask.NeedsCounts", { most: MOST_ROUNDS });
  }

  #groupOdds(): string {
    const chances = this.#asked.map((one) => this.#chances[this.#listed.indexOf(one)] ?? 0);
    const { successes, rounds } = readRounds(this.#request);
    if (successes && !rounds) {
      const mean = sum(chances).toLocaleString(game.i18n.lang, { maximumFractionDigits: 1 });
      return localize("IRONTITHE.Ask.Pace", { mean });
    }
    const rule = TALLY_RULES.find((one) => one === this.entered.rule) ?? "most";
    const tries = Array.from({ length: rounds ?? 1 }, () => chances).flat();
    const chance = percent(chanceOfAtLeast(tries, successes ?? passesNeeded(rule, chances.length)));
    return localize("IRONTITHE.Ask.GroupOdds", { chance });
  }

  protected async view(): Promise<object> {
    const request = this.#request;
    this.#chances =
      this.#fault() === undefined ? await Promise.all(this.#listed.map((one) => chanceFor(one, request))) : [];
    const members = this.#listed.flatMap((subject, place) => {
      if (!isThere(subject)) return [];
      const [chance, { actor }] = [this.#chances[place], subject];
      const text =
        chance === undefined
          ? localize("IRONTITHE.Ask.Cannot")
          : localize("IRONTITHE.Ask.Chance", { chance: percent(chance) });
      const row = { place, uuid: uuidOf(actor), name: nameOf(subject), img: actor.img };
      return { ...row, chosen: Boolean(this.entered[`asked.${place}`]), odds: place < this.#chances.length && text };
    });
    const fault = this.#asked.length === 0 ? localize("IRONTITHE.Party.Nobody") : this.#fault();
    const failure = this.#failure && readAffliction(this.#failure);
    const harms = [failure?.damage && localize("IRONTITHE.Inline.damage", { formula: failure.damage })];
    const conditions = (failure?.results ?? []).map(({ what = "" }) => localize(`IRONTITHE.Condition.${what}`));
    return {
      entered: this.entered,
      members,
      choices: choicesFor(this.#listed),
      rules: optionsFor(TALLY_RULES, "IRONTITHE.Ask.Rule"),
      fault,
      group: fault ?? this.#groupOdds(),
      failure: [...harms, ...conditions].filter(Boolean).join(", "),
    };
  }

  protected override press(_action: string, _key: string, event: MouseEvent): Promise<void> {
    return this.once(event, async () => {
      await requestTest({ ...this.#request, actors: this.#asked.map(({ actor, token }) => token ?? actor) });
      await this.close();
    });
  }
}

let shown: AskWindow | undefined;

/** `given` are fields of `requestTest` to start from. */
export async function openAsk(given: Fields = {}): Promise<void> {
  requireGm(game.user);
  await definitionsReady();
  if (shown?.rendered) shown.fill(given);
  await openWindow("ask", undefined, (id) => {
    shown = new AskWindow({ id });
    shown.fill(given);
    return shown;
  });
}
