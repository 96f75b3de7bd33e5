import { beforeAll, describe, expect, it } from "vitest";
import { hands, openCamp, rankOf, seat, xpOf } from "../advancement/support.ts";

const at = (key, action) => `.builder [data-key="${key}"]${action ? ` [data-action=${action}]` : ""}`;
const [FINISH, CONFIRM] = ["finish", "confirm"].map((action) => `.builder [data-action=${action}]`);

describe("building again", () => {
  let table, page, actor;
  const item = (name) => actor.items.getName(name);
  const press = async (...buttons) => {
    for (const button of buttons) await page.click(button);
  };
  const grant = async (pack, name, system) => {
    const shipped = (await table.gm.game.packs.get(`irontithe.${pack}`).getDocuments()).find(
      (one) => one.name === name,
    );
    const data = shipped.toObject();
    await actor.createEmbeddedDocuments("Item", [{ ...data, system: { ...data.system, ...system } }]);
  };
  const others = (...names) =>
    JSON.stringify(actor.items.filter(({ name }) => !names.includes(name)).map((one) => one.toObject()));

  beforeAll(async () => {
    table = await openCamp({ users: ["gm"], block: { items: ["Dagger"] } });
    [page, { actor }] = [hands(table, table.gm), seat(table.gm)];
    await grant("skills", "Tracker", { rank: 1 });
  });

  it("gives the whole purse to one who was handed a dagger", async () => {
    await page.open("rebuild");
    expect(page.text(".builder")).toMatch(/120\s*\/\s*120/);
    await press(at("archer"), FINISH);
    expect(item("Shortbow")).toBeDefined();
  });

  it("writes nothing when nothing was changed, whatever has happened since", async () => {
    await item("Shortbow").update({ name: "Heartseeker", system: { toHit: 2 } });
    await item("Arrows").update({ "system.quantity": 27 });
    await item("Studded Leather").update({ "system.equipped": false });
    await grant("equipment", "Chainmail", { equipped: true });
    await grant("skills", "Endurance", { rank: 4 });
    await item("Stealth").update({ "system.rank": 5 });
    await table.settle();
    const before = JSON.stringify(actor.toObject());
    await page.open("rebuild");
    expect(page.text(".builder .problems")).toBe("");
    expect(page.text(".builder")).toMatch(/Gear:.*Heartseeker.*Arrows\s×27.*Chainmail/);
    await press(FINISH);
    expect(table.gm.document.querySelector(".builder")).toBeNull();
    expect(JSON.stringify(actor.toObject())).toBe(before);
  });

  it("charges and touches only what was changed", async () => {
    await seat(table.gm).api.awardXp({ actors: [actor], xp: 30 });
    const [rest, xp, coin, { price }] = [
      others("Arrows", "Tracker"),
      xpOf(actor),
      actor.system.coin,
      item("Arrows").system,
    ];
    await page.open("rebuild");
    await press(at("skill"), at("skill.tracker", "more"), at("gear"), at("gear.arrows", "more"), FINISH);
    expect([xpOf(actor), rankOf(actor, "Tracker"), item("Arrows").system.quantity]).toEqual([xp - 30, 2, 47]);
    expect(actor.system.coin).toBeCloseTo(coin - 20 * price);
    expect(others("Arrows", "Tracker")).toBe(rest);
  });

  it("pays nothing back for a rank that was a gift", async () => {
    const xp = xpOf(actor);
    await page.open("rebuild");
    await press(at("skill"), at("skill.endurance", "less"), FINISH, CONFIRM);
    expect([rankOf(actor, "Endurance"), xpOf(actor)]).toEqual([3, xp]);
  });

  it("opens on the character, and only offers an abandoned draft", async () => {
    await page.open("rebuild");
    await press(at("wizard"), ".builder [data-action=close]");
    await page.open("rebuild");
    expect(page.text(".builder")).not.toContain("Wizardry");
    await press(".builder [data-action=resume]");
    expect(page.text(".builder")).toContain("Wizardry");
    await press(".builder [data-action=close]");
  });

  it("does not call a bow without arrows ready", async () => {
    await item("Arrows").update({ "system.quantity": 0 });
    await page.open("rebuild");
    expect(page.text(".builder .problems")).toBe("Heartseeker has no ammunition.");
    expect(page.text(".builder")).not.toContain("Ready to play");
  });
});
