import { expect, it } from "vitest";
import { eachGeneration } from "../../support/table.ts";
import { hands, openCamp, rankOf, seat, warningsOf, xpOf } from "./support.ts";

const row = (key) => `.advance-window [data-key="${key}"]`;

eachGeneration("advancement", (generation) => {
  it("takes XP from the GM's party window to a rank bought with one click, and back", async () => {
    const table = await openCamp({ generation, block: { skills: { Stealth: 2 } } });
    const [gm, player] = [hands(table, table.gm), hands(table, table.player1)];
    const { actor } = seat(table.player1);
    await player.click("[data-irontithe=party]");
    expect(player.find(".party-window").querySelector("[data-action=award], [data-action=rest]")).toBeNull();
    await player.open("advance");
    await gm.click("[data-irontithe=party]");
    await gm.enter(".party-window [name=xp]", "60");
    await gm.enter(".party-window [name=reason]", "The <b>barrow</b>");
    await gm.click(".party-window [data-action=award]");
    expect(player.text("[data-award]")).toBe("60 XP awarded Maud The <b>barrow</b>");
    expect(player.text(row("skill.stealth"))).toMatch(/Agility rises to 1.*Unlocks.*Buy rank 3 · 45 XP/);
    expect(player.text(row("skill.wizardry"))).toContain("Needs Knowledge");

    await player.click(`${row("skill.stealth")} [data-action=buy]`);
    expect([rankOf(actor, "Stealth"), actor.getRollData().agility]).toEqual([3, 1]);
    expect(player.text("[data-xp]")).toBe("15 XP to spend");
    await player.click(`${row("skill.combat-melee")} [data-action=buy]`);
    expect(warningsOf(table.player1).join()).toContain("Choose a proficiency");
    await player.enter(`${row("skill.combat-melee")} select`, "blunt");
    await player.click(`${row("skill.combat-melee")} [data-action=buy]`);
    expect([...actor.system.fighter.proficiencies]).toEqual(["blunt"]);

    await player.click(row("ledger"));
    await player.click(".ledger [data-action=refund]");
    await player.click(".ledger [data-action=refund]");
    expect([xpOf(actor), actor.items.size, rankOf(actor, "Stealth")]).toEqual([60, 1, 2]);
    expect(table.player1.document.querySelector(".ledger [data-action=refund]")).toBeNull();
  });

  it("charges once when two owners buy, or refund, the same rank together", async () => {
    const table = await openCamp({ generation, xp: 100, latency: 5 });
    const seats = [table.player1, table.player2, table.player1].map(seat);
    const { actor } = seats[0];
    await Promise.all(seats.map(({ api, actor }) => api.buy({ actor, skill: "stealth", rank: 1 })));
    await table.settle();
    expect([xpOf(actor), actor.items.size, rankOf(actor, "Stealth")]).toEqual([85, 1, 1]);
    const entry = actor.system.ledger.at(-1).id;
    await Promise.all(seats.map(({ api, actor }) => api.refund({ actor, entry })));
    await table.settle();
    expect([xpOf(actor), actor.items.size]).toEqual([100, 0]);
  });

  it("finishes a purchase that the GM's tab left half done, with no GM connected", async () => {
    const table = await openCamp({ generation, xp: 15, users: ["gm", "player1"] });
    const { api, actor } = seat(table.player1);
    const cut = new Promise((resolve) => table.gm.Hooks.once("updateActor", () => resolve(table.gm.leave())));
    await Promise.all([api.buy({ actor, skill: "Stealth" }), cut]);
    await table.settle();
    expect([xpOf(actor), actor.system.ledger.length, rankOf(actor, "Stealth")]).toEqual([0, 2, 1]);
  });

  it("keeps awards, prices and prerequisites for the GM to overrule", async () => {
    const table = await openCamp({ generation, xp: 20, users: ["gm", "player1", "player3"] });
    const [gm, { api, actor }, stranger] = [table.gm, table.player1, table.player3].map(seat);
    await expect(api.awardXp({ actors: [actor], xp: 5 })).rejects.toThrow("Only a GM");
    await expect(api.buy({ actor, skill: "Stealth", price: 0 })).rejects.toThrow("Only a GM");
    await expect(api.buy({ actor, skill: "Wizardry" })).rejects.toThrow("prerequisites of Wizardry");
    await expect(api.refund({ actor, entry: actor.system.ledger[0].id })).rejects.toThrow("Only a GM");
    await expect(stranger.api.buy({ actor: stranger.actor, skill: "Stealth" })).rejects.toThrow("do not own");
    await expect(gm.api.awardXp({ xp: -5 })).rejects.toThrow("1 or more");
    await gm.api.buy({ actor: gm.actor, skill: "Wizardry", override: true, price: 5 });
    await table.settle();
    await api.buy({ actor, spell: "Cinder Dart" });
    await expect(api.buy({ actor, spell: "Rime Lance" })).rejects.toThrow("no free slot");
    await expect(api.refund({ actor, skill: "Wizardry" })).rejects.toThrow("Cinder Dart depends on Wizardry");
    expect(xpOf(actor)).toBe(15);
  });

  it("offers the GM's own skills and masteries, but no spell that is kept secret", async () => {
    const table = await openCamp({ generation, xp: 100, block: { skills: { Devotion: 1 } } });
    const abilities = [{ moment: "passive", modifiers: [{ stat: "wounds", value: "4" }] }];
    await table.gm.Item.createDocuments([
      { type: "skill", name: "Sailing", system: { characteristic: "agility" } },
      { type: "mastery", name: "Sea Legs", system: { cost: 70, requires: ["sailing"], abilities } },
      { type: "spell", name: "Drown", system: { discipline: "devotion" } },
    ]);
    await table.settle();
    const { api, actor } = seat(table.player1);
    await api.buy({ actor, skill: "Sailing" });
    await api.buy({ actor, mastery: "Sea Legs" });
    await expect(api.buy({ actor, spell: "Drown" })).rejects.toThrow("no item called");
    expect([xpOf(actor), actor.system.wounds.value]).toEqual([15, 24]);
  });
});

