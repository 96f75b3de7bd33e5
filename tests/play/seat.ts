// People at a table in Chromium, who have only a mouse and a keyboard. Pages are read as they are drawn.
import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished } from "vitest";
import { openBrowserTable } from "../support/browser.ts";

/** Polls, since what one client does reaches the others a moment later. */
export const soon = (read) => expect.poll(read, { timeout: 20_000, interval: 50 });

class Seat {
  constructor(table, page) {
    Object.assign(this, { table, page });
    page.setDefaultTimeout(20_000);
  }

  token = (name) => this.page.locator(`.token[data-name="${name}"]`);
  button = (name, within = this.page) => within.getByRole("button", { name, exact: typeof name === "string" }).first();
  tab = (name) => this.page.click(`#sidebar-tabs [data-tab=${name}]`);
  look = (name) => this.table.screenshot(this.page, `play-${name}`);
  wounds = async (name) => Number(await this.token(name).locator(".bar1").getAttribute("data-value"));
  ap = async (name) => Number(await this.token(name).locator(".bar2").getAttribute("data-value"));
  statuses = (name) => this.token(name).getAttribute("aria-label");

  get card() {
    return this.page.locator("#chat .action-card").last();
  }

  read = async () => (await this.card.textContent()).replace(/\s+/g, " ");

  async sees(...texts) {
    await this.tab("chat");
    for (const text of texts) await soon(() => this.read()).toMatch(text);
  }

  async closeWindows() {
    await this.table.settle();
    await this.page.keyboard.press("Escape");
    await soon(() => this.page.locator(".application:has(> .window-header)").count()).toBe(0);
  }

  /** The middle of a square of the map, on the screen. */
  async square(column, row) {
    const { x, y } = await this.page.locator(".ground").boundingBox();
    const { width: size } = await this.page.locator(".token:visible").first().boundingBox();
    return { x: x + (column + 0.5) * size, y: y + (row + 0.5) * size };
  }

  async #release({ x, y }) {
    await this.page.mouse.down();
    await this.page.mouse.move(x, y, { steps: 4 });
    await this.page.mouse.up();
    await this.table.settle();
  }

  async drag(what, column, row) {
    await what.hover();
    await this.#release(await this.square(column, row));
  }

  async selectBox(from, to) {
    const { x, y } = await this.square(...from);
    await this.page.mouse.move(x, y);
    await this.#release(await this.square(...to));
  }

  async placeFromBestiary(name, column, row) {
    await this.tab("compendium");
    await this.button(/Bestiary/).click();
    const pack = this.page.locator(".compendium-directory");
    await pack.getByLabel("Search by name").pressSequentially(name);
    await this.drag(pack.locator(".entry:visible"), column, row);
    await this.token(name).waitFor();
    await pack.locator("[data-action=close]").click();
    await pack.waitFor({ state: "detached" });
  }

  /** Right-clicks a token, and gives its HUD. */
  async hud(name) {
    await this.token(name).click({ button: "right" });
    return this.page.locator("#token-hud");
  }

  async target(name) {
    if ((await this.statuses(name)).includes("targeted")) return;
    await this.token(name).hover();
    await this.page.keyboard.press("t");
    await soon(() => this.statuses(name)).toContain("targeted");
  }

  /** Shift-clicks a row of a token's sheet, and waits for its card. */
  async use(name, what, { on } = {}) {
    if (on) await this.target(on);
    const cards = this.page.locator("#chat .action-card");
    const before = await cards.count();
    await this.token(name).dblclick();
    const row = this.page.locator(".actor-sheet [data-action=use]:visible", {
      has: this.page.getByText(what, { exact: true }),
    });
    await row.first().click({ modifiers: ["Shift"] });
    await soon(() => cards.count()).toBe(before + 1);
    await this.closeWindows();
  }

  async answer(option) {
    await this.tab("chat");
    await this.button(option, this.card.locator(".offer")).click();
  }

  async awaitTurn(title) {
    await this.tab("combat");
    await this.page.locator("#combat").getByText(title).waitFor();
  }

  async track(label, options) {
    await this.tab("combat");
    await this.button(label, this.page.locator("#combat")).click(options);
    await this.table.settle();
  }
}

/** Gives the address of the next face. Playwright's own routes would tell `settle` too late of a page's other requests. */
async function serveFaces(nextFace) {
  const headers = { "Access-Control-Allow-Origin": "*", "Cache-Control": "no-store" };
  const server = createServer((_, response) => response.writeHead(200, headers).end(String(nextFace())));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

/** Seats the users in turn, with their action bars if `bar` is set. `dice(...)` scripts the next faces, whichever client rolls them, and `dice.always` all. */
export async function sitDown(users, { bar = false, ...options } = {}) {
  const table = await openBrowserTable(options);
  let [faces, surplus, steady] = [[], 0, undefined];
  const faceUrl = await serveFaces(() => faces.shift() ?? steady ?? 2 + (surplus++ % 7));
  const seats = {};
  for (const user of users) {
    const page = await table.page(user);
    if (!bar) await page.evaluate(() => game.settings.set("irontithe", "actionBar", false));
    await page.evaluate((url) => {
      CONFIG.Dice.randomUniform = () => {
        const request = new XMLHttpRequest();
        request.open("GET", url, false);
        request.send();
        return 1 - (Number(request.responseText) - 0.5) / 10;
      };
    }, faceUrl);
    seats[user] = new Seat(table, page);
  }

  /** Fails unless the last script was used up exactly. */
  function dice(...next) {
    expect({ unrolled: faces, surplus }).toEqual({ unrolled: [], surplus: 0 });
    [faces, steady] = [next, undefined];
  }
  dice.always = (face) => {
    dice();
    steady = face;
  };
  return { ...seats, dice };
}
