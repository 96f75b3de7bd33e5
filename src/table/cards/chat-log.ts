// Foundry's chat log posts any updated message that it has not drawn, even one that this user may not see (#14429).
// Settling would so pour thousands of old cards into it, and give away those that are concealed.
import { isSettling } from "./message.ts";
import { asCard } from "./model.ts";

/** The published types lack this member. */
interface UpdatingLog extends foundry.applications.sidebar.tabs.ChatLog {
  updateMessage(message: ChatMessage.Implementation, options?: object): Promise<void>;
}

const CoreLog: new () => foundry.applications.sidebar.tabs.ChatLog = foundry.applications.sidebar.tabs.ChatLog;

export class TableChatLog extends (CoreLog as new () => UpdatingLog) {
  override async updateMessage(message: ChatMessage.Implementation, options?: object): Promise<void> {
    const card = asCard(message);
    const isDrawn = () => document.querySelector(`[data-message-id="${message.id ?? ""}"]`) !== null;
    if (card && (isSettling(card) || !card.visible) && !isDrawn()) return;
    await super.updateMessage(message, options);
  }
}
