// The preview of a roll dialog's draft, limited to what this user may know.
import type { Intent } from "../intent.ts";
import { Refusal, type Text } from "../engine/text.ts";
import { nameOf, type Subject, subjectAt } from "../subjects.ts";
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

/** A refusal about a hidden token would give away its name and its place. */
function veil(refusal: Text | undefined, caught: readonly Subject[] = []): Text | undefined {
  const named = Object.values(refusal?.slots ?? {});
  const about = caught.filter((subject) => named.includes(nameOf(subject)));
  return about.some(isUnseen) ? { key: "IRONTITHE.Dialog.NotThere" } : refusal;
}

export async function previewDraft(draft: ActionDraft): Promise<DraftPreview> {
  const draftPreview: DraftPreview = {};
  try {
    const settled = draft.settle();
    Object.assign(draftPreview, settled);
    const { intent } = settled;
    const whole = await previewForced(intent);
    draftPreview.refusal = whole.refusal;
    // Nothing that is drawn may depend on a hidden token.
    const targets = intent.targets.filter((uuid) => !isUnseen(subjectAt(uuid)));
    draftPreview.preview = targets.length < intent.targets.length ? await previewForced({ ...intent, targets }) : whole;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    draftPreview.refusal = error.text;
  }
  return { ...draftPreview, refusal: veil(draftPreview.refusal, draftPreview.caught) };
}

export const hasDice = ({ preview }: DraftPreview): boolean =>
  preview?.lines.some((line) => line.type === "roll" && (line.faces.length > 0 || "counted" in line)) === true;
