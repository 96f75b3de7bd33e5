// How summoned creatures stood when their summons ended, so that undoing that brings them back as they were.
// The scene keeps it, since no player can write there.
import { actorAt } from "../../table/subjects.ts";
import { SYSTEM } from "../../table/system.ts";
import { MOST_SUMMONED } from "../rules/abilities/placing.ts";
import { counterOf } from "../rules/fighter.ts";
import { preparedModelOf } from "../models/fighter-model.ts";

/** A summoned actor's `PLACED_FLAG`. */
export interface Summoned {
  tie: string;
  mark: string;
  scene: string;
  /** The summoner's UUID, and which of its placings this was. */
  by: string;
  serial: number;
}

export interface Dismissed extends Summoned {
  /** The id stays, as cards and the encounter know the creature by it. */
  actor: { _id: string | null; system: object };
  /** Absent if its token had been deleted. */
  token?: object;
}

const FLAG = `flags.${SYSTEM}.dismissed`;

/** It is kept as text, since Foundry would expand the dotted keys in a history. */
export function dismissedOn(scene: Scene.Implementation): Dismissed[] {
  const stored = foundry.utils.getProperty(scene, FLAG);
  return typeof stored === "string" ? (JSON.parse(stored) as Dismissed[]) : [];
}

/** Undoing the summons itself takes back its number, and the next one to have that number is a new creature. */
function mayReturn({ by, serial }: Summoned): boolean {
  const summoner = preparedModelOf(actorAt(by))?.fighter;
  return summoner !== undefined && counterOf(summoner, "placed") >= serial;
}

/** Adds those who are `leaving`, and forgets those who are `back` or never can be. */
export async function noteDismissed(leaving: readonly Dismissed[], back: readonly string[] = []): Promise<void> {
  for (const scene of game.scenes) {
    const [before, added] = [dismissedOn(scene), leaving.filter((one) => one.scene === scene.id)];
    const isStale = ({ mark }: Dismissed) => back.includes(mark) || added.some((one) => one.mark === mark);
    const kept = [...before.filter((one) => !isStale(one)), ...added].filter(mayReturn).slice(-MOST_SUMMONED);
    const text = JSON.stringify(kept);
    if (text !== JSON.stringify(before)) await scene.update(foundry.utils.expandObject({ [FLAG]: text }));
  }
}
