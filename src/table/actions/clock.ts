// Moves the world's clock by the time that a card takes, and back when the card is undone.
import type { Card } from "../cards/model.ts";
import { minutesIn, spendTime, type Stretch } from "../engine/time.ts";
import { timeSpent } from "../settings.ts";

/** Safe to repeat. Only a GM can move the clock, so with none connected it stands still. */
export async function keepClock({ id: card, system: { status, lines, actors, targets } }: Card): Promise<void> {
  if (!game.user.isGM || (status !== "applied" && status !== "undone")) return;
  const stored = timeSpent.get();
  const minutes = status === "applied" ? minutesIn(lines) : 0;
  if (minutes === 0 && !stored.includes(card)) return;
  const spent = { card, who: actors.length > 0 ? actors : targets, minutes };
  const [stretches, seconds] = spendTime(JSON.parse(stored) as Stretch[], spent, game.time.worldTime);
  await timeSpent.set(JSON.stringify(stretches));
  if (seconds !== 0) await game.time.advance(seconds);
}
