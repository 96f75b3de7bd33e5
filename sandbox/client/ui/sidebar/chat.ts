import { instances } from "../api/application.ts";
import { all, h } from "../dom.ts";
import {
  CONFIG,
  escapeHTML,
  game,
  Hooks,
  isV14,
  messageOf,
  Roll,
  Semaphore,
  track,
  ui,
  type Data,
  type documents,
} from "../host.ts";
import { timeSince } from "../templates/helpers.ts";
import { createSelectInput } from "../templates/inputs.ts";
import { menuEntry } from "../ux/context-menu.ts";
import { ChatPopout } from "./message.ts";
import { AbstractSidebarTab } from "./tab.ts";

const BATCH = 100;
const modeSetting = () => (isV14() ? "messageMode" : "rollMode");
const messageAt = (target: HTMLElement) =>
  game.messages.get(target.closest<HTMLElement>("[data-message-id]")?.dataset.messageId);

function popOut(message: documents.ChatMessage | undefined) {
  if (message) void (instances.get(`chat-popout-${message.id}`) ?? new ChatPopout({ message })).render({ force: true });
}

export class ChatLog extends AbstractSidebarTab {
  static override tabName = "chat";
  static override DEFAULT_OPTIONS: Data = {
    window: { title: "Chat" },
    actions: { deleteMessage: (_event: Event, target: HTMLElement) => messageAt(target)?.delete() },
  };

  readonly #queue = new Semaphore(1);
  #log = h("ol");
  #undrawn: documents.ChatMessage[] = [];
  #atBottom = true;
  readonly #rows = new Map<string | undefined, HTMLElement>();

  get isAtBottom() {
    return this.#atBottom;
  }

