// What the system takes for granted, or could not confirm, about Foundry's documents.
import { updateActors } from "../../compat.ts";
import type { Fields } from "../../engine/input.ts";
import { emit, listen } from "../../relay/channel.ts";
import { SYSTEM } from "../../system.ts";
import { yesOrNo, present, read, same, Skipped, until } from "../check.ts";
import type { Checks, Stage } from "../stage.ts";
import { ownTypes } from "./installation.ts";

const NOTES = "<p>1</p>";
const PROMISE_STEPS = 100;

const anyActor = (stage: Stage) => stage.actor({ type: ownTypes("Actor")[0] });
const writeNotes = (actor: Actor.Implementation, options: object = {}) =>
  actor.update({ system: { notes: NOTES } }, options);

const answers = new Map<string | null, Fields>();
listen("selfTest.answer", (said, sender) => void answers.set(sender.id, said));

export const DOCUMENT_CHECKS: Checks = {
  async lastModifiedBy(stage) {
    const message = await stage.whisper();
    same("create", message._stats.lastModifiedBy, game.user.id);
    // The local copy is made wrong on purpose, so that only the server's reply can correct it.
    Object.assign(message._source._stats, { lastModifiedBy: null });
    await message.update({ content: NOTES });
    same("update", message._source._stats.lastModifiedBy === game.user.id, true);
  },

  async otherClients(stage) {
    const others = game.users.filter(({ active, isSelf }) => active && !isSelf);
    if (others.length === 0) throw new Skipped("alone");
    const message = await stage.whisper();
    await message.update({ content: NOTES });
    emit("selfTest.ask", { message: message.id });
    await until("game.socket", () =>
      others.every(({ id, active }) => !active || answers.get(id)?.message === message.id),
    );
    for (const { id, isGM } of others.filter(({ active }) => active)) {
      same("lastModifiedBy", answers.get(id)?.editor === game.user.id, true);
      if (!isGM) same("visible", answers.get(id)?.visible, false);
    }
  },

  async nullDelta(stage) {
    const base = await anyActor(stage);
    const [token, twin] = [await stage.place(base, { delta: null }), await stage.place(base)];
    await writeNotes(token.actor);
    same("token.actor", read(token.actor, "system.notes"), NOTES);
    same("token.delta", read(token.toObject(), "delta.system.notes"), NOTES);
    for (const other of [base, twin.actor]) same("system.notes", read(other, "system.notes"), "");
  },

  async baseActor(stage) {
    const base = await anyActor(stage);
    const token = await stage.place(base);
    await writeNotes(base);
    same("token.actor", read(token.actor, "system.notes"), NOTES);
    same("fromUuid", (await fromUuid(token.actor.uuid)) === token.actor, true);
  },

  async updateOptions(stage) {
    const { actor } = await stage.place(await anyActor(stage));
    let heard: unknown;
    const hook = Hooks.on("updateActor", (one, _changed, options) => {
      if (one.uuid === actor.uuid) heard = read(options, `${SYSTEM}.probe`);
    });
    await writeNotes(actor, { [SYSTEM]: { probe: 1 } }).finally(() => Hooks.off("updateActor", hook));
    same("options", heard, 1);
  },

  async batchedActors(stage) {
    const [base, other] = [await anyActor(stage), await anyActor(stage)];
    const tokens = [await stage.place(base), await stage.place(base)];
    const actors = [other, ...tokens.map(({ actor }) => actor)];
    const notesOf = (place: number) => `<p>${place}</p>`;
    const heard = new Set<unknown>();
    const hook = Hooks.on("updateActor", (one, _changed, options) => {
      if (read(options, `${SYSTEM}.probe`)) heard.add(one.uuid);
    });
    const updates = actors.map((actor, place) => ({ actor, changes: { system: { notes: notesOf(place) } } }));
    await updateActors(updates, { [SYSTEM]: { probe: 1 } }).finally(() => Hooks.off("updateActor", hook));
    for (const [place, actor] of actors.entries()) same(actor.uuid, read(actor, "system.notes"), notesOf(place));
    for (const [place, token] of tokens.entries())
      same("token.delta", read(token.toObject(), "delta.system.notes"), notesOf(place + 1));
    same("baseActor", read(base, "system.notes"), "");
    same("updateActor", heard.size, actors.length);
  },

  /** A reply from the server comes in a task of its own, so it cannot come while only promises are being resolved. */
  async roundTrip() {
    const replies: number[] = [];
    const trips = [0, 1].map((place) => game.time.sync().then(() => replies.push(place)));
    for (let step = 0; step < PROMISE_STEPS; step++) await Promise.resolve();
    same("game.time.sync", replies, []);
    await Promise.all(trips);
    same("game.time.sync", replies, [0, 1]);
  },

  async parentUuid(stage) {
    const options = {};
    await writeNotes((await stage.place(await anyActor(stage))).actor, options);
    return yesOrNo("parentUuid" in options);
  },

  blindAuthor() {
    const data = { author: game.user.id, blind: true, whisper: [foundry.utils.randomID()], content: NOTES };
    return yesOrNo(new ChatMessage.implementation(data).isContentVisible);
  },

  async encounter(stage) {
    const combat = await stage.encounter([await stage.place(await anyActor(stage))]);
    for (const one of [combat, present("combatants", combat.combatants.contents[0])]) {
      const system: object = one.system;
      same(`${one.documentName}.system`, system instanceof foundry.abstract.TypeDataModel, true);
    }
    same("combat.turns", combat.turns.length, 1);
  },
};
