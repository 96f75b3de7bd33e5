import { expect, it } from "vitest";
import { ARCHETYPES } from "../../../src/irontithe/advancement/archetypes.ts";
import { eachGeneration, openTable } from "../../support/table.ts";
import { hands, openCamp, rankOf, seat, xpOf } from "../advancement/support.ts";
import { pack } from "../rules/support.ts";

const at = (key, action) => `.builder [data-key="${key}"]${action ? ` [data-action=${action}]` : ""}`;
const FINISH = ".builder [data-action=finish]";
const sum = (values) => values.reduce((total, value) => total + value, 0);
const names = (actor, type) => actor.items.filter((item) => item.type === type).map(({ name }) => name);

eachGeneration("the builder", (generation) => {
  it.each(Object.entries(ARCHETYPES))("makes a legal %s in three clicks", async (key, archetype) => {
    const table = await openCamp({ generation, users: ["gm", "player1"] });
    const { open, click, text } = hands(table, table.player1);
    const { actor, api } = seat(table.player1);
    const edits = () => table.writes.filter(({ documentName }) => documentName !== "Setting").length;
    const written = edits();
    await open("build");
    await click(at(key));
    expect(text(".builder .problems")).toBe("");
    const shown = ["wounds", "defense", "physical"].map((id) => Number(text(`.builder [data-figure=${id}] b`)));
    expect(edits()).toBe(written);
    await click(FINISH);

    const { wounds, defense, mitigation } = actor.getRollData();
    expect([wounds.value, defense, mitigation.physical]).toEqual(shown);
    const { bloodline, skills, masteries, spells, gear } = archetype;
    const budget = bloodline === "human" ? 330 : 300;
    const spent = sum([
      ...Object.values(skills).map((rank) => (15 * rank * (rank + 1)) / 2),
      ...masteries.map((slug) => pack("masteries")[slug].cost),
    ]);
    expect(xpOf(actor)).toBe(budget - spent);
    const prices = gear.map((slug) => pack("equipment")[slug]).map(({ price, quantity = 1 }) => price * quantity);
    expect(actor.system.coin).toBeCloseTo(120 - sum(prices));
    expect(names(actor, "spell")).toHaveLength(spells.length);
    // A bow leaves no hand for the Dagger.
    const stowed = Array.from(
      actor.items.filter(({ system }) => system.equipped === false),
      ({ name }) => name,
    );
    expect(stowed).toEqual(gear.includes("shortbow") ? ["Dagger"] : []);
    if (key !== "monk") expect(actor.system.fighter.proficiencies).toContain(actor.system.weapons[0].category);
    expect([actor.img, actor.prototypeToken.texture.src]).toEqual(
      ["icons", "tokens"].map((kind) => `systems/irontithe/${kind}/${archetype.icon}.svg`),
    );

    for (const { id } of actor.system.ledger.slice(1).toReversed()) await api.refund({ actor, entry: id });
    expect([xpOf(actor), names(actor, "skill").length]).toEqual([budget, 0]);
  });

  it("lists what is illegal, and finishes only when nothing is", async () => {
    const table = await openCamp({ generation, xp: 25 });
    const { open, click, enter, text } = hands(table, table.player1);
    const { actor } = seat(table.player1);
    await open("build");
    expect(text(".builder .problems")).toBe("Choose a bloodline.Characteristic points still to place: 6.");
    await click(at("bloodline.halfling"));
    for (const name of ["agility", "intellect"]) for (let n = 0; n < 4; n++) await click(at(name, "more"));
    expect(text(".builder [data-figure=agility] b")).toBe("4");
    await click(at("skill"));
    for (const slug of ["wizardry", "knowledge"]) await click(at(`skill.${slug}`, "more"));
    await click(at("spell"));
    for (const slug of ["cinder-dart", "rime-lance"]) await click(at(`spell.${slug}`, "toggle"));
    await click(at("gear"));
    for (const slug of ["greatsword", "plate"]) await click(at(`gear.${slug}`, "more"));
    for (const problem of ["415 coin over", "no slot: 1", "needs Read/Write", "Choose a field", "two-handed"])
      expect(text(".builder .problems")).toContain(problem);
    await click(FINISH);
    expect(actor.items.size).toBe(0);

    for (const slug of ["greatsword", "plate"]) await click(at(`gear.${slug}`, "less"));
    for (const slug of ["dagger", "dagger", "leather", "padded"]) await click(at(`gear.${slug}`, "more"));
    await click(at("skill"));
    for (const slug of ["wizardry", "read-write"]) await click(at(`skill.${slug}`, "more"));
    await enter(`${at("skill.knowledge")} select`, "Magic");
    await enter(`${at("skill.read-write")} input`, "Old <Imperial>");
    await click(FINISH);
    expect([xpOf(actor), actor.system.coin, rankOf(actor, "Wizardry")]).toEqual([250, 97, 2]);
    expect([...actor.items.getName("Read/Write").system.choices]).toEqual(["Old <Imperial>"]);
    const equipped = actor.items.filter(({ system }) => system.equipped).map(({ name }) => name);
    expect([...equipped].sort()).toEqual(["Dagger", "Dagger", "Leather"]);
  });

  it("asks before it replaces anything, and keeps notes, coin, awards and other belongings", async () => {
    const table = await openCamp({ generation, xp: 40, block: { items: ["Lantern", "Furs"] } });
    const { open, click, text } = hands(table, table.player1);
    const { actor } = seat(table.player1);
    await actor.update({ system: { notes: "<p>Owes a debt.</p>", coin: 7 } });
    await open("build");
    await click(at("priest"));
    await click(FINISH);
    const priest = JSON.stringify(actor.toObject());
    expect(actor.items.getName("Furs").system.equipped).toBe(false);

    await open("rebuild");
    expect(text(".builder .problems")).toBe("");
    await click(at("wizard"));
    await click(FINISH);
    expect(text(".builder .losses")).toMatch(/Devotion is removed.*Chainmail, from the earlier build/);
    await click(".builder [data-action=back]");
    expect(JSON.stringify(actor.toObject())).toBe(priest);
    await click(FINISH);
    await click(".builder [data-action=confirm]");
    expect([rankOf(actor, "Devotion"), rankOf(actor, "Wizardry"), xpOf(actor)]).toEqual([0, 4, 40]);
    expect([...names(actor, "armour")].sort()).toEqual(["Furs", "Leather"]);
    expect(actor.system.notes).toBe("<p>Owes a debt.</p>");
    expect(actor.system.coin).toBeCloseTo(7 + 120 - 62.5);
  });

  it("gives a ready character no second purse", async () => {
    const table = await openTable({ generation, demo: true, users: ["gm"] });
    const { open, click } = hands(table, table.gm);
    const heroes = table.gm.game.actors.filter(({ type }) => type === "character");
    const belongings = ({ system, items }) => [system.coin, sum(items.map(({ system }) => system.quantity ?? 0))];
    expect(heroes).toHaveLength(4);
    for (const actor of heroes) {
      const before = belongings(actor);
      await open("rebuild", actor);
      await click(FINISH);
      expect(table.gm.document.querySelector(".builder")).toBeNull();
      expect(belongings(actor), actor.name).toEqual(before);
    }
    await open(
      "rebuild",
      heroes.find(({ name }) => name.startsWith("Hedda")),
    );
    for (const button of [at("wizard"), FINISH, ".builder [data-action=confirm]"]) await click(button);
    expect(heroes.find(({ name }) => name.startsWith("Hedda")).system.coin).toBeCloseTo(120 - 62.5);
  });

  it("gives back neither the coin nor the gear that has gone in play", async () => {
    const table = await openCamp({ generation, users: ["gm"] });
    const { open, click } = hands(table, table.gm);
    const { actor } = seat(table.gm);
    await open("build");
    for (const button of [at("wizard"), FINISH]) await click(button);
    await actor.update({ "system.coin": 2 });
    await actor.items.getName("Leather").delete();
    await open("rebuild");
    await click(FINISH);
    expect([actor.system.coin, names(actor, "armour").length]).toEqual([2, 0]);
  });

  it("builds once when two owners finish together", async () => {
    const table = await openCamp({ generation, latency: 5 });
    const players = [table.player1, table.player2].map((client) => hands(table, client));
    for (const { open, click } of players) {
      await open("build");
      await click(at("wizard"));
    }
    for (const { find } of players) find(FINISH).click();
    await table.settle();
    const { actor } = seat(table.gm);
    expect([names(actor, "spell").length, names(actor, "weapon").length, xpOf(actor)]).toEqual([4, 1, 0]);
  });
});
