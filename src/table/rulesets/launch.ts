// A click on an action, in a sheet or on the hotbar. The dialog and the rules load with the first.
import type { Card } from "../cards/model.ts";
import { heldKeys } from "../dialog/keys.ts";
import { onRow } from "../encounters/tracker/clicks.ts";
import type { Fields } from "../engine/input.ts";
import { warnIfRefused } from "../i18n.ts";

/** `fields` are those of the macro call; targets default to the user's. It warns of a refusal, and does not reject. */
export function launchAction(ruleset: string, kind: string, fields: Fields, event?: Event): Promise<Card | undefined> {
  const quick = heldKeys(event);
  return warnIfRefused(async () => (await import("./dialog.ts")).askAbout(ruleset, kind, fields, quick));
}

/** The tracker's button for a quick effect. */
export const addEffectToRow = onRow(
  async ({ actor, token }) => actor && (await import("./quick-effect-form.ts")).askForEffect({ actor, token }, []),
);
