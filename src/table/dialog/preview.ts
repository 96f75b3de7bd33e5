// Previews an action for the dialog, which has modifiers to show even for one that is refused.
import { type Action, asSeen, freezeAction } from "../actions/action.ts";
import { handlerFor } from "../actions/handlers.ts";
import type { Intent } from "../intent.ts";
import type { Previewed } from "../actions/requests.ts";
import { Preview } from "../engine/simulation.ts";
import { fork, type Participant } from "../engine/state.ts";
import { Refusal, type Text } from "../engine/text.ts";
import { type Subject, subjectAt } from "../subjects.ts";
import { type ActionDraft, isUnseen } from "./draft.ts";
import type { ActionPreview, Control } from "./form.ts";

function throughGate(action: Action, participants = action.participants.map(fork)): Previewed {
  const run = new Preview();
  handlerFor(action.intent).admit(run, participants, action.input);
  return { action, lines: run.lines, changes: run.changes };
}

/** Plays an action as a GM's override would, which every ruleset keeps in its input as `forced`. */
export const previewOverridden = (action: Action, participants?: Participant[]): Previewed =>
  throughGate({ ...action, input: { ...(action.input as object), forced: true } }, participants);

export async function previewForced(intent: Intent): Promise<ActionPreview> {
  const action = asSeen(await freezeAction("", intent, game.user));
  try {
    return throughGate(action);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ...previewOverridden(action), refusal: error.text };
  }
}

/** It holds as much as could be worked out before any refusal. */
export interface DraftPreview {
  intent?: Intent;
  caught?: Subject[];
  controls?: Control[];
  preview?: ActionPreview;
  refusal?: Text;
}

export async function previewDraft(draft: ActionDraft): Promise<DraftPreview> {
  const draftPreview: DraftPreview = {};
  try {
    const settled = draft.settle();
    Object.assign(draftPreview, settled);
    const { intent } = settled;
    // Nothing that is drawn may depend on a hidden token.
    const targets = intent.targets.filter((uuid) => !isUnseen(subjectAt(uuid)));
    draftPreview.preview = await previewForced({ ...intent, targets });
    draftPreview.refusal = draftPreview.preview.refusal;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    draftPreview.refusal = error.text;
  }
  return draftPreview;
}

export const hasDice = ({ preview }: DraftPreview): boolean =>
  preview?.lines.some((line) => line.type === "roll" && (line.faces.length > 0 || "counted" in line)) === true;
