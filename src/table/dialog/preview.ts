// Previews an action for the dialog, which has modifiers to show even for one that is refused.
import { type Action, asSeen, freezeAction } from "../actions/action.ts";
import { handlerFor } from "../actions/handlers.ts";
import type { Intent } from "../intent.ts";
import type { Previewed } from "../actions/requests.ts";
import { Preview } from "../engine/simulation.ts";
import { fork } from "../engine/state.ts";
import { Refusal } from "../engine/text.ts";
import type { ActionPreview } from "./form.ts";

/** Plays an action as a GM's override would, which every ruleset keeps in its input as `forced`. */
export function force(staged: Action, participants = staged.participants.map(fork)): Previewed {
  const action = { ...staged, input: { ...(staged.input as object), forced: true } };
  const run = new Preview();
  handlerFor(action.intent).admit(run, participants, action.input);
  return { action, lines: run.lines, changes: run.changes };
}

export async function previewForced(intent: Intent): Promise<ActionPreview> {
  const [action, run] = [asSeen(await freezeAction("", intent, game.user)), new Preview()];
  try {
    handlerFor(intent).admit(run, action.participants.map(fork), action.input);
    return { action, lines: run.lines, changes: run.changes };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ...force(action), refusal: error.text };
  }
}
