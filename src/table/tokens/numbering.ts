// Copies of a creature get a number, so that a card says which of them it means.
import { SYSTEM } from "../system.ts";
import { unnumbered } from "./likeness.ts";

/** The names given to tokens that are still on their way, as when several are pasted at once. */
const promised = new Set<string>();

function numberCopy(token: TokenDocument.Implementation): void {
  const scene = token.parent;
  // Each summoned creature has an actor of its own, but is a copy all the same.
  const isCopy = !token.actorLink || foundry.utils.getProperty(token.baseActor ?? {}, `flags.${SYSTEM}.placed`);
  if (!isCopy || !token.actorId || !scene) return;
  const taken = new Set(scene.tokens.map(({ name }) => name));
  const plain = unnumbered(token.name);
  let { name } = token;
  // A token that was named "Bandit 2" by hand has that number too.
  for (let count = 1; taken.has(name) || taken.has(`${plain} ${count}`) || promised.has(`${scene.id} ${name}`);)
    name = `${plain} (${++count})`;
  promised.add(`${scene.id} ${name}`);
  token.updateSource({ name });
}

export function numberCopies(): void {
  Hooks.on("preCreateToken", numberCopy);
  Hooks.on("createToken", () => promised.clear());
}
