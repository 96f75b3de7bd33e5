// The turn order of two sides that alternate. No single combatant ever has the turn.
import { actorModelOf } from "../actor-model.ts";
import { isTrusted } from "../cards/model.ts";
import { PLAYED } from "../engine/encounter.ts";
import type { Fields } from "../engine/input.ts";
import { localize } from "../i18n.ts";
import { cardId, eventIntent, ownCard, runOnce } from "./events.ts";
import { combatantModelOf, encounterModelOf, type Entrant, type Turn, updateEncounter } from "./model.ts";
import { rosterOf } from "./roster.ts";
import type { TrackerView, TurnOrder } from "./turn-order.ts";

/**
 * The ruleset also defines the events `enter`, `aftermath`, `turn`, whose options `ending` and `starting` name a side
 * each, and `initiative`, which succeeds if the first of `sides` acts first.
 */
export interface SideRules {
  sides: readonly [string, string];
  /** Whether the combatant cannot act this turn, in which case the turn does not wait for it. */
  isUnable(combatant: Combatant.Implementation): boolean;
  initiativeOptions(combat: Combat.Implementation): Fields;
  tracker: TrackerView;
}

/** Whether a card has played its whole turn, and has not been undone. */
export const isPlayed = ({ actor }: Combatant.Implementation): boolean => {
  const model = actor && actorModelOf(actor);
  return model?.prepared === true && Boolean(model.state().counters[PLAYED]);
};

export const isDone = (combatant: Combatant.Implementation): boolean => {
  const step = combatant.combat ? encounterModelOf(combatant.combat).step : 0;
  return step > 0 && (combatantModelOf(combatant).doneAt === step || isPlayed(combatant));
};

export const sideTurnTitle = ({ acting, round }: Pick<Turn, "acting" | "round">): string =>
  localize(`IRONTITHE.Encounter.Card.turn.${acting}`, { round });

export function bySides(ruleset: string, rules: SideRules): TurnOrder {
  const { sides, tracker } = rules;
  const standing = (combat: Combat.Implementation) => rosterOf(combat).filter((one) => !one.defeated);
  const playEvent = (id: string, name: string, roster: Entrant[], options?: Fields) =>
    runOnce(id, eventIntent(ruleset, name, roster, options));
  const playTurn = (combat: Combat.Implementation, id: string, turn: Turn, options: Fields) =>
    playEvent(id, "turn", standing(combat), { ...options, title: sideTurnTitle(turn) });

  /** Who acts first by the initiative card as it now stands, whether or not its dice have landed. */
  async function winnerOf(combat: Combat.Implementation): Promise<string | undefined> {
    const card = ownCard(cardId(combat.id, "i"));
    if (!card?.system.action || !isTrusted(card)) return undefined;
    const { success } = await (await import("../actions/loading.ts")).replayCard(card);
    return success === undefined ? undefined : sides[success ? 0 : 1];
  }

  async function rollInitiative(combat: Combat.Implementation): Promise<string | undefined> {
    const roster = standing(combat);
    if (new Set(roster.map(({ side }) => side)).size < 2) return roster[0]?.side;
    await playEvent(cardId(combat.id, "i"), "initiative", roster, rules.initiativeOptions(combat));
    return winnerOf(combat);
  }

  function upNext(combat: Combat.Implementation): Turn {
    const { turns } = encounterModelOf(combat);
    const acting = sides[turns.at(-1)?.acting === sides[0] ? 1 : 0];
    return { acting, round: Math.floor(turns.length / 2) + 1, tick: null };
  }

  return {
    tracker,
    upNext,
    admit: (_combat, id, newcomers) => playEvent(id, "enter", newcomers),
    close: (id, roster) => playEvent(id, "aftermath", roster),
    isAwaited: (combatant) => !rules.isUnable(combatant) && !isDone(combatant),

    async passTurn(combat, admit) {
      const { step, acting: ending, overturned } = encounterModelOf(combat);
      const turn = upNext(combat);
      if (step === 0) turn.acting = (await rollInitiative(combat)) ?? turn.acting;
      await admit();
      const starting = step === 1 && overturned ? "" : turn.acting;
      await playTurn(combat, cardId(combat.id, "t", step + 1), turn, { ending, starting });
      return turn;
    },

    /** Fortune, Luck or the GM can change the initiative card. It counts until the first turn has ended. */
    async followInitiative(combat) {
      const { first, turns } = encounterModelOf(combat);
      const winner = turns.length === 1 ? await winnerOf(combat) : undefined;
      if (!winner || winner === first) return;
      const turn = { acting: winner, round: 1, tick: null };
      await playTurn(combat, cardId(combat.id, "o"), turn, { starting: winner });
      await updateEncounter(combat, { turns: [turn], overturned: true });
    },
  };
}
