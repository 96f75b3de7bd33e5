// Sheet rows on the hotbar.
import { actorModelOf } from "../actor-model.ts";
import { type Fields, isFields } from "../engine/input.ts";
import { Refusal } from "../engine/text.ts";
import { actorAt, selectedTokens, uuidOf } from "../subjects.ts";
import { SYSTEM } from "../system.ts";

/** What a sheet adds, under the system's id, to the drag data of anything that can go on the hotbar. */
export interface Shortcut {
  ruleset?: string;
  /** The action, and what it uses, as the macro call takes them. */
  kind: string;
  what: string;
  /** The actor's UUID. */
  actor: string;
  name: string;
  /** Blank for a row that has no picture. */
  img: string;
}

export function shortcutAt(row: HTMLElement, actor: Actor.Implementation): Shortcut | undefined {
  const { kind, what = "" } = row.dataset;
  if (!kind) return undefined;
  const name = row.querySelector("[data-name]")?.textContent ?? what;
  const img = row.querySelector("img")?.getAttribute("src") ?? "";
  return { ruleset: actorModelOf(actor)?.ruleset, kind, what, actor: uuidOf(actor), name, img };
}

const isShortcut = (value: unknown): value is Shortcut =>
  isFields(value) && ["kind", "what", "actor", "name", "img"].every((key) => typeof value[key] === "string");

export const shortcutIn = (data: unknown) => (isFields(data) && isShortcut(data[SYSTEM]) ? data[SYSTEM] : undefined);

export interface MacroCall {
  name: string;
  img: string;
  /** One of the API's calls, and what it is given. */
  call: string;
  fields: Fields;
}

/** Makes a macro, or finds the same one that this user made before, and puts it in a slot. */
export async function putOnHotbar({ name, img, call, fields }: MacroCall, slot: number): Promise<void> {
  if (!game.user.can("MACRO_SCRIPT")) throw new Refusal("IRONTITHE.Dialog.NoMacros");
  const command = `game.system.api.${call}(${JSON.stringify(fields)});`;
  const macro =
    game.macros.find((one) => one.isAuthor && one.command === command) ??
    (await Macro.implementation.create({ name, img, type: "script", command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

/**
 * An unlinked creature's macro serves whichever of its tokens is selected, and a `general` one serves any selected token.
 * With no actor, it is the selected token or the user's character.
 */
export function macroActor(given: unknown, general = false): unknown {
  const selected = selectedTokens();
  if (given !== undefined && (typeof given !== "string" || !given.includes("Actor."))) return given;
  const named = given === undefined ? game.user.character : actorAt(given);
  if (given !== undefined && named && !named.isToken && named.prototypeToken.actorLink) return named;
  const alike = selected.find(({ actorId }) => given?.endsWith(`Actor.${actorId ?? ""}`));
  const anyone = given === undefined || general ? selected[0] : undefined;
  const actor = selected.find((token) => token.actor === named) ?? alike ?? anyone ?? named;
  if (!actor) throw new Refusal("IRONTITHE.Dialog.SelectToken");
  return actor;
}