  /** Drawn once: afterwards messages come, change and go one by one. */
  override _renderHTML(_context: Data, options: Data) {
    if (!options.isFirstRender) return null;
    this.#log = h("ol", { class: "chat-log plain themed theme-light" });
    this.#undrawn = game.messages.contents.sort((a, b) => a.timestamp - b.timestamp);
    const scroller = h(
      "div",
      { class: "chat-scroll", role: "log", tabindex: 0, "aria-label": "Chat messages" },
      this.#log,
    );
    scroller.addEventListener("scroll", () => {
      this.#atBottom = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 40;
      if (scroller.scrollTop === 0 && !this.#atBottom) void this.renderBatch(BATCH);
    });
    return [h("h2", { class: "visually-hidden" }, "Chat"), scroller, this.#inputArea()];
  }

  override _replaceHTML(result: Node[] | null, content: HTMLElement) {
    if (result) content.replaceChildren(...result);
  }

  override async _onFirstRender() {
    this._createContextMenu(
      () => [
        menuEntry("Pop out", "fa-up-right-from-square", (row) => {
          popOut(messageAt(row));
        }),
        menuEntry(
          "Delete",
          "fa-trash",
          (row) => messageAt(row)?.delete(),
          (row) => messageAt(row)?.canUserModify(game.user, "delete") ?? false,
        ),
      ],
      ".message[data-message-id]",
      { hookName: "getChatMessageContextOptions" },
    );
    await this.renderBatch(BATCH);
    this.scrollBottom();
  }

  override _onActivate() {
    this.scrollBottom();
  }

  #inputArea() {
    const options = isV14() ? CONFIG.ChatMessage.modes : CONFIG.Dice.rollModes;
    const mode = createSelectInput({
      name: "mode",
      options,
      value: game.settings.get("core", modeSetting()),
      localize: true,
    });
    mode.addEventListener(
      "change",
      () => void game.settings.set("core", modeSetting(), (mode as HTMLSelectElement).value),
    );
    const input = h("textarea", {
      class: "chat-input",
      rows: 1,
      "aria-label": "Chat message",
      placeholder: "Say something, or /roll 1d10",
    });
    input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.shiftKey) return;
      event.preventDefault();
      this.processMessage(input.value.trim()).then(
        () => (input.value = ""),
        (error: unknown) => ui.notifications.error(escapeHTML(messageOf(error))),
      );
    });
    return h("div", { class: "chat-form" }, h("label", {}, "Roll visibility", mode), input);
  }

  async processMessage(typed: string) {
    const ChatMessage = CONFIG.ChatMessage.documentClass as typeof documents.ChatMessage;
    const data = { speaker: ChatMessage.getSpeaker() };
    if (!typed || !Hooks.call("chatMessage", this, typed, data)) return;
    const formula = /^\/r(?:oll)? (.+)/.exec(typed)?.[1];
    if (formula) await Roll.create(formula).toMessage(data);
    else if (typed.startsWith("/")) throw new Error("The only chat command here is /roll.");
    else await ChatMessage.create({ ...data, content: escapeHTML(typed) });
  }

  /** Keeps the log in order however long each card takes to draw. */
  #enqueue(task: () => unknown) {
    return track(
      this.#queue.add(task).catch((error: unknown) => {
        Hooks.onError("ChatLog", error);
      }),
    );
  }

  #keep(row: HTMLElement) {
    this.#rows.set(row.dataset.messageId, row);
    return row;
  }

  #rowOf(id: string) {
    const row = this.#rows.get(id);
    return row?.parentElement === this.#log ? row : undefined;
  }

  renderBatch(size: number) {
    return this.#enqueue(async () => {
      const anchor = this.#log.firstElementChild as HTMLElement | null;
      const batch = this.#undrawn.splice(-size).filter((message) => message.visible && game.messages.has(message.id));
      for (const card of (await Promise.allSettled(batch.map((message) => message.renderHTML()))).reverse()) {
        if (card.status === "fulfilled") this.#log.prepend(this.#keep(card.value));
        else Hooks.onError("ChatLog", card.reason);
      }
      if (anchor && batch.length) this.#scrollTo(anchor.offsetTop - this.#log.offsetTop);
    });
  }

  /** The log follows a new message only. One that grows afterwards is left to run below the fold, as in Foundry. */
  async postOne(message: documents.ChatMessage) {
    if (this.popout?.rendered) void this.popout.postOne(message);
    if (!message.visible) return;
    ui.sidebar.markUnread("chat");
    await this.#enqueue(async () => {
      await this.#draw(message);
      if (this.#atBottom || message.isAuthor) this.scrollBottom();
    });
  }

  async updateMessage(message: documents.ChatMessage) {
    if (this.popout?.rendered) void this.popout.updateMessage(message);
    await this.#enqueue(() => this.#draw(message));
  }

  async #draw(message: documents.ChatMessage) {
    const prior = this.#rowOf(message.id);
    if (!message.visible || !game.messages.has(message.id) || this.#undrawn.includes(message)) return prior?.remove();
    const card = this.#keep(await message.renderHTML());
    if (prior) prior.replaceWith(card);
    else this.#log.insertBefore(card, this.#firstRowAfter(message));
  }

  #firstRowAfter({ timestamp }: documents.ChatMessage) {
    let later: HTMLElement | null = null;
    for (let row = this.#log.lastElementChild; row instanceof HTMLElement; row = row.previousElementSibling) {
      if ((messageAt(row)?.timestamp ?? 0) <= timestamp) break;
      later = row;
    }
    return later;
  }

  async deleteMessage(id: string) {
    if (this.popout?.rendered) void this.popout.deleteMessage(id);
    await this.#enqueue(() => {
      this.#rowOf(id)?.remove();
      this.#rows.delete(id);
    });
  }

  scrollBottom() {
    this.#scrollTo(this.#log.scrollHeight);
  }

  #scrollTo(scrollTop: number) {
    Object.assign(this.#log.parentElement ?? {}, { scrollTop });
  }

  updateTimestamps() {
    for (const time of all(this.#log, ".message-timestamp"))
      time.textContent = timeSince(messageAt(time)?.timestamp ?? Date.now());
  }
}

export function followMessages(chat: ChatLog) {
  Hooks.on("createChatMessage", (message: documents.ChatMessage) => {
    void chat.postOne(message);
  });
  chat.element.addEventListener("pointerenter", chat.updateTimestamps.bind(chat));
  Hooks.on("updateChatMessage", chat.updateMessage.bind(chat));
  Hooks.on("deleteChatMessage", ({ id }: documents.ChatMessage) => chat.deleteMessage(id));
}
