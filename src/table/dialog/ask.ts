// What a click does: roll at once, or ask first.
import { perform } from "../actions/requests.ts";
import type { Card } from "../cards/model.ts";
import type { Fields } from "../engine/input.ts";
import { Refusal } from "../engine/text.ts";
import { ActionDraft } from "./draft.ts";
import type { RollForm } from "./form.ts";
import { hasDice, previewDraft } from "./preview.ts";
import { RollDialog } from "./roll-dialog.ts";

async function mayOverride(form: RollForm): Promise<boolean> {
  const forced = new ActionDraft({ ...form, given: { ...form.given, override: true } });
  return game.user.isGM && !(await previewDraft(forced)).refusal;
}

/** `quick` holds the fields of a click that skips the dialog. Returns the card, or nothing if the user backs out. */
export async function ask(base: RollForm, quick?: Fields): Promise<Card | undefined> {
  const form = { ...base, given: { ...base.given, ...quick } };
  const draft = new ActionDraft(form);
  const draftPreview = await previewDraft(draft);
  const { refusal, preview } = draftPreview;
  const futile = preview && !refusal ? form.futile?.(preview) : undefined;
  if (quick && futile) throw new Refusal(futile.key, futile.slots);
  const idle = form.plain && form.controls.length === 0 && !form.gathers && !futile && !hasDice(draftPreview);
  const atOnce = Boolean(quick ?? idle) && !(refusal && (await mayOverride(form)));
  if (atOnce && refusal) throw new Refusal(refusal.key, refusal.slots);
  const intent = atOnce ? draftPreview.intent : await RollDialog.open(draft, draftPreview);
  return intent && perform(intent);
}
