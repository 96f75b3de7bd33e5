// sandbox/client/documents/hostile.ts makes the calls, and reports any that throws as a console error.
import { expect, it } from "vitest";
import { openSkirmish, seat } from "../support/skirmish.ts";
import { eachGeneration, openTable } from "../support/table.ts";

const STAGES = ["source", "fields", "modelBase", "base", "effects", "modelDerived", "derived", "prepared"];

async function turnHostile(client) {
  client.localStorage.setItem("hostile", "true");
  await client.reload();
}

const figuresOf = (actor) => JSON.stringify([actor.system.prepared, actor.getRollData(), [...actor.statuses]]);

/** One shipped actor of each type, and a blank one, each in the world and as an unlinked token. */
async function gatherEveryType({ game, Actor, fromUuid }) {
  const packs = game.packs.filter(({ documentName }) => documentName === "Actor");
  const shipped = packs.flatMap((pack) => pack.index.contents);
  const types = Object.keys(game.system.documentTypes.Actor);
  for (const type of types) {
    const entry = shipped.find((one) => one.type === type);
    const data = (entry ? await fromUuid(entry.uuid) : game.actors.getName("Maud")).toObject();
    for (const actor of await Actor.createDocuments([data, { type, name: "Blank" }])) {
      await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Tripped", statuses: ["prone"] }]);
      const token = await actor.getTokenDocument({ x: 1500, y: 1500, actorLink: false });
      await game.scenes.active.createEmbeddedDocuments("Token", [token.toObject()]);
    }
  }
  return types;
}

const everyActor = ({ game }) => [...game.actors, ...game.scenes.active.tokens.map(({ actor }) => actor)];

eachGeneration("hostile mode", (generation) => {
  it("finds nothing that throws, or that is spoilt by being asked early", async () => {
    const table = await openSkirmish({ generation, users: ["gm"] });
    const { gm } = table;
    const { api, maud, goblins } = seat(gm);
    await api.attack({ actor: maud, weapon: "Longsword", targets: [goblins[0]] });
    await api.startEncounter({ party: [maud], adversaries: goblins });
    const types = await gatherEveryType(gm);
    const foes = gm.game.actors.filter(({ type }) => type === "sixAttributes");
    await (await gm.Combat.create({ combatants: foes.map(({ id }) => ({ actorId: id })) })).startCombat();
    await table.settle();
    const calm = everyActor(gm).map(figuresOf);

    await turnHostile(gm);
    expect(everyActor(gm).map(figuresOf)).toEqual(calm);
    const { CompendiumCollection } = gm.foundry.documents.collections;
    const pack = await CompendiumCollection.createCompendium({ type: "Actor", label: "Cast", name: "cast" });
    const sources = gm.game.actors.map((actor) => actor.toObject());
    await gm.Actor.createDocuments(sources, { pack: pack.collection });
    for (const document of [...gm.game.actors, ...gm.game.combats, ...gm.game.messages]) document.clone();
    for (const actor of everyActor(gm)) if (actor.isToken) actor.clone({}, { keepId: true });
    await table.settle();

    const wanted = [
      ...["world", "compendium", "unsaved", "synthetic"].flatMap((place) =>
        types.flatMap((type) =>
          ["getRollData", "appliedEffects", "temporaryEffects"].map((member) => `${place} Actor.${type} ${member}`),
        ),
      ),
      ...["world", "unsaved"].flatMap((place) => [
        ...["combatant", "nextCombatant", "setupTurns", "_canChangeTurn"].map((one) => `${place} Combat.base ${one}`),
        ...["visible", "isContentVisible", "renderHTML"].map((one) => `${place} ChatMessage.action ${one}`),
      ]),
    ].flatMap((call) => STAGES.map((stage) => `${call} ${stage}`));
    expect(wanted.filter((call) => !gm.hostileProbes.has(call))).toEqual([]);
  }, 120_000);

  it("catches a new override that counts on derived data, without being told of it", async () => {
    const table = await openTable({ generation });
    await turnHostile(table.gm);
    class Careless extends table.gm.Actor.implementation {
      get inCombat() {
        return this.system.fighter.fighting;
      }
    }
    const { messages } = table.faults;
    new Careless({ type: "character", name: "Wat" });
    await table.settle();
    const stages = messages.splice(0).map((message) => /inCombat .* at the stage "(\w+)"/.exec(message)?.[1]);
    expect(stages).toEqual(STAGES.slice(0, 5));
  });
});
