// Old cards settle: one batched write drops all but what drawing them needs.
import { allCards, type Card, isLive } from "../cards/model.ts";
import { settledFields } from "../cards/settled.ts";
import { tolerate } from "../engine/input.ts";
import { asJson } from "../engine/json.ts";
import { isExecutor } from "../relay/election.ts";
import { enqueue } from "../relay/jobs.ts";
import { FORMAT, SYSTEM } from "../system.ts";

/** This many of the newest cards stay live. */
const LIVE_CARDS = 60;
/** Keeps one request to a few megabytes. */
const BATCH = 1000;

function maySettle(card: Card): boolean {
  const { status, encounter } = card.system;
  return isLive(card) && (status === "applied" || status === "undone") && !game.combats.has(encounter);
}

/** The first roll stays for macros and modules. The speaker's token goes, or drawing the message would build its actor. */
function settledMessage(card: Card): object | undefined {
  const { rolls, speaker, flags } = card._source;
  const system = card._source.system as object;
  // An older format's card has already settled in memory.
  const fields = isLive(card) ? tolerate(() => settledFields(card.system)) : {};
  return (
    fields && {
      _id: card.id,
      system: { ...system, ...fields, format: FORMAT },
      flags: { ...flags, [SYSTEM]: undefined },
      rolls: rolls.slice(0, 1),
      speaker: { ...speaker, scene: null, token: null },
    }
  );
}

/** Settles, after the work in hand, all that may settle but the newest `kept`, and saves the cards of older formats. */
export function settleCards(kept = LIVE_CARDS): void {
  const due = () =>
    allCards().filter(
      (card, place, all) => card.system.format < FORMAT || (place < all.length - kept && maySettle(card)),
    );
  if (!isExecutor() || due().length === 0) return;
  void enqueue(async () => {
    const updates = due().flatMap((card) => settledMessage(card) ?? []);
    for (let from = 0; from < updates.length; from += BATCH) {
      const batch = asJson(updates.slice(from, from + BATCH)) as ChatMessage.UpdateData[];
      const options = { diff: false, recursive: false, [SYSTEM]: { settling: true } };
      await ChatMessage.updateDocuments(batch, options);
    }
  });
}
