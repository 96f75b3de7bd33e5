// Supplies the dice that a rule asks for. Each user rolls for their own actors, so that physical dice work; the
// executor rolls whatever is left.
import { TableRoll } from "../dice/table-roll.ts";
import { type LogEntry, type Need, rollOf, type RollNeed } from "../engine/replay.ts";
import { type Dice, fits } from "../engine/run.ts";
import { actorAt, owns } from "../subjects.ts";
import { type Action, play, type Played } from "./action.ts";
import { handlerFor } from "./handlers.ts";
import type { Intent } from "../intent.ts";

export const rollClassFor = (intent: Intent, { name }: Dice): typeof TableRoll =>
  handlerFor(intent).rolls[name.split(":")[0] ?? name] ?? TableRoll;

async function roll({ intent }: Action, { key, dice }: RollNeed, allowInteractive: boolean): Promise<LogEntry> {
  const made = rollClassFor(intent, dice).fromDice(dice);
  await made.evaluate({ allowInteractive });
  return { key, faces: made.faces };
}

/** Plays the action, asking `supply` for each need, until it is finished or nothing more can be supplied. */
async function playSupplying(
  action: Action,
  supply: (need: Need, played: Played) => LogEntry | Promise<LogEntry> | undefined,
): Promise<Played> {
  for (;;) {
    const played = play(action);
    let supplied = false;
    for (const need of played.needs) {
      const entry = await supply(need, played);
      if (entry) supplied = action.log.push(entry) > 0;
    }
    if (!supplied) return played;
  }
}

/** Whether the card should wait for some other player to make this roll. */
function isAnothers({ intent }: Action, { who, dice, gm }: RollNeed, sender: User.Implementation): boolean {
  if (gm || dice.prompt === undefined || intent.visibility !== "public") return false;
  const actor = actorAt(who);
  if (!sender.isGM && owns(sender, actor)) return false;
  return game.users.some((user) => user.active && !user.isGM && owns(user, actor));
}

/** Rolls this user's own dice, as far as the rule gets on those, and returns the new entries. */
export async function rollOwnDice(action: Action, insisted?: string): Promise<LogEntry[]> {
  const before = action.log.length;
  await playSupplying(action, (need) => {
    if (!("dice" in need) || need.gm || !owns(game.user, actorAt(need.who))) return undefined;
    if (need.key !== insisted && isAnothers(action, need, game.user)) return undefined;
    return roll(action, need, action.intent.visibility !== "blind");
  });
  return action.log.slice(before);
}

export interface DiceSources {
  sender: User.Implementation;
  /** Faces that the sender rolled. They count only for the sender's own actors. */
  offered?: readonly LogEntry[];
  /** A GM has accepted the offered faces for every actor. */
  vouched?: boolean;
  /** The log from before a change of targets. Those who act keep their dice from it. */
  spare?: readonly LogEntry[];
  /** Passes on every question that the sender could answer. */
  passing?: boolean;
}

/** A roll's key, whichever targets it was made for. */
const unaimed = (key: string) => rollOf(key).replace(/^[^|]*\//, "");

/** After a change of targets, moves an earlier roll to the log key that the action now asks for. */
function reuse(
  action: Action,
  { key, who }: RollNeed,
  spare: readonly LogEntry[],
  { rolls }: Played,
): LogEntry | undefined {
  if (!action.actors.includes(who) || action.log.some((entry) => rollOf(entry.key) === rollOf(key))) return undefined;
  const isUnused = (entry: LogEntry) => action.log.includes(entry) && !rolls.some((one) => one.key === entry.key);
  const found = spare.find((entry) => entry.faces && unaimed(entry.key) === unaimed(key) && isUnused(entry));
  if (found) action.log = action.log.filter((entry) => entry !== found);
  return found && { ...found, key };
}

export function supplyDice(action: Action, supplies: DiceSources): Promise<Played> {
  const { sender, offered = [], spare = [], vouched, passing } = supplies;
  const open = passing ? play(action).needs.map(({ key }) => key) : [];
  return playSupplying(action, (need, played) => {
    const { key, who } = need;
    const own = owns(sender, actorAt(who));
    if (!("dice" in need))
      return passing && own && (!need.pause || open.includes(key))
        ? { key, answer: need.options.at(-1)?.id }
        : undefined;
    const reused = reuse(action, need, spare, played);
    if (reused) return reused;
    const faces = (own && !need.gm) || vouched ? offered.find((entry) => entry.key === key)?.faces : undefined;
    if (Array.isArray(faces) && fits(need.dice, faces)) return { key, faces };
    return isAnothers(action, need, sender) && !(passing && own) ? undefined : roll(action, need, false);
  });
}
