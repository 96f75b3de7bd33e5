// The histories that one card, edit or Undo changes, and their writing.
import { actorModelOf } from "../actor-model.ts";
import { updateActors } from "../compat.ts";
import { asJson } from "../engine/json.ts";
import { actorsWhere } from "../synthetic.ts";
import type { Consequences } from "../engine/fold.ts";
import type { HistoryEntry, Snapshot } from "../engine/entries.ts";
import { actorAt, bareParticipant, uuidOf } from "../subjects.ts";
import { SYSTEM } from "../system.ts";
import { Account, type Writes } from "./account.ts";
import { storedHistory } from "./store.ts";

type Holder = Actor.Implementation;

export type ConsequencesOf = (actor: Holder) => Consequences;

const effectsIn = ({ effects }: Pick<Snapshot, "effects">, entries: readonly HistoryEntry[]) => [
  ...effects,
  ...entries.flatMap(({ postings }) => postings.flatMap(({ effect }) => effect ?? [])),
];

const inert: ConsequencesOf = (actor) => ({ who: bareParticipant({ actor, token: null }), follow: () => undefined });

export class Accounts {
  readonly #rulesets = new Map<string, ConsequencesOf>();
  readonly #open = new Map<Holder, Account>();
  /** The actors whose effects another actor's entry has ended, through a tie. */
  readonly #followers = new Set<Holder>();

  /** Loads these actors' rules. All that follows is synchronous until the write, so nothing changes under it. */
  static async load(actors: readonly Holder[]): Promise<Accounts> {
    const accounts = new Accounts();
    for (const model of actors.flatMap((actor) => actorModelOf(actor) ?? [])) {
      if (!model.inanimate && !accounts.#rulesets.has(model.ruleset))
        accounts.#rulesets.set(model.ruleset, await model.loadConsequences());
    }
    return accounts;
  }

  /** Undefined for an actor that no loaded ruleset can fold. */
  of(actor: Holder): Account | undefined {
    const model = actorModelOf(actor);
    const consequencesOf = model?.inanimate ? inert : model?.prepared && this.#rulesets.get(model.ruleset);
    if (!model || !consequencesOf) return undefined;
    const account =
      this.#open.get(actor) ??
      new Account(actor, { ...consequencesOf(actor), ceiling: (group, key) => model.ceiling(group, key) });
    this.#open.set(actor, account);
    return account;
  }

  /** Those who have ever borne an effect on one of these ties, or who hold what `from` released before. */
  #bearers({ actor: source, rules }: Account, from: string, ties: readonly string[]): Holder[] {
    const bears = (actor: Holder) => {
      const model = actorModelOf(actor);
      if (actor === source || !actor.isOwner || !model?.prepared || model.ruleset !== actorModelOf(source)?.ruleset)
        return false;
      const { checkpoint = model.state(), entries = [] } = this.#open.get(actor) ?? storedHistory(actor) ?? {};
      const effects = effectsIn({ effects: [...checkpoint.effects, ...model.state().effects] }, entries);
      return (
        entries.some((entry) => entry.from === from) || effects.some((one) => ties.includes(rules.tieOf?.(one) ?? ""))
      );
    };
    return [...new Set([...[...this.#open.keys()].filter(bears), ...actorsWhere(bears, new RegExp(uuidOf(source)))])];
  }

  /** Hands each tie that is newly released, or released no longer, to its bearers, whose own folds may release more. */
  #spreadTies(): void {
    const spread = new Set<string>();
    for (let moved = true; moved;) {
      moved = false;
      for (const source of [...this.#open.values()]) {
        const { actor, releasedBefore, folded } = source;
        for (const at of new Set([...releasedBefore.keys(), ...folded.ties.keys()])) {
          const [from, ties] = [`${uuidOf(actor)} ${at}`, folded.ties.get(at) ?? []];
          // Each entry is handed on once, so that two actors who hold each other cannot go round for ever.
          if (spread.has(from) || String(ties) === String(releasedBefore.get(at) ?? [])) continue;
          spread.add(from);
          moved = true;
          const id = source.entries.find((entry) => entry.at === at)?.id ?? "";
          const isPast =
            source.entries.at(-1)?.at !== at || storedHistory(actor)?.entries.some((entry) => entry.at === at);
          for (const bearer of this.#bearers(source, from, ties)) {
            this.#followers.add(bearer);
            this.of(bearer)?.release(from, id, ties, isPast ? at : undefined);
          }
        }
      }
    }
  }

  /** Returns the function that writes it all, or undefined if there is nothing to write. */
  plan(card: string): (() => Promise<void>) | undefined {
    this.#spreadTies();
    const writes = [...this.#open.values()].flatMap((account) => account.writes(card) ?? []);
    if (writes.length === 0) return undefined;
    const send = (due: Writes[]) =>
      updateActors(
        due.flatMap(({ actor, system }) =>
          actorAt(uuidOf(actor)) ? { actor, changes: asJson({ system }) as object } : [],
        ),
        { [SYSTEM]: { card } },
      );
    return async () => {
      await Promise.all(
        writes.map(async ({ things }) => {
          for (const write of things) await write();
        }),
      );
      // Bearers go first. If the rest is lost, the same release is worked out again; the other way round it is not.
      await send(writes.filter(({ actor }) => this.#followers.has(actor)));
      await send(writes.filter(({ actor }) => !this.#followers.has(actor)));
      await Promise.all(writes.flatMap(({ sweeps }) => sweeps.map((sweep) => sweep())));
    };
  }
}
