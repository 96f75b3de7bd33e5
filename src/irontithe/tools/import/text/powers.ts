// A creature's attacks and other powers: "Grave Blade: +3 to hit, 1d10+4 damage, 1 AP".
import { MELEE_REACH } from "../../../rules/combat/weapons.ts";
import type { Period } from "../../../rules/terms.ts";
import { LEAD_IN, type Taken, takeFigures } from "./clauses.ts";
import { figuresIn } from "./figures.ts";
import { diceFormula, unreadable, wholeNumber } from "./values.ts";

export interface Power {
  name: string;
  /** All that was not read into a figure. */
  text: string;
  ap?: number;
  limit?: { uses: number; per: Period };
  /** Present for an attack. `melee` marks a reach so long that the rules would take it for a range. */
  attack?: { bonus: number; damage: string; range?: number; melee?: true; magical: boolean };
}

export const LONGEST_LINE = 5000;
const LONGEST_SENTENCE = 400;

export const isBeyondReach = (feet: number): boolean => feet > 2 * MELEE_REACH;

const WORD = String.raw`\p{Lu}[\p{L}'’-]{0,30}`;
const TITLE = String.raw`${WORD}(?: (?:${WORD}|of|the|and|to|in|from|with|a|&)){0,5}(?: \([^()]{1,40}\))?`;
const BARE_TITLE = new RegExp(String.raw`^${TITLE}[.:]$`, "u");
/** A name of a few words and a full stop, as books set it, or anything short and a colon. */
const STOP_NAMED = new RegExp(String.raw`^(${TITLE})\.(?: +(\S.*)|(?<=\)\.))$`, "su");
const COLON_NAMED = /^([^:]{1,80}): *(\S.*)?$/su;
const TITLED = new RegExp(String.raw`^${TITLE}:`, "u");
/** "Hit: 5 (1d10)", "Melee Attack: +1" or "reach 5 ft": a part of an attack, though it looks like a name or a label. */
const ATTACK_PART = new RegExp(
  String.raw`^(?!(?:weapon|spell|melee|ranged|attack): [-+−]?\d)${LEAD_IN}(?:(?<=: ?)(?:[-+−]?\d|d\d|$)|(?:reach|range|to[- ]?hit|(?<=damage ))[:,]? ?(?:[-+−]?\d|within|for|$))`,
  "i",
);
const NEXT_TITLE = new RegExp(
  String.raw`(?<=[.;,|] |\b(?:AP|damage|ft) )(?!AP\b)(?=${TITLE}(?:[:.] | [-+]\d+ to))`,
  "gu",
);
const BARE_ATTACK = new RegExp(String.raw`^(${TITLE}) ([-+]\d+ to[- ]?hit[,;] .*)$`, "su");

export const isBareTitle = (line: string): boolean => BARE_TITLE.test(line);
export const continuesAttack = (line: string): boolean => ATTACK_PART.test(line);

function partsOf(line: string): [title: string, body: string] | undefined {
  const stop = STOP_NAMED.exec(line);
  // The full stop in "St. Oda's Lance: ..." is within the name.
  const isWithinName = stop?.[2] !== undefined && TITLED.test(stop[2]) && !continuesAttack(stop[2]);
  const [, title, body = ""] = (isWithinName ? null : stop) ?? BARE_ATTACK.exec(line) ?? COLON_NAMED.exec(line) ?? [];
  return title === undefined ? undefined : [title.trim(), body.trim()];
}

export const isPowerLine = (line: string): boolean => partsOf(line) !== undefined;
export const isAttackLine = (line: string): boolean => /\bto[- ]?hit\b/i.test(line) && isPowerLine(line);

const sentencesOf = (body: string) => body.replace(/\b(ft|dmg)\.(?=[,;)]| [\d\p{Ll}(])/gu, "$1").split(/(?<=\.) +/);

/** Takes what it can from each clause, and gives the clauses or their ends that are left. */
function takeFrom(sentence: string, taken: Taken): string[] {
  if (sentence.length > LONGEST_SENTENCE) return [sentence];
  const clauses = sentence.replace(/\.$/, "").split(/[,;](?![^()]*\))| [|—] /);
  return clauses
    .map((clause) => takeFigures(clause, taken))
    .filter((rest) => !/^(?:(?:one|a single) (?:target|creature)|(?:melee|ranged)(?: attack)?|on a hit|)$/i.test(rest));
}

