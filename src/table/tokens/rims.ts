// The system's own token art has its side in its rim, so a token's picture follows its disposition.
import { systemPath } from "../system.ts";

const STOCK = new RegExp(`^(${systemPath("tokens/")})(?:foe/|boss/|neutral/)?`);

/** The same picture with a friend's rim. Art that is not the system's stays as it is. */
export const withPlainRim = (src: string): string => src.replace(STOCK, "$1");

/** A secret disposition gets the neutral rim. A boss has its star back from its prototype, which keeps it. */
function rimmed(token: TokenDocument.Implementation, src: string, disposition: unknown): string {
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  const boss = src.replace(STOCK, "$1boss/");
  if (disposition === FRIENDLY) return withPlainRim(src);
  if (disposition !== HOSTILE) return src.replace(STOCK, "$1neutral/");
  return [src, token.baseActor?.prototypeToken.texture.src].includes(boss) ? boss : src.replace(STOCK, "$1foe/");
}

export function followDispositions(): void {
  Hooks.on("preCreateToken", (token) => {
    const { src } = token._source.texture;
    if (src) token.updateSource({ texture: { src: rimmed(token, src, token.disposition) } });
  });
  Hooks.on("preUpdateToken", (token, changed) => {
    const { disposition = token.disposition } = changed;
    const src = changed.texture?.src ?? token._source.texture.src;
    if (src && disposition !== token.disposition)
      changed.texture = { ...changed.texture, src: rimmed(token, src, disposition) };
  });
}
