// A window of ours takes the keyboard's focus as it opens, and hands it back as it closes.
import { SYSTEM } from "../system.ts";

const FRAME = `.application.${SYSTEM}`;
const TYPING = "input, textarea, [contenteditable=true]";

/** By frame, what had the focus before that window first did. */
const openers = new WeakMap<Element, HTMLElement | null>();

export function noteOpener({ target, relatedTarget }: FocusEvent): void {
  const frame = (target as Element).closest(FRAME);
  if (frame && !openers.has(frame)) openers.set(frame, relatedTarget as HTMLElement | null);
}

export function takeFocus(app: foundry.applications.api.ApplicationV2.Any, frame: HTMLElement): void {
  const { activeElement } = document;
  frame.tabIndex = -1;
  // A window that opens by itself must not cut into a message that is being typed.
  const isTyping = activeElement?.matches(TYPING) && !activeElement.closest(FRAME);
  if (!frame.contains(activeElement) && !isTyping) frame.focus({ preventScroll: true });
  const opener = openers.get(frame);
  const home = opener?.closest<HTMLElement>(FRAME);
  const handBack = () => {
    const isLost = document.activeElement === document.body || frame.contains(document.activeElement);
    if (isLost) (opener?.isConnected ? opener : home)?.focus({ preventScroll: true });
  };
  app.addEventListener("close", handBack, { once: true });
}
