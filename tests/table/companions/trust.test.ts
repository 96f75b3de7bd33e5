// What a player's own client can do with a companion's actions, and with the text of their actor and its items.
import { describe, expect, it } from "vitest";
import { unpack } from "../../../src/table/actions/packing.ts";
import { begin, MARKUP, plantedIn } from "../actions/forging.ts";
import { FOE, FRIEND, HERO, openFight, RULESETS, stateOf } from "./support.ts";

const ITEM_PREFIXES = { sixAttributes: "six", weaponMastery: "mastery" };
const GM_OPTIONS = { sixAttributes: { attack: { defence: "clarity" }, tactics: { dots: 9 } } };

const kindOf = (row) => row.closest("[data-kind]").dataset.kind;

/** Markup for each text of a model that will take it. The server cleans HTML, so there it is written as text. */
function markupFor(client, { schema }) {
  const { StringField, HTMLField, SchemaField } = client.foundry.data.fields;
  const walk = ({ fields }, path) =>
    Object.entries(fields).flatMap(([key, field]) => {
      if (field instanceof SchemaField) return walk(field, `${path}.${key}`);
      if (!(field instanceof StringField) || key === "slug" || field.validate(MARKUP)) return [];
      return [[`${path}.${key}`, field instanceof HTMLField ? client.foundry.utils.escapeHTML(MARKUP) : MARKUP]];
    });
  return { name: MARKUP, ...Object.fromEntries(walk(schema, "system")) };
}

describe.each(RULESETS)("a player of $type", (ruleset) => {
  const { type } = ruleset;
  const open = () => openFight(ruleset, { users: ["gm", "player1"] });

  it("cannot act for another's actor, or as the GM", async () => {
    const table = await open();
    const { actors } = table.seat(table.gm);
    const [hero, foe, friend] = [HERO, FOE, FRIEND].map((place) => actors[place].uuid);
    const before = stateOf(...actors);
    const refusal = (name, by, options) =>
      begin(table, { procedure: `${type}.${name}`, actors: by, targets: [foe], options: { ...options } });
    const { sheet } = actors[HERO];
    await table.done(sheet.render({ force: true }));
    const rows = [...sheet.element.querySelectorAll("[data-action=use]")];
    const names = new Set(["adjust", "attack", ...rows.map(kindOf)]);
    for (const name of names) {
      const refused = await refusal(name, [friend]);
      const others = [await refusal(name, [hero, foe]), await refusal(name, [hero], { override: true })];
      expect([refused, ...others], name).toEqual(["NotYours", "NotYours", "GmOnly"]);
    }
    for (const [name, options] of Object.entries({ turn: { phase: "end", who: [foe] }, ...GM_OPTIONS[type] }))
      expect(await refusal(name, [hero], options), name).toBe("GmOnly");
    await expect(table.seat(table.player1).api.startEncounter({ actors: [hero] })).rejects.toThrow(/GM/);
    expect([stateOf(...actors), table.gm.game.messages.size]).toEqual([before, 0]);
  });

  it("cannot put markup on cards, sheets, dialogs or the tracker", async () => {
    const table = await open();
    const { gm, player1, done } = table;
    const hero = table.seat(player1).actors[HERO];
    const types = Object.keys(hero.itemTypes).filter((one) => one.startsWith(ITEM_PREFIXES[type] ?? type));
    await hero.createEmbeddedDocuments(
      "Item",
      types.map((one) => ({ type: one, name: "New" })),
    );
    await hero.updateEmbeddedDocuments(
      "Item",
      hero.items.map(({ id, system }) => ({ _id: id, ...markupFor(player1, system) })),
    );
    await hero.update(markupFor(player1, hero.system));
    const { api, actors } = table.seat(gm);
    await done(player1.game.scenes.active.tokens.contents[HERO].update({ name: MARKUP }));
    await done(api.startEncounter({ actors }));
    await table.finish(
      api.attack({ actor: actors[FOE], targets: [actors[HERO]], override: true, ...ruleset.weapons[FOE] }),
    );

    const look = async (what) => {
      await table.settle();
      for (const client of table.clients) expect(plantedIn(client), what).toEqual([]);
    };
    const { sheet, items } = actors[HERO];
    for (const one of types) await items.find((item) => item.type === one).sheet.render({ force: true });
    await done(sheet.render({ force: true }));
    const all = (selector) => [...sheet.element.querySelectorAll(selector)];
    for (const tab of all("nav [data-tab]").map(({ dataset }) => dataset.tab)) {
      all(`nav [data-tab=${tab}]`)[0].click();
      await look(tab);
      const rows = () => all("[data-action=use]").filter(({ textContent }) => textContent.includes(MARKUP));
      for (const kind of new Set(rows().map(kindOf))) {
        rows()
          .find((row) => kindOf(row) === kind)
          .click();
        await look(kind);
        gm.document.querySelector(".roll-dialog [type=submit]")?.click();
        await look(kind);
      }
    }
    expect(types).not.toEqual([]);
    for (const place of [gm.document.querySelector(".chat-log"), gm.document.querySelector("#combat"), sheet.element])
      expect(place.textContent).toContain(MARKUP);
  });
});

it("lets a player take as a master or a mount only an actor that they own", async () => {
  const table = await openFight(RULESETS.at(-1), { users: ["gm", "player1"] });
  const { api, actors } = table.seat(table.player1);
  const [hero, other] = [actors[HERO], actors[FRIEND]];
  await table.done(hero.update({ system: { master: other.uuid, mount: other.uuid } }));
  const bonds = async () => {
    const { system } = await table.done(api.climb({ actor: hero, dc: 5 }));
    const [{ master, mount }] = unpack(system.action).participants;
    return [master, mount];
  };
  expect([await bonds(), hero.system.hp.max]).toEqual([["", ""], 200]);
  await table.done(table.seat(table.gm).actors[FRIEND].update({ ownership: { [table.player1.game.user.id]: 3 } }));
  expect(await bonds()).toEqual([other.uuid, other.uuid]);
});
