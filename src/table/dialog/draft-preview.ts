// The preview of a roll dialog's draft, limited to what this user may know.
import type { Intent } from "../intent.ts";
import { Refusal, type Text } from "../engine/text.ts";
import { type Subject, subjectAt } from "../subjects.ts";
import { type ActionDraft, isUnseen } from "./draft.ts";
import type { ActionPreview, Control } from "./form.ts";
import { previewForced } from "./preview.ts";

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
