// How a creature is disposed towards the party.
import type { ChangeKind } from "./kind.ts";

const read = ({ system }: Actor.Implementation) => (system as { attitude?: string }).attitude ?? null;

export const ATTITUDE: ChangeKind = {
  read,
  plan: ({ actor, value }) => (value === read(actor) ? undefined : { system: { attitude: value } }),
};
