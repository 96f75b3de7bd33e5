/** The words of some HTML, without its secret blocks, for a card that everyone will read. Links keep their labels. */
export function plainText(html: string): string {
  const { body } = new DOMParser().parseFromString(html.replaceAll("</p>", "</p> "), "text/html");
  for (const secret of body.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  // Where shipped content comes from is said on the item, and not on every card.
  for (const credit of body.querySelectorAll("p > em:only-child"))
    if (credit.textContent.endsWith("not from the rulebook.")) credit.remove();
  return body.textContent
    .replace(/(?:@\w+\[[^\]]*\]|\[\[[^\]]*\]\])\{([^}]*)\}/g, "$1")
    .replace(/\s+/g, " ")
    .trim();
}
