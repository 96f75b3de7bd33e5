// What the actions' dialogs ask and show, and the reading of the answers, which a macro may give instead.
import { pooledModelOf } from "../../../table/rulesets/pooled-model.ts";
import { type Control, controlsUnder, type OddsRow, type ActionPreview } from "../../../table/dialog/form.ts";
import { type Fields, readChoice, readFlag, readInteger, readText, readTexts } from "../../../table/engine/input.ts";
import type { Subject } from "../../../table/subjects.ts";
import { iconPath } from "../../../table/system.ts";
import { ICONS } from "../icons.ts";
import type { AttackOptions } from "../rules/attack.ts";
import { PAINLESS } from "../rules/pools.ts";
import { penaltyOf, WOUNDS } from "../rules/table.ts";
import { ANTIPATHY } from "../rules/uses.ts";
import { dataOf } from "../traits.ts";
import { oddsRows } from "../../../table/rulesets/odds.ts";
import { chanceOfAtLeast, percent, type Computation } from "../../../table/engine/odds.ts";
import type { Change } from "../../../table/engine/state.ts";
import type { Text } from "../../../table/engine/text.ts";
import { keysOf } from "../../../table/engine/lists.ts";

export const actionLabel = (name: string) => `IRONTITHE.TwoKingdoms.Action.${name}`;

/** The title and the icon of an action's card. With `targets`, a card that has none asks for one. */
export const faceOf = (name: keyof typeof ICONS, targets?: readonly Subject[]) => ({
  title: actionLabel(name),
  img: iconPath(ICONS[name]),
  wantsTarget: targets?.length === 0,
});

/** A dialog gives a blank for a list on which nothing is chosen. */
export const readPick = <T extends string>(options: Fields, key: string, choices: readonly T[]): T | undefined =>
  options[key] === "" ? undefined : readChoice(options, key, choices);

/** A macro names a thing by its kind, and a sheet's row as `what`. */
export const readNamed = (options: Fields, key: string): string | undefined =>
  readText(options, key) ?? (readText(options, "what") || undefined);

export const readToss = (options: Fields): AttackOptions => ({
  bonus: readInteger(options, "bonus"),
  pain: readFlag(options, "pain"),
  extraDamage: readInteger(options, "extraDamage"),
  on: readTexts(options, "on"),
  off: readTexts(options, "off"),
});

const LEVELS = keysOf(ANTIPATHY);

export function readDifficulty(options: Fields): number | undefined {
  const level = readPick(options, "antipathy", LEVELS);
  return readInteger(options, "difficulty", 0) ?? (level && ANTIPATHY[level]);
}

export const control = controlsUnder("IRONTITHE.TwoKingdoms.Field");

export const noChoice = (label: string) => ({ id: "", label: `IRONTITHE.TwoKingdoms.Field.${label}` });

/** Only a charm calls the four stock difficulties by name. */
export function difficultyControls(isCharm = false): Control[] {
  const applies: Control["applies"] = (targets) => targets.length === 0;
  const levels = LEVELS.map((id) => ({
    id,
    label: isCharm ? `IRONTITHE.TwoKingdoms.Antipathy.${id}` : String(ANTIPATHY[id]),
  }));
  const stock = isCharm
    ? { choices: levels }
    : { label: "IRONTITHE.TwoKingdoms.Field.difficulty", choices: [noChoice("count"), ...levels] };
  return [
    control("antipathy", "choice", { ...stock, applies }),
    control("difficulty", "number", { label: "IRONTITHE.TwoKingdoms.Field.typed", min: 0, applies }),
  ];
}

export function painControls({ actor }: Subject): Control[] {
  const hurts = penaltyOf(dataOf(actor)) > 0 && !pooledModelOf(actor)?.state().counters[PAINLESS];
  return hurts ? [control("pain", "flag", { wide: true })] : [];
}

const figure = (kind: string, chance: number, needed = 0): Text => ({
  key: `IRONTITHE.TwoKingdoms.Odds.${kind}`,
  slots: { chance: percent(chance), needed },
});

/** A target takes at most one wound from an action, so the mean number of wounds is the chance of one. */
const woundsIn = ({ key, delta }: Change) => (WOUNDS.some((wound) => wound === key) ? Math.max(0, delta) : 0);

/** Each opponent takes their largest pool and spends nothing. With none, the odds are those of the stock difficulties. */
export const oddsOf = (kind: "success" | "hit" | "landing") =>
  function* (preview: ActionPreview): Computation<OddsRow[]> {
    const rows = yield* oddsRows(preview, {
      measure: woundsIn,
      figures: ({ chance, mean }) => [figure(kind, chance), ...(mean > 0 ? [figure("wound", mean)] : [])],
      ...(kind === "landing" && { judged: true }),
    });
    const own = preview.lines.find((line) => line.type === "roll" && preview.action.actors.includes(line.who));
    if (rows.length > 0 || own?.type !== "roll") return rows;
    const coins = own.faces.map(() => 0.5);
    const stock = Object.values(ANTIPATHY).map((needed) => figure("atLeast", chanceOfAtLeast(coins, needed), needed));
    return [{ name: "", figures: stock }];
  };
