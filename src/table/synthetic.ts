// Foundry builds an unlinked token's actor when `token.actor` is first read, which is slow (#9461).
// Whatever looks through the whole world does so here, and leaves alone the actors that nobody has needed.

const built = new WeakSet<object>();

export function noteBuilt({ token }: Actor.Implementation): void {
  if (token) built.add(token);
}

export const hasBuiltActor = (token: TokenDocument.Implementation): boolean => built.has(token);

function actorsWith(isNeeded: (token: TokenDocument.Implementation) => boolean): Actor.Implementation[] {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  const needed = tokens.filter((token) => !token.actorLink && (built.has(token) || isNeeded(token)));
  return [...game.actors, ...needed.flatMap(({ actor }) => actor ?? [])];
}

/** The world's actors, and those of its unlinked tokens that have been built. */
export const builtActors = (): Actor.Implementation[] => actorsWith(() => false);

/**
 * Every actor that passes a test, unlinked tokens' included. A token's is built only if its base actor passes, or if
 * `clue` is found in the JSON of its own differences.
 */
export function actorsWhere(test: (actor: Actor.Implementation) => unknown, clue: RegExp): Actor.Implementation[] {
  const bases = new Set<string | null>(game.actors.filter((actor) => Boolean(test(actor))).map(({ id }) => id));
  return actorsWith(
    ({ _source }) => bases.has(_source.actorId) || clue.test(JSON.stringify(_source.delta ?? {})),
  ).filter(test);
}
