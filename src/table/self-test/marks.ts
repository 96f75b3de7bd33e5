// Whatever a self-test makes carries the run's id from its first write, so that any GM's tab can clear it away.
import { asCard } from "../cards/model.ts";
import { SYSTEM } from "../system.ts";

const MARK = `flags.${SYSTEM}.selfTest`;

/** A run's id is also its scene's, and so is part of each of its tokens' UUIDs. */
export const newRunId = (): string => `selfTest${foundry.utils.randomID(8)}`;

export const markOf = (run: string): object => foundry.utils.expandObject({ [MARK]: run });

export const runOf = (document: object): unknown => foundry.utils.getProperty(document, MARK);

/** In the order in which to delete them: the end of an encounter may post a card. */
export const scratchCollections = () => [game.combats, game.messages, game.scenes, game.actors, game.items];

export const leftovers = (): object[] => scratchCollections().flatMap(({ contents }) => [...contents].filter(runOf));

/** The executor writes cards, and may be another tab than the one that runs the test. */
export function markCard(message: ChatMessage.Implementation): void {
  const run = asCard(message) && /"Scene\.(selfTest\w{8})\.Token\./.exec(JSON.stringify(message._source.system))?.[1];
  if (!run) return;
  message.updateSource({ ...markOf(run), whisper: [game.user.id], blind: true, sound: null });
  // Dice So Nice may show players blank dice for a secret roll.
  message.updateSource(foundry.utils.expandObject({ "flags.dice-so-nice.skip": true }));
}
