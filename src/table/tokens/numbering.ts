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
  let { name } = token;
  for (let count = 2; taken.has(name) || promised.has(`${scene.id} ${name}`); count++)
    name = `${unnumbered(token.name)} (${count})`;
  promised.add(`${scene.id} ${name}`);
  token.updateSource({ name });
}

export function numberCopies(): void {
  Hooks.on("preCreateToken", numberCopy);
  Hooks.on("createToken", () => promised.clear());
}