eachGeneration("rests", (generation) => {
  it("are taken from the sheet, and Undo restores the actor exactly", async () => {
    const table = await openCamp({ generation });
    const { actor, api } = seat(table.player1);
    await actor.update({
      system: {
        ...{ wounds: { value: 0 }, ap: { value: 1 }, stacks: { exhausted: 2, unconscious: 1, prone: 1 } },
        counters: ["collapsed", "clock:rest", "rest:a", "encounter:b", "session:c"].map((key) => ({ key, value: 1 })),
        effects: [{ id: "ward", label: "Ward", until: "rest" }],
      },
    });
    const state = () => JSON.parse(JSON.stringify(actor.system.state()));
    const before = state();
    const player = hands(table, table.player1);
    await player.open("rest");
    await player.click(".rest-window [data-key=long]");
    expect(state()).toMatchObject({ pools: { wounds: 20, ap: 3 }, effects: [], counters: { "session:c": 1 } });
    expect(state().stacks).toEqual({});
    expect(state().counters["rest:a"]).toBeUndefined();
    await api.undo({ message: table.player1.game.messages.contents.at(-1) });
    await table.settle();
    expect(state()).toEqual(before);
  });

  it("leave sessions and adventures to the GM, and wait for the end of a fight", async () => {
    const table = await openCamp({ generation });
    const [gm, { api, actor }] = [table.gm, table.player1].map(seat);
    const counters = ["session:luck", "adventure:fortune"].map((key) => ({ key, value: 1 }));
    await gm.actor.update({ system: { counters } });
    await expect(api.rest({ actors: [actor], kind: "session" })).rejects.toThrow("Only a GM");
    await expect(api.rest({ actors: [actor], kind: "nap" })).rejects.toThrow("short, long, session, adventure");
    const { click } = hands(table, table.gm);
    const spent = () => counters.map(({ key }) => actor.system.fighter.counters[key] ?? 0);
    await click("[data-irontithe=party]");
    await click(".party-window [data-key=session]");
    expect(spent()).toEqual([0, 1]);
    await click(".party-window [data-key=adventure]");
    expect(spent()).toEqual([0, 0]);

    const wolf = await gm.api.importActor({ type: "creature", name: "Wolf" });
    await gm.api.startEncounter({ party: [gm.actor], adversaries: [wolf] });
    await table.settle();
    await expect(api.rest({ actors: [actor], kind: "short" })).rejects.toThrow("during an encounter");
  });
});
