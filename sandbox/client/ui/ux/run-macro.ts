import { escapeHTML, messageOf, ui, type Data, type documents } from "../host.ts";

/** Runs a macro for the user, who is shown why it failed. */
export async function runMacro(macro: documents.Macro | undefined, scope: Data = {}) {
  try {
    await macro?.execute(scope);
  } catch (error) {
    console.error(error);
    ui.notifications.error(escapeHTML(`The macro ${macro?.name ?? ""} failed: ${messageOf(error)}`));
  }
}
