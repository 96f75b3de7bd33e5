// An actor's purse, in hundredths of a coin. It is written in the same update as the history, so the two never disagree.
import type { ChangeKind } from "./kind.ts";

const read = ({ system }: Actor.Implementation) => Math.round(((system as { coin?: number }).coin ?? 0) * 100);

export const COIN: ChangeKind = {
  read,
  relative: true,
  plan: ({ actor, value }) => (value === read(actor) ? undefined : { system: { coin: Number(value) / 100 } }),
};
