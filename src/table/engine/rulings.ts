// The two points at which a GM can overrule any card: a verdict and an amount.
import type { Amendment, AmountLine, Part } from "./lines.ts";
import type { Run } from "./run.ts";
import type { Participant } from "./state.ts";

const ruling = (value: string): Amendment => ({ value, text: { key: `IRONTITHE.Card.Ruling.${value}` } });

export interface Verdict {
  /** Language keys for the two results. */
  labels: readonly [success: string, failure: string];
  against?: Part;
  parts?: Part[] | null;
  imposed?: boolean;
}

/** Reports a verdict, and returns it after any ruling by the GM. */
export function reportVerdict(
  run: Run,
  who: Participant,
  rolled: boolean,
  { labels, against, parts, imposed }: Verdict,
): boolean {
  const slot = run.slot("verdict", who);
  const ruled = run.amended(slot).at(-1);
  const success = ruled === undefined ? rolled : ruled === "success";
  run.lines?.push({
    type: "verdict",
    who: who.uuid,
    slot,
    label: labels[success ? 0 : 1],
    success,
    against,
    parts: parts ?? undefined,
    ...(imposed && { imposed }),
    overruled: success !== rolled,
    amendments: [ruling(success ? "failure" : "success")],
  });
  return success;
}

/** Marks the parts of an amount so far as the doing of the one who acts. */
export function markOwn<P extends Part[] | null>(parts: P): P {
  for (const part of parts ?? []) part.own = true;
  return parts;
}

const SCALES: Record<string, number> = { half: 0.5, full: 1, double: 2, none: 0 };

/** Reports damage or healing, and returns it after any ruling by the GM. It is never negative. */
export function reportAmount(
  run: Run,
  who: Participant,
  amount: number,
  line: Pick<AmountLine, "label" | "harmful" | "rolled" | "sources"> & { parts: Part[] | null },
): number {
  const slot = run.slot("amount", who);
  const scale = run.amended(slot).at(-1) ?? "full";
  const whole = Math.max(0, amount);
  const net = Math.floor(whole * (SCALES[scale] ?? 1));
  if (run.lines) {
    const parts = line.parts ?? [];
    if (scale !== "full") parts.push({ label: `IRONTITHE.Card.Ruled.${scale}`, value: net - whole });
    const amendments = Object.keys(SCALES).flatMap((value) => (value === scale ? [] : ruling(value)));
    run.lines.push({ ...line, type: "amount", who: who.uuid, slot, parts, net, amendments });
  }
  return net;
}

/** Whether a log key is one of the GM's slots. */
export const isRuling = (key: string): boolean => /(^|\/)(verdict|amount)\|/.test(key);
