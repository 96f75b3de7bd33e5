// Checks house values that a GM has typed or loaded.
import { type Fields, readChoice, readFlag } from "../../../table/engine/input.ts";
import { Refusal } from "../../../table/engine/text.ts";
import { isShift, readAmount } from "../../../table/sheets/numbers.ts";
import { SYSTEM } from "../../../table/system.ts";
import { house } from "../../house.ts";
import { HOUSE, type House } from "../../rules/house.ts";
import { CHARACTERISTICS } from "../../rules/terms.ts";
import { keysOf } from "../../../table/engine/lists.ts";

export const HOUSE_KEYS = keysOf(HOUSE);

/** Other numbers are divided by these, or, for Wounds, must leave someone alive. */
const AT_LEAST_ONE: string[] = ["defenseDivisor", "pointsPerMaxDie", "mendingSteps", "baseWounds"];
const mostOf = (key: string) =>
  key.endsWith("Percent") ? 100 : key.startsWith("starting") ? 1_000_000 : 100 * (key === "baseWounds" ? 10 : 1);

export const houseLabel = (key: string) => `IRONTITHE.House.Value.${key}`;

function readValue(fields: Fields, key: keyof House): House[keyof House] | undefined {
  if (typeof HOUSE[key] === "boolean") return readFlag(fields, key);
  if (typeof HOUSE[key] === "string") return readChoice(fields, key, CHARACTERISTICS);
  const [text, least, most] = [String(fields[key]).trim(), AT_LEAST_ONE.includes(key) ? 1 : 0, mostOf(key)];
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new Refusal("IRONTITHE.House.Bad", { what: houseLabel(key), value: text.slice(0, 20), least, most });
}

/** What is typed into a value's field, with a change such as `+2` worked out. */
export function typedValue(key: keyof House, typed: string): string | number {
  const now = house()[key];
  return typeof now === "number" && isShift(typed) ? readAmount(typed, now, { integer: true }) : typed;
}

/** The values among these that differ from the defaults. */
function readHouse(fields: Fields): Partial<House> {
  const changes = Object.keys(fields).flatMap((name) => {
    const key = HOUSE_KEYS.find((one) => one === name);
    if (!key) throw new Refusal("IRONTITHE.Refusal.UnknownField", { field: name });
    const value = readValue(fields, key) ?? HOUSE[key];
    return value === HOUSE[key] ? [] : [[key, value]];
  });
  return Object.fromEntries(changes) as Partial<House>;
}

export async function saveHouse(fields: Fields): Promise<void> {
  await game.settings.set(SYSTEM, "house", readHouse(fields));
}
