// Gathers a card's lines under those whom they are about, without putting an effect before its cause.
import type { Line } from "../engine/lines.ts";

export interface LineGroup {
  who: string;
  lines: Line[];
}

const repeatsRoll = ({ lines }: LineGroup, line: Line) =>
  line.type === "roll" && lines.some((other) => other.type === "roll" && other.label === line.label);

/**
 * A line joins the earlier lines about the same participant, so that each target's verdict and amount stand together. A
 * heading, or a roll made over again, starts afresh. After another participant's reaction, lines keep their original
 * order.
 */
export function groupLines(lines: readonly Line[], actors: readonly string[]): LineGroup[] {
  const groups: LineGroup[] = [];
  const open = new Map<string, LineGroup>();
  let interrupted = false;
  let previous: LineGroup | undefined;
  for (const line of lines) {
    const { who } = line;
    if (line.type === "heading") interrupted = !actors.includes(who);
    const earlier = open.get(who);
    if (interrupted || line.type === "heading" || (earlier && earlier !== previous && repeatsRoll(earlier, line)))
      open.clear();
    const last = groups.at(-1);
    previous = open.get(who) ?? (last?.who === who ? last : { who, lines: [] });
    if (previous.lines.push(line) === 1) groups.push(previous);
    open.set(who, previous);
  }
  return groups;
}
