// Format 1 kept a fight of sides and a fight of one combatant after another in different fields.
import { isFields } from "../engine/input.ts";
import { SYSTEM } from "../system.ts";

interface Format1 {
  order: { ruleset: string; turns: { combatant: string }[]; step: number; joined: string[] };
  first: string;
  acting: string;
  reached: number;
  entered: string[];
}

const isFormat1 = (system: unknown): system is Format1 => isFields(system) && isFields(system.order);

function fromSides({ first, acting, reached, entered }: Format1, round: number) {
  const sides = [first, first === "party" ? "adversaries" : "party"];
  return {
    ruleset: reached > 0 ? SYSTEM : "",
    turns: Array.from({ length: reached }, (_, index) => ({ acting: sides[index % 2], round: (index >> 1) + 1 })),
    step: acting && round > 0 ? round * 2 - Number(acting === first) : 0,
    joined: entered,
  };
}

/** The old fields stay in the database beside the new, so each new field that has been written since is kept. */
export function upgradeEncounter(source: { system?: unknown; round?: unknown }): void {
  const { system } = source;
  if (!isFormat1(system)) return;
  const { order } = system;
  const upgraded = order.ruleset
    ? { ...order, turns: order.turns.map(({ combatant, ...turn }) => ({ ...turn, acting: combatant })) }
    : fromSides(system, Number(source.round));
  source.system = { ...upgraded, ...system };
}
