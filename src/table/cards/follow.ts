// Foundry's chat log follows a new message, but not one that grows afterwards, as a card does at each step.

/** The published types lack these members. */
interface Log {
  rendered: boolean;
  isAtBottom: boolean;
  popout?: Log;
  scrollBottom(): Promise<void>;
}

const following = new Set<Log>();
let frame = 0;

function scroll(): void {
  for (const log of following) if (log.rendered) void log.scrollBottom();
  // A chat log updates its scroll state only at the next frame, so that state is ignored until then.
  frame = requestAnimationFrame(() => following.clear());
}

const scrollSoon = foundry.utils.debounce(scroll, 0);

/** Call just before a card changes. The log and its popout each stay at the bottom, if that is where they are. */
export function followGrowth(): void {
  cancelAnimationFrame(frame);
  const chat = ui.chat as typeof ui.chat & Log;
  for (const log of [chat, chat.popout]) if (log?.rendered && log.isAtBottom) following.add(log);
  if (following.size > 0) scrollSoon();
}
