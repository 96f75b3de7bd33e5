// What cards need from the layers above them, which hand it over as the system starts.
import type { Card } from "./model.ts";

export type CardCommand = "answer" | "amend" | "pass" | "apply" | "undo" | "retarget" | "followUp";

/** What each button asks for, given its key and value. */
export type CardCommands = Record<CardCommand, (card: Card, key: string, value: string) => Promise<unknown>>;

export interface CardServices {
  loadCommands(): Promise<CardCommands>;
  /** For each actor of an encounter, how many of its turns have ended and whether it has the turn. */
  turnsEnded(combat: Combat.Implementation): Map<Actor.Implementation, { ended: number; acting: boolean }>;
}

let provided: CardServices | undefined;

export function provideCardServices(services: CardServices): void {
  provided = services;
}

export function cardServices(): CardServices {
  if (!provided) throw new Error("Cards are used before they are registered.");
  return provided;
}
