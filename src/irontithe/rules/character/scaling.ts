// A creature some steps stronger or weaker, as a list of edits to its stored data.
import { type Fields, isFields } from "../../../table/engine/input.ts";

export const SCALE = { least: -10, most: 20 };

/** Wounds and damage grow by these factors with each step. */
const WOUNDS_GROWTH = 1.08;
const DAMAGE_GROWTH = 1.06;
/** How many steps it takes to move each of these by 1. */
const STEPS_FOR = { toHit: 3, tn: 4, defense: 5, mitigation: 6 };

/** About how many times stronger a creature is at this step. */
export const growthAt = (step: number): number => (WOUNDS_GROWTH * DAMAGE_GROWTH) ** (step * 0.75);

export interface StoredCreature {
  system: Fields;
  /** By id. */
  items: Record<string, { system: Fields }>;
}

export type ScaleEdit = [path: string, value: string | number];

const DICE = /(\d*)d(\d+)(?:\s*([+−-])\s*(\d+)(?![\dd]))?/;
const PLAIN_DICE = new RegExp(`^${DICE.source}$`);
const FIGURES = new RegExp(`\\b${DICE.source}|[+−-]\\d+ To-Hit|\\bTN \\d+`, "g");
const PROSE = ["text", "description"];

const spelling = (figure: string) => figure.replaceAll(" ", "").replace("−", "-");
const toHitText = (bonus: number) => `${bonus < 0 ? "−" : "+"}${Math.abs(bonus)} To-Hit`;
const numberIn = (value: unknown) => (value === null || value === "" ? NaN : Number(value));
const shift = (what: keyof typeof STEPS_FOR, step: number) => Math.trunc(step / STEPS_FOR[what]);

/** The dice stay and the flat part moves, so that the mean grows as it should. A formula with @names is left alone. */
function scaledDice(formula: string, step: number): string {
  const [, count, sides, sign, flat = "0"] = PLAIN_DICE.exec(formula.trim()) ?? [];
  if (sides === undefined) return formula;
  const added = sign === undefined || sign === "+" ? Number(flat) : -Number(flat);
  const mean = ((count ? Number(count) : 1) * (Number(sides) + 1)) / 2 + added;
  const total = added + Math.round(mean * (DAMAGE_GROWTH ** step - 1));
  if (total === added) return formula;
  return `${count ?? ""}d${sides}${total === 0 ? "" : ` ${total < 0 ? "-" : "+"} ${Math.abs(total)}`}`;
}

function itemEdits(system: Fields, step: number): ScaleEdit[] {
  const abilities = Array.isArray(system.abilities) ? system.abilities.filter(isFields) : [];
  const parts = [["", system] as const, ...abilities.map((one, place) => [`abilities.${place}.`, one] as const)];
  const edits: ScaleEdit[] = [];
  /** What each figure in the item's text becomes. */
  const figures = new Map<string, string>();
  for (const [at, part] of parts) {
    for (const key of ["damage", "healing"]) {
      const formula = part[key];
      if (typeof formula !== "string" || scaledDice(formula, step) === formula) continue;
      edits.push([at + key, scaledDice(formula, step)]);
      figures.set(spelling(formula), scaledDice(formula, step).replace("-", "−"));
    }
    const move = (key: string, from: number, by: number, words: (value: number) => string) => {
      if (by === 0 || !Number.isInteger(from)) return;
      edits.push([at + key, typeof part[key] === "number" ? from + by : String(from + by)]);
      figures.set(spelling(words(from)), words(from + by));
    };
    if (part.test === "attack") move("bonus", Number(part.bonus ?? 0), shift("toHit", step), toHitText);
    move("toHit", numberIn(part.toHit), shift("toHit", step), toHitText);
    if (part.test === "resist") move("tn", numberIn(part.tn), shift("tn", step), (tn) => `TN ${tn}`);
  }
  for (const [at, part] of parts) {
    for (const key of PROSE) {
      const text = part[key];
      if (typeof text !== "string") continue;
      const reworded = text.replace(FIGURES, (figure) => figures.get(spelling(figure)) ?? figure);
      if (reworded !== text) edits.push([at + key, reworded]);
    }
  }
  return edits;
}

/** The edits that take a creature from step 0 to this one. */
export function scaleEdits({ system, items }: StoredCreature, step: number): ScaleEdit[] {
  const wounds = numberIn(isFields(system.wounds) ? system.wounds.max : undefined);
  const moved = (key: string, by: number) => [key, numberIn(system[key]), numberIn(system[key]) + by] as const;
  const numbers = [
    ["wounds.max", wounds, Math.max(1, Math.round(wounds * WOUNDS_GROWTH ** step))] as const,
    moved("defense", shift("defense", step)),
    ...["mitigation", "magicalMitigation"].map((key) => moved(key, shift("mitigation", step))),
  ];
  return [
    ...numbers.flatMap(([key, from, to]): ScaleEdit[] =>
      Number.isNaN(from) || Math.max(0, to) === from ? [] : [[`system.${key}`, Math.max(0, to)]],
    ),
    ...Object.entries(items).flatMap(([id, item]) =>
      itemEdits(item.system, step).map(([path, value]): ScaleEdit => [`items.${id}.system.${path}`, value]),
    ),
  ];
}
