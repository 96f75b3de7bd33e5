// One action's chat message. It stores data, and each viewer draws it.
import { tolerate } from "../engine/input.ts";
import type { FollowUp } from "../intent.ts";
import type { Line } from "../engine/lines.ts";
import type { LogEntry } from "../engine/replay.ts";
import type { Change } from "../engine/state.ts";
import { choice, count, flag, format, type PreUpdate, text, texts } from "../fields.ts";
import type { DataOf } from "../narrow.ts";
import { FORMAT, SYSTEM } from "../system.ts";
import { withAdditions } from "./additions.ts";
import type { Offer, Person } from "./records.ts";
import { withUuids } from "./settled.ts";
import { upgradeCard } from "./upgrade.ts";

const { ArrayField, ObjectField } = foundry.data.fields;

/**
 * `queued` behind another card; `rolling` while 3D dice fall; `waiting` for an answer; `held` until someone applies it;
 * `closed` by an upgrade before it was applied. A status says what the card wants. Only the actors say what was done.
 */
const STATUSES = ["queued", "rolling", "waiting", "held", "applied", "undone", "closed"] as const;
export type CardStatus = (typeof STATUSES)[number];
export const OUTCOMES = ["pending", "success", "failure"] as const;

/** An interface as a plain object type, which is what an ObjectField holds. */
type Plain<T> = { [K in keyof T]: T[K] };

const record = <T extends Record<string, unknown>>() =>
  new ObjectField<{ required: true }, T, T, T>({ required: true });
const listOf = <T extends Record<string, unknown>>() => new ArrayField(record<T>());

const schema = () => ({
  format: format(),
  at: count(),
  status: choice(STATUSES, "IRONTITHE.Card.Status", "applied"),
  outcome: choice(OUTCOMES, "IRONTITHE.Card.Outcome", "pending"),
  title: text(),
  img: text(),
  prose: text(),
  wantsTarget: flag(),
  retargets: flag(),
  /** Only GMs see that the card exists. */
  concealed: flag(),
  /** The participants that the card names. */
  people: listOf<Plain<Person>>(),
  actors: texts(),
  targets: texts(),
  /** The id of the encounter in which it was made. */
  encounter: text(),
  /** The UUIDs of the actors that it waits on. A later action that targets one of them is queued. */
  awaits: texts(),
  lines: listOf<Plain<Line>>(),
  offers: listOf<Plain<Offer>>(),
  /** Its costs and results. Upkeep is left out. */
  changes: listOf<Plain<Change>>(),
  followUps: listOf<Plain<FollowUp>>(),
  /** What was frozen for its rule, packed by actions/storage.ts. Blank once the card has settled. */
  action: text(),
  log: listOf<Plain<LogEntry>>(),
  additions: record<Record<string, string>>(),
  /** How many actors it changes at present, those with only upkeep included. */
  reach: count(),
  /** When it was first applied, which is its place in its actors' histories. */
  stoodAt: count(),
  /** The GM has let it through, where results wait for the GM. */
  released: flag(),
  /** The player whose edit is still unchecked, though a GM has since written something else to the message. */
  claimant: text(),
});

export type CardData = DataOf<typeof schema>;

export class CardModel extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, ChatMessage.Implementation> {
  static override defineSchema = schema;

  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    // An update's partial data has no format.
    if (typeof source.format === "number" && source.format < FORMAT) upgradeCard(source);
    return super.migrateData(source);
  }

  override prepareBaseData(): void {
    const { action, additions, lines, changes, log, people } = this._source;
    const lists = tolerate(() =>
      action
        ? withAdditions({ lines, changes, log }, additions)
        : { lines: withUuids(lines, people), changes: withUuids(changes, people) },
    );
    Object.assign(this, lists);
  }

  protected override async _preUpdate(...[changes, options, user]: PreUpdate): Promise<boolean | void> {
    const card = asCard(this.parent);
    const editor = card && lastEditor(card);
    // A GM who reveals a card, or a module that flags it, must not thereby vouch for it.
    if (game.user.isGM && editor?.isGM === false && !foundry.utils.hasProperty(options, `${SYSTEM}.vetted`)) {
      foundry.utils.setProperty(changes, "system.claimant", editor.id);
    }
    return super._preUpdate(changes, options, user);
  }
}

export type Card = Omit<ChatMessage.Implementation, "system" | "id"> & { id: string; system: CardData };

const isCard = (message: unknown): message is Card => message instanceof ChatMessage && message.type === "action";

export const asCard = (message: unknown): Card | undefined => (isCard(message) ? message : undefined);

export const cardById = (id: unknown): Card | undefined => asCard(game.messages.get(String(id)));

export const allCards = (): Card[] => game.messages.contents.flatMap((message) => asCard(message) ?? []);

/** Whether it can still be replayed, and so amended. */
export const isLive = ({ system }: Card): boolean => system.action !== "";

/** The user who wrote the card last, which the server records and no client can forge. */
export function lastEditor({ _stats, system }: Card): User.Implementation | undefined {
  const writer = game.users.get(_stats.lastModifiedBy ?? "");
  return writer?.isGM && system.claimant ? game.users.get(system.claimant) : writer;
}

/** A player can edit their own message, so what a card says counts only if a GM, or this user, wrote it last. */
export function isTrusted(card: Card): boolean {
  const editor = lastEditor(card);
  return editor !== undefined && (editor.isGM || editor.isSelf);
}
