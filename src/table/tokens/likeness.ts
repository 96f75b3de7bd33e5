// Cards go by a token's name and art, so both follow its actor's unless they were set apart.
import { systemPath } from "../system.ts";
import { withPlainRim } from "./rims.ts";

interface Likeness {
  name: string;
  texture: { src?: string | null };
}

/** What an update does to the tokens that still look like their actor. Each part is `[from, to]`. */
export interface Makeover {
  name?: [string, string];
  art?: [string, string];
}

const isStock = (src: string) => src === CONST.DEFAULT_TOKEN || src.startsWith(systemPath(""));

export function makeoverOf(actor: Actor.Implementation, { name, img }: { name?: unknown; img?: unknown }): Makeover {
  const token: Likeness = actor.token ?? actor.prototypeToken;
  const art = token.texture.src ?? CONST.DEFAULT_TOKEN;
  const isRenamed = typeof name === "string" && name !== actor.name;
  // A stock portrait is a bare icon, which would make a poor token.
  const isRepainted = typeof img === "string" && img !== actor.img && img !== "" && !isStock(img);
  return {
    ...(isRenamed && goesBy(token.name, actor.name) && { name: [actor.name, name] }),
    ...(isRepainted && (isStock(art) || art === actor.img) && { art: [art, img] }),
  };
}

export const unnumbered = (name: string): string => name.replace(/ \(\d+\)$/, "");

/** Whether a token goes by this name, with or without a copy's number. */
const goesBy = (shown: string, name: string) => shown === name || unnumbered(shown) === name;

/** The changes to one token, or to a prototype. */
export function changesTo(token: Likeness, { name, art }: Makeover): object {
  return {
    ...(name && goesBy(token.name, name[0]) && { name: name[1] + token.name.slice(name[0].length) }),
    ...(art && withPlainRim(token.texture.src ?? "") === withPlainRim(art[0]) && { texture: { src: art[1] } }),
  };
}

export async function updatePlacedTokens(actor: Actor.Implementation, makeover: Makeover): Promise<void> {
  // Foundry also counts tokens that are not saved, such as the preview of a drag.
  const placed = actor.getDependentTokens().filter((token) => token.parent?.tokens.get(token.id ?? "") === token);
  for (const [scene, tokens] of Map.groupBy(placed, ({ parent }) => parent)) {
    const updates = tokens.flatMap((token) => {
      const changes = changesTo(token, makeover);
      return Object.keys(changes).length > 0 && (game.user.isGM || token.isOwner) ? { ...changes, _id: token.id } : [];
    });
    if (updates.length > 0) await scene?.updateEmbeddedDocuments("Token", updates);
  }
}
