// Formulas in content, such as "2d10 + @rank / 3": whole numbers, @names, + - * /, brackets, min() and max(), and
// dice added at the top level. Division rounds down. Foundry's Roll cannot serve, as rules run without it.
import { Refusal } from "./text.ts";

export type Lookup = (name: string) => number;
type Term = (lookup: Lookup) => number;

export interface Formula {
  /** One group for each size of die, in the order written. */
  dice: { count: number; sides: number }[];
  /** How many dice it has, of every size. */
  count: number;
  flat: Term;
  /** The flat part, with every name as 0. */
  fixed: number;
  /** The @names that it reads. */
  names: string[];
}

export const UNREADABLE_FORMULA = "IRONTITHE.Refusal.Formula";

const MAX_LENGTH = 200;
const MAX_DICE = 100;
const MAX_SIDES = 100;
const MAX_NUMBER = 999_999;
const TOKEN = /\d*d\d+|\d+|@[a-z][\w.]*|[a-z]+|\S/gi;
const DICE = /^(\d*)d(\d+)$/i;
const OPERATIONS: Record<string, (a: number, b: number) => number> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => (b === 0 ? 0 : Math.floor(a / b)),
  min: Math.min,
  max: Math.max,
};
const ZERO: Term = () => 0;

function compile(source: string): Formula {
  const fail = (): never => {
    throw new Refusal(UNREADABLE_FORMULA, { formula: source });
  };
  const limit = (what: string, value: number, most: number, least = -most) => {
    if (value >= least && value <= most) return;
    throw new Refusal(`IRONTITHE.Refusal.FormulaLimit.${what}`, { formula: source.slice(0, MAX_LENGTH), most });
  };
  limit("characters", source.length, MAX_LENGTH);
  const tokens: string[] = source.replace(/[−–]/g, "-").replace(/×/g, "*").match(TOKEN) ?? [];
  const formula: Formula = { dice: [], count: 0, flat: ZERO, fixed: 0, names: [] };
  const skip = (token: string) => tokens.shift() === token || fail();
  const combine = (operator: string, a: Term, b: Term): Term => {
    const operate = OPERATIONS[operator] ?? fail();
    return (lookup) => operate(a(lookup), b(lookup));
  };

  const atom = (): Term => {
    const token = tokens.shift() ?? fail();
    if (/^\d+$/.test(token)) {
      const value = Number(token);
      limit("number", value, MAX_NUMBER);
      return () => value;
    }
    if (token.length > 1 && token.startsWith("@")) {
      const name = token.slice(1);
      formula.names.push(name);
      return (lookup) => lookup(name);
    }
    if (token === "-" || token === "+") return combine(token, ZERO, atom());
    const isCall = token === "min" || token === "max";
    if (isCall) skip("(");
    else if (token !== "(") fail();
    const first = sum(false);
    if (isCall) skip(",");
    const inner = isCall ? combine(token, first, sum(false)) : first;
    skip(")");
    return inner;
  };
  const product = (): Term => {
    let term = atom();
    while (tokens[0] === "*" || tokens[0] === "/") term = combine(tokens.shift() ?? fail(), term, atom());
    return term;
  };
  const diceOrProduct = (mayBeDice: boolean): Term => {
    const [, count, sides] = (mayBeDice && DICE.exec(tokens[0] ?? "")) || [];
    if (sides === undefined) return product();
    tokens.shift();
    const added = { count: count ? Number(count) : 1, sides: Number(sides) };
    limit("dice", (formula.count += added.count), MAX_DICE);
    limit("sides", added.sides, MAX_SIDES, 2);
    const group = formula.dice.find((one) => one.sides === added.sides);
    if (group) group.count += added.count;
    else if (added.count > 0) formula.dice.push(added);
    return ZERO;
  };
  const sum = (top: boolean): Term => {
    let term = diceOrProduct(top);
    while (tokens[0] === "+" || tokens[0] === "-") {
      const operator = tokens.shift() ?? fail();
      term = combine(operator, term, diceOrProduct(top && operator === "+"));
    }
    return term;
  };

  if (tokens.length > 0) formula.flat = sum(true);
  if (tokens.length > 0) fail();
  formula.fixed = formula.flat(() => 0);
  limit("number", formula.fixed, MAX_NUMBER);
  return formula;
}

const compiled = new Map<string, Formula>();

/** A blank formula is 0. One that cannot be read is refused. */
export function parseFormula(source: string): Formula {
  let formula = compiled.get(source);
  if (!formula) compiled.set(source, (formula = compile(source)));
  return formula;
}

/** A formula's dice alone, as "1d6+1d4". */
export const diceText = ({ dice }: Pick<Formula, "dice">): string =>
  dice.map(({ count, sides }) => `${count}d${sides}`).join("+");
