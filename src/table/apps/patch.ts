// Brings drawn HTML into line with new HTML by changing only what differs. Elements that stay are never re-made, so
// focus, caret, scroll and half-typed text survive a redraw.

/** Nodes with the same identity stand for the same thing. Rows give theirs in `data-key`. */
function identityOf(node: Node): string {
  if (node.nodeType !== Node.ELEMENT_NODE) return node.nodeName;
  const element = node as Element;
  const key = element.getAttribute("data-key") ?? element.getAttribute("name") ?? element.getAttribute("data-action");
  return `${node.nodeName} ${key ?? element.classList.item(0) ?? ""}`;
}

function patchAttributes(drawn: Element, fresh: Element): void {
  for (const name of drawn.getAttributeNames()) if (!fresh.hasAttribute(name)) drawn.removeAttribute(name);
  for (const { name, value } of fresh.attributes)
    if (drawn.getAttribute(name) !== value) drawn.setAttribute(name, value);
}

function patchInput(drawn: HTMLInputElement, fresh: HTMLInputElement): void {
  const { value, defaultValue, selectionStart, selectionEnd } = drawn;
  const focused = drawn.ownerDocument.activeElement === drawn;
  patchAttributes(drawn, fresh);
  drawn.checked = fresh.checked;
  if (value === fresh.value || (focused && value !== defaultValue)) return;
  drawn.value = fresh.value;
  if (focused && selectionStart === 0 && selectionEnd === value.length) drawn.select();
}

/**
 * A rich-text element manages its own DOM, so it is swapped whole when its `data-stamp` changes, and never while being
 * edited.
 */
function patchRichText(drawn: Element, fresh: Element): void {
  const editing = ("open" in drawn && drawn.open === true) || drawn.matches("prose-mirror.active");
  if (editing || drawn.getAttribute("data-stamp") === fresh.getAttribute("data-stamp")) return;
  const focused = drawn.contains(drawn.ownerDocument.activeElement);
  drawn.replaceWith(fresh);
  if (focused) fresh.querySelector("button")?.focus();
}

function patchChildren(drawn: Element, fresh: Element): void {
  const spare = new Map<string, ChildNode[]>();
  for (let child = drawn.lastChild; child; child = child.previousSibling) {
    const identity = identityOf(child);
    const alike = spare.get(identity);
    if (alike) alike.push(child);
    else spare.set(identity, [child]);
  }
  const pairs = [...fresh.childNodes].map((child) => [spare.get(identityOf(child))?.pop(), child] as const);
  for (const alike of spare.values()) for (const child of alike) child.remove();

  let next = drawn.firstChild;
  for (const [kept, child] of pairs) {
    // Moving an element takes its focus away, so what stands in the way of a focused one is moved instead.
    const stays = kept && (kept === next || kept.contains(drawn.ownerDocument.activeElement));
    if (kept && stays) {
      const passed: ChildNode[] = [];
      for (; next && next !== kept; next = next.nextSibling) passed.push(next);
      kept.after(...passed);
      next = kept.nextSibling;
    } else drawn.insertBefore(kept ?? child, next);
    if (kept) patch(kept, child);
  }
}

/** Takes nodes out of `fresh` as it needs them. */
export function patch(drawn: Node, fresh: Node): void {
  if (drawn.nodeType !== Node.ELEMENT_NODE) {
    if (drawn.nodeValue !== fresh.nodeValue) drawn.nodeValue = fresh.nodeValue;
    return;
  }
  const [old, made] = [drawn as Element, fresh as Element];
  if (made.hasAttribute("data-stamp")) patchRichText(old, made);
  else if (old.isEqualNode(made)) return;
  else if (old.localName === "input") patchInput(old as HTMLInputElement, made as HTMLInputElement);
  else {
    const chosen = old.localName === "select" ? (made as HTMLSelectElement).value : undefined;
    patchAttributes(old, made);
    patchChildren(old, made);
    if (chosen !== undefined) (old as HTMLSelectElement).value = chosen;
  }
}
