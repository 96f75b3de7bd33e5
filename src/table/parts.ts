// Puts the parts of a total into words, for tooltips, the dialog and the card.
import type { Part } from "./engine/lines.ts";
import { localize, localizeLabel } from "./i18n.ts";

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

/** What a part does, such as "+2", "+1d10" or "Advantage". Blank for one that changes no number. */
export function describePart({ value, dice, sides = 10, edge }: Part): string {
  const terms = [dice ? `${signed(dice)}d${sides}` : "", value ? signed(value) : ""];
  if (edge) terms.push(localize(edge > 0 ? "IRONTITHE.Edge.advantage" : "IRONTITHE.Edge.disadvantage"));
  return terms.filter(Boolean).join(" ");
}

/** HTML for a tooltip that lists where a number comes from, one source a line. */
export function sourcesOf(parts: readonly Part[]): string {
  const lines = parts.filter(({ off }) => !off).map((part) => `${localizeLabel(part.label)} ${describePart(part)}`);
  return lines.map((line) => foundry.utils.escapeHTML(line)).join("<br>") || localize("IRONTITHE.NoSources");
}
