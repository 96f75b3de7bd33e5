import { strToU8, zipSync } from "fflate";
import { expect, it, vi } from "vitest";
import { openBrowserTable } from "../../support/browser.ts";
import { openTable } from "../../support/table.ts";

async function withBestiary() {
  const table = await openTable();
  const { game } = table.gm;
  return { table, game, api: game.system.api, shipped: await game.packs.get("irontithe.bestiary").getDocuments() };
}

it("reads the bestiary's own texts back as the attacks that they describe, and no others", async () => {
  const { api, shipped } = await withBestiary();
  const abilities = shipped.flatMap(({ items }) =>
    items.filter(({ type }) => type === "ability").flatMap(({ system }) => system.abilities),
  );
  const described = [...new Map(abilities.filter(({ text }) => text).map((one) => [one.text, one])).values()];
  const text = `Chimera\nWounds 9 Defense 9\n${described.map((one) => `Power: ${one.text}`).join("\n")}`;
  const { documents, problems } = await api.importText({ text });
  const rolls = ({ text: words, test, bonus, damage, range }, place) =>
    test === "attack" ? [described[place]?.text ?? words, Number(bonus), damage, range || 5] : [];
  expect(problems).toEqual([]);
  expect(described.length).toBeGreaterThan(50);
  expect(documents[0].items.map(({ system }) => system.abilities[0]).map(rolls)).toEqual(described.map(rolls));
});

it.each(["table", "blocks"])("an export as %s comes back as itself, with what the GM edited", async (form) => {
  const { table, game, api, shipped } = await withBestiary();
  const picked = shipped.filter(({ system }) => system.weapons.filter(({ ability }) => ability).length > 1).slice(0, 3);
  const documents = await table.gm.Actor.createDocuments(picked.map((one) => game.actors.fromCompendium(one)));
  const text = await api.exportText({ documents, form });
  table.writes.length = 0;
  await api.importText({ text });
  expect([table.writes, game.actors.size]).toEqual([[], 3]);

  const [first] = documents;
  const copies = await api.importText({ text, existing: "copy" });
  const artOf = ({ img, prototypeToken }) => [img, prototypeToken.texture.src];
  expect(copies.documents.map(artOf)).toEqual(documents.map(artOf));
  expect(copies.notes.filter((note) => note.includes("that name is taken"))).toHaveLength(3);

  const [renamed, deleted] = first.items.filter(({ system }) => system.abilities?.[0]?.test === "attack");
  const wanted = first.items.filter((item) => item !== deleted).map((item) => (item === renamed ? "Gore" : item.name));
  const edited = (await api.exportText({ documents: [first], form }))
    .replace(`${renamed.name}: `, "Gore: ")
    .replace(new RegExp(`\n${deleted.name}: [^"\n]*`), "");
  for (const existing of ["imported", "imported", "copy"]) {
    const [made] = (await api.importText({ text: edited, existing })).documents;
    expect([made === first, made.items.map(({ name }) => name)]).toEqual([existing !== "copy", wanted]);
  }
});

it("updates a hundred rows in two requests, and resizes their tokens", async () => {
  const table = await openTable();
  const { api } = table.gm.game.system;
  const rows = (size, bonus) =>
    `Name,Wounds,Defense,Size,Attacks\n${Array.from({ length: 100 }, (_, n) => `Rat ${n},5,6,${size},"Bite: +${bonus} to hit, 1d6 damage"`).join("\n")}`;
  await api.importText({ text: rows("Small", 1) });
  const requests = vi.spyOn(table.host.world, "commit");
  const { documents } = await api.importText({ text: rows("Large", 2) });
  expect(requests).toHaveBeenCalledTimes(2);
  expect([documents[99].prototypeToken.width, documents[99].system.weapons[0].toHit]).toEqual([2, 2]);
});

it("rolls mixed dice, and gives their exact odds", async () => {
  const table = await openTable();
  const { api } = table.gm.game.system;
  const text = "Imp\nWounds 9 Defense 6\nSting: +0 to hit, 1d6 + 2 + 1d4 damage\n\nOx\nWounds 50 Defense 6";
  const [imp, ox] = (await api.importText({ text })).documents;
  const attack = { actor: imp, weapon: "Sting", targets: [ox] };
  const mixed = await api.odds({ action: "attack", ...attack });
  table.dice(7, 5, 3);
  await api.attack(attack);
  expect(ox.system.wounds.value).toBe(40);
  await api.importText({ text: text.replace("1d6 + 2 + 1d4", "8") });
  expect(mixed.meanDamage).toBeCloseTo((await api.odds({ action: "attack", ...attack })).meanDamage, 6);
});

it("reads a workbook, refuses another binary file, and previews what will be rolled", async () => {
  const table = await openBrowserTable();
  const page = await table.page("gm");
  await page.click("#sidebar-tabs [data-tab=actors]");
  await page.locator("#actors").getByRole("button", { name: "Import and Export" }).click();
  const window = page.locator("#irontithe-import");
  const status = () => window.getByRole("status").textContent();
  const rows = [
    ["Name", "Wounds", "Defense", "Attacks"],
    ["Hag’s Hound", "12", "6", "Spit (30 ft): +2 to hit for 1d10 damage, plus 1d4 acid"],
  ].map(
    (cells, row) =>
      `<row r="${row + 1}">${cells.map((cell, column) => `<c r="${"ABCD"[column]}${row + 1}" t="inlineStr"><is><t>${cell}</t></is></c>`).join("")}</row>`,
  );
  const buffer = Buffer.from(
    zipSync({
      "xl/workbook.xml": strToU8(
        '<workbook xmlns:r="r"><sheets><sheet name="Foes" sheetId="1" r:id="a"/></sheets></workbook>',
      ),
      "xl/_rels/workbook.xml.rels": strToU8(
        '<Relationships><Relationship Id="a" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet" Target="worksheets/sheet1.xml"/></Relationships>',
      ),
      "xl/worksheets/sheet1.xml": strToU8(`<worksheet><sheetData>${rows.join("")}</sheetData></worksheet>`),
    }),
  );
  const choose = (name) => window.locator("[type=file]").setInputFiles({ name, mimeType: "application/zip", buffer });
  await choose("foes.ods");
  await expect.poll(status).toContain("Save it as .xlsx, CSV or plain text");
  await choose("foes.xlsx");
  await expect.poll(status).toBe("1 new, 0 to update, 0 unchanged, 0 rejected.");
  expect(await window.locator(".chip").allTextContents()).toEqual([
    "New",
    "To-Hit +2",
    "1d10 damage",
    "Range 30 ft",
    "1 AP",
  ]);
  expect(await window.textContent()).toMatch(/Hag’s Hound.*Left as text: 1d4/s);
  await table.screenshot(window, "import-workbook");
});