/** Whether a line starts with a name and then a cost or a To-Hit, as the rest of a sentence would not. */
export function isSurelyPower(line: string): boolean {
  const [title = "", body = ""] = partsOf(line.slice(0, LONGEST_SENTENCE)) ?? [];
  const taken: Taken = {};
  takeFigures(body.split(/[,;.]/)[0] ?? "", taken);
  return (
    !continuesAttack(line) &&
    (title.endsWith(")") || taken.bonus !== undefined || (taken.ap !== undefined && line[title.length] === ":"))
  );
}

/** A name without the figures in its brackets, as in "Javelin (30 ft, 2 AP)". Other words there stay in the name. */
function takeFromTitle(title: string, taken: Taken): string {
  const [, name, inner] = /^(.*\S) \(([^()]*)\)$/.exec(title) ?? [];
  const rest = inner && takeFrom(inner, taken).join(", ");
  return name && figuresIn(inner ?? "").length > 0 ? (rest ? `${name} (${rest})` : name) : title;
}

const numberOf = (text: string | undefined) =>
  text === undefined ? undefined : Number(wholeNumber()(text.replace(" ", "")));

/** "Allies gain +1 to hit" and "+2 to hit against the Prone" only mention To-Hit, and give undefined. */
function readAttack(title: string, body: string): Power | undefined {
  const taken: Taken = {};
  const name = takeFromTitle(title, taken);
  const sentences = sentencesOf(body);
  const texts = sentences.map((sentence, place) => {
    const trial = { ...taken };
    const rest = takeFrom(sentence, trial);
    // A later sentence is about something else, unless it is all figures or brings one that an attack needs.
    const counts = place === 0 || rest.length === 0 || trial.damage !== taken.damage || trial.bonus !== taken.bonus;
    if (!counts || Object.keys(trial).length === Object.keys(taken).length) return { rest: [sentence], isRead: false };
    Object.assign(taken, trial);
    return { rest, isRead: true };
  });
  const beside = texts.flatMap(({ rest, isRead }) => (isRead ? rest : []));
  const { bonus, damage, type = "", measure = "", longRange } = taken;
  if (bonus === undefined && damage && beside.some((rest) => /^\S+ to[- ]?hit$/i.test(rest)))
    unreadable(body, "attack");
  const isCondition = (rest: string) => /^(?:against|while|when|if|for|on|until|to|with|and [-+])/i.test(rest);
  if (bonus === undefined || (!damage && beside.some(isCondition))) return undefined;
  const isSlip = (rest: string) => /^\S*\d\S*$|^\S+ (?:AP|damage|dmg)$/i.test(rest) && figuresIn(rest).length === 0;
  if (beside.some(isSlip)) unreadable(body, "attack");
  const range = numberOf(taken.distance);
  const text = [
    /^(?:(?:non-?)?magical|physical|)$/i.test(type) ? "" : `Deals ${type} damage`,
    ...texts.map(({ rest }) => rest.join(", ")),
    longRange ? `Long range ${longRange} ft` : "",
  ].filter(Boolean);
  // "plus 1d6 poison damage" is the end of the sentence before it.
  const isWhole = (place: number) => place < text.length - 1 && !/^(?:and|plus|each)\b/.test(text[place + 1] ?? "");
  return {
    name,
    text: text.map((part, place) => (isWhole(place) ? part.replace(/(?<![.!?])$/, ".") : part)).join(" "),
    ap: numberOf(taken.ap) ?? 1,
    attack: {
      bonus: numberOf(bonus) ?? 0,
      damage: damage ? String(diceFormula(damage)) : "",
      range,
      melee: (/reach/i.test(measure) && isBeyondReach(range ?? 0)) || undefined,
      magical: /^magical$/i.test(type),
    },
  };
}

