// Chat messages that report no action, such as an award or the spoils.
import { localize } from "../i18n.ts";

/** Posts a message that is no action's card. Its id is given, so that an executor who takes over can tell that it is there. */
export async function narrate(_id: string, content: string, more: object = {}): Promise<void> {
  const speaker = { alias: localize("IRONTITHE.Card.Narrator") };
  await ChatMessage.implementation.create({ _id, content, speaker, ...more }, { keepId: true });
}
