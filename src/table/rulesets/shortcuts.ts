// What a hotbar macro looks like, and how its warnings read.
import type { Fields } from "../engine/input.ts";
import { Refusal } from "../engine/text.ts";
import { iconPath } from "../system.ts";

/** For a row with no picture of its own: by what it uses, or else by its kind of action. */
const ICONS: Partial<Record<string, string>> = {
  physique: "biceps",
  strength: "biceps",
  constitution: "heart-beats",
  agility: "acrobatic",
  dexterity: "acrobatic",
  awareness: "awareness",
  perception: "awareness",
  intellect: "brain",
  intelligence: "brain",
  knowledge: "open-book",
  wisdom: "owl",
  willpower: "meditation",
  charisma: "conversation",
  attack: "crossed-swords",
  cast: "magic-swirl",
};

export const shortcutIcon = (kind: string, what: string, own: Partial<Record<string, string>> = {}): string =>
  iconPath(own[what] ?? ICONS[what] ?? own[kind] ?? ICONS[kind] ?? "d10");

/** A hotbar macro knows a thing by its id. Once the thing is gone, only the macro's own name says what it was. */
export function withMacroName(error: unknown, fields: Fields): unknown {
  if (!(error instanceof Refusal)) return error;
  if (Object.values(fields).some((value) => typeof value !== "string")) return error;
  const macro = game.macros.find(({ command }) => command.endsWith(`.prompt(${JSON.stringify(fields)});`));
  if (!macro) return error;
  const { kind: _kind, actor: _actor, ...used } = fields;
  const { key, slots = {} } = error.text;
  const named = Object.entries(slots).map(
    ([slot, value]) => [slot, Object.values(used).includes(value) ? macro.name : value] as const,
  );
  return new Refusal(key, Object.fromEntries(named));
}