const COST = String.raw`(?:costs?:? )?(\d+) ?(?:AP|action points?)`;
const COST_IN_TITLE = new RegExp(String.raw` \(${COST}\)$|(?<=\()${COST}[,;] |[,;] ${COST}(?=\)$)`, "i");
const COST_IN_BODY = new RegExp(
  String.raw`^\(?${COST}(?:[.,;:)]+ *|$)|(?<=\. )${COST}(?:\. *|$)| \(${COST}\)(?=\.?$)`,
  "i",
);

/** Of any other power, only the cost is read. */
function readOther(title: string, body: string): Power {
  const inTitle = COST_IN_TITLE.exec(title);
  const [, first, second, third] = inTitle ?? COST_IN_BODY.exec(body) ?? [];
  const text = inTitle ? body : body.replace(COST_IN_BODY, "").trim();
  return { name: title.replace(COST_IN_TITLE, ""), text, ap: numberOf(first ?? second ?? third) };
}

/** The rules' periods by the words for them. A day lasts until a long rest. The first word of each is the one exported. */
const PERIOD_WORDS: [Period, string[]][] = [
  ["turn", ["Turn", "Round"]],
  ["encounter", ["Encounter", "Fight", "Combat", "Short Rest"]],
  ["rest", ["Day", "Long Rest", "Rest"]],
  ["session", ["Session", "Game Session"]],
  ["adventure", ["Adventure"]],
];
const USES = /^(?:(once|twice)|([1-9]\d{0,2})(?: ?[x×]| times| uses?)?)(?: ?\/ ?| (?:per|an?|each) )(.+)$/i;

function limitIn(clause: string): Power["limit"] {
  const [, word, count, period = ""] = USES.exec(clause.trim()) ?? [];
  const [per] = PERIOD_WORDS.find(([, words]) => words.some((one) => one.toLowerCase() === period.toLowerCase())) ?? [];
  return per && { uses: count ? Number(count) : word?.toLowerCase() === "once" ? 1 : 2, per };
}

/** A title without the uses in its brackets, as in "Detonate (1/Day)". */
function takeLimit(title: string): [title: string, limit?: Power["limit"]] {
  const [, name = "", inner = ""] = /^(.*\S) \(([^()]*)\)$/.exec(title) ?? [];
  const clauses = inner.split(/[,;] /);
  const place = clauses.findIndex(limitIn);
  if (place < 0) return [title];
  const rest = clauses.toSpliced(place, 1).join(", ");
  return [rest ? `${name} (${rest})` : name, limitIn(clauses[place] ?? "")];
}

/** The powers on one line, which is usually one. */
export function readPowers(line: string): Power[] {
  if (line.length > 2 * LONGEST_LINE) unreadable(line, "long");
  const starts = [0];
  for (const { index } of line.matchAll(NEXT_TITLE)) {
    if (partsOf(line.slice(starts.at(-1), index).trim())?.[1] && isSurelyPower(line.slice(index))) starts.push(index);
  }
  return starts.map((start, place) => {
    const one = line.slice(start, starts[place + 1]).replace(/[;,|]? $/, "");
    const [whole, body] = partsOf(one) ?? unreadable(one, "power");
    const [title, limit] = takeLimit(whole);
    return { ...(readAttack(title, body) ?? readOther(title, body)), ...(limit && { limit }) };
  });
}

export function writePower({ name, text, ap, limit, attack }: Power): string {
  const uses = limit && `${limit.uses}/${PERIOD_WORDS.find(([per]) => per === limit.per)?.[1][0] ?? ""}`;
  const bracketed = [!attack && ap !== undefined && `${ap} AP`, uses].filter(Boolean).join(", ");
  const title = bracketed ? `${name} (${bracketed})` : name;
  if (!attack) return `${title}: ${text}`;
  const { bonus, damage, range, melee, magical } = attack;
  const figures = [
    `${bonus < 0 ? "" : "+"}${bonus} to hit`,
    damage && `${damage} ${magical ? "magical " : ""}damage`,
    `${ap ?? 0} AP`,
    range && `${melee ? "reach" : "range"} ${range} ft`,
  ];
  return `${title}: ${figures.filter(Boolean).join(", ")}${text && `. ${text}`}`;
}
