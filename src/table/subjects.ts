// Who takes part in an action: an actor, and the token that stands for it if there is one.
import { actorModelOf } from "./actor-model.ts";
import { type Fields, readText, reject, tolerate } from "./engine/input.ts";
import type { Participant } from "./engine/state.ts";
import { Refusal } from "./engine/text.ts";

export interface Subject {
  actor: Actor.Implementation;
  token: TokenDocument.Implementation | null;
  /** Players must not learn of it, whatever its token shows. */
  hidden?: boolean;
}

export const isActor = (value: unknown): value is Actor.Implementation => value instanceof Actor;
export const isItem = (value: unknown): value is Item.Implementation => value instanceof Item;

/** A world document by its UUID, or nothing if it is gone. */
export function lookUp(uuid: string): unknown {
  const find = fromUuidSync as (uuid: string, options: { strict: boolean }) => unknown;
  if (!/^(Actor|Scene)\.\w+(\.\w+\.\w+)*$/.test(uuid)) return undefined;
  // Foundry throws for a part that cannot be there, such as the own actor of a token that has since been linked.
  return tolerate(() => find(uuid, { strict: false }));
}

export function actorAt(uuid: string): Actor.Implementation | undefined {
  const found = lookUp(uuid);
  return isActor(found) ? found : undefined;
}

/** The subject that `referenceTo` named, the same on every client whatever scene it views. */
export function subjectAt(uuid: string): Subject {
  const found = lookUp(uuid);
  if (found instanceof TokenDocument && found.actor) return { actor: found.actor, token: found };
  if (isActor(found)) return { actor: found, token: found.token };
  throw new Refusal("IRONTITHE.Refusal.ActorGone");
}

/** The subject that a field of an intent or a job refers to. */
export const readSubject = (fields: Fields, key: string): Subject => subjectAt(readText(fields, key) ?? "");

/** The tokens that this user has selected. */
export const selectedTokens = (): TokenDocument.Implementation[] =>
  (canvas.ready && canvas.tokens?.controlled.map(({ document }) => document)) || [];

/** An actor's tokens that are in encounters. */
const fightingTokens = (actor: Actor.Implementation) =>
  game.combats.contents.flatMap(({ started, combatants }) =>
    started ? combatants.contents.flatMap((one) => (one.actor === actor && one.token ? one.token : [])) : [],
  );

/** Of several, the one that is selected, or else targeted, or else fighting. */
function tokenOn(scene: Scene.Implementation | null | undefined, actor: Actor.Implementation) {
  const own = scene?.tokens.filter((token) => token.actorLink && token.actorId === actor.id) ?? [];
  if (own.length < 2) return own[0];
  const targeted = [...game.user.targets].map(({ document }) => document);
  return [...selectedTokens(), ...targeted, ...fightingTokens(actor), ...own].find((one) => own.includes(one));
}

/** A linked actor's token where it is fighting, or else on the scene in view, or else on the active one. */
function tokenOf(actor: Actor.Implementation): TokenDocument.Implementation | null {
  if (actor.token) return actor.token;
  const fought = fightingTokens(actor).map(({ parent }) => parent);
  const scenes = [fought.includes(canvas.scene) ? canvas.scene : fought[0], canvas.scene, game.scenes.active];
  return scenes.map((scene) => tokenOn(scene, actor)).find(Boolean) ?? null;
}

/**
 * If the subjects' tokens are on different scenes, picks a scene that has one for each, so that range is still checked.
 */
export function onOneScene(subjects: readonly Subject[]): Subject[] {
  for (const scene of new Set(subjects.flatMap(({ token }) => token?.parent ?? []))) {
    const tokens = subjects.map(({ actor, token }) =>
      token?.parent === scene ? token : actor.isToken ? undefined : tokenOn(scene, actor),
    );
    if (tokens.every(Boolean)) return subjects.map((subject, place) => ({ ...subject, token: tokens[place] ?? null }));
  }
  return [...subjects];
}

/** By its Wounds or by the GM's mark, on its token or in a tracker. */
export const isDefeated = ({ actor }: Subject): boolean =>
  actor.statuses.has(CONFIG.specialStatusEffects.DEFEATED) ||
  game.combats.some(({ combatants }) => combatants.some((one) => one.defeated && one.actor === actor));

/** The subject that a macro or a sheet means by an actor, a token, a placed token or a UUID. */
export function subjectOf(given: unknown, field = "actor"): Subject {
  const named = typeof given === "string" && lookUp(given);
  if (named) return isActor(named) ? subjectOf(named) : subjectAt(given);
  const found = given instanceof foundry.canvas.placeables.Token ? given.document : given;
  if (found instanceof TokenDocument && found.actor) return { actor: found.actor, token: found };
  if (!isActor(found)) return reject(field, given, "actor");
  if (found.pack) throw new Refusal("IRONTITHE.Refusal.InCompendium", { name: found.name });
  if (!found.isToken && !game.actors.has(found.id ?? "")) throw new Refusal("IRONTITHE.Refusal.ActorGone");
  return { actor: found, token: tokenOf(found) };
}

export const uuidOf = (document: { uuid: string | null }): string => document.uuid ?? "";

export const referenceTo = ({ actor, token }: Subject): string => uuidOf(token ?? actor);

/** The name that players see, which for a creature in disguise is not the actor's. */
export function nameOf({ actor, token }: Subject): string {
  return token?.name ?? ((actorModelOf(actor)?.statsHidden === true && actor.prototypeToken.name) || actor.name);
}

/** An actor with none of its state, for a rule that needs only to name it. */
export const bareParticipant = (subject: Subject): Participant => ({
  ...{ uuid: uuidOf(subject.actor), name: nameOf(subject) },
  ...{ pools: {}, stacks: {}, counters: {}, effects: [] },
});

export const owns = (user: User.Implementation, actor: Actor.Implementation | undefined): boolean =>
  user.isGM || actor?.testUserPermission(user, "OWNER") === true;

/** For code that may run as stored documents are built, before there is a user. */
export const userIsGm = (): boolean => (game.user as User.Implementation | null)?.isGM === true;

/** `isOwner`, for the same code. */
export const userOwns = (actor: Actor.Implementation): boolean =>
  (game.user as User.Implementation | null) !== null && actor.isOwner;

export const gmIds = (): string[] => game.users.filter(({ isGM }) => isGM).map(({ id }) => id);

export function requireGm(user: User.Implementation): void {
  if (!user.isGM) throw new Refusal("IRONTITHE.Refusal.GmOnly");
}

export function requireOwner(actor: Actor.Implementation, user: User.Implementation = game.user): void {
  if (!owns(user, actor))
    throw new Refusal("IRONTITHE.Refusal.NotYours", { name: nameOf({ actor, token: actor.token }) });
}

/** The tokens that this user has targeted. */
export const currentTargets = (): Subject[] =>
  [...game.user.targets].flatMap(({ actor, document }) => (actor ? { actor, token: document } : []));

/** The first subject for each actor. */
export function distinct(subjects: readonly Subject[]): Subject[] {
  const seen = new Set<Actor.Implementation>();
  return subjects.filter(({ actor }) => !seen.has(actor) && seen.add(actor));
}

/** The subjects that a macro gives in one field: one, a list, or none. */
export function subjectsIn(fields: Fields, key: string): Subject[] {
  const given = fields[key] ?? [];
  const isList = typeof given === "object" && Symbol.iterator in given;
  return (isList ? [...(given as Iterable<unknown>)] : [given]).map((one) => subjectOf(one, key));
}
