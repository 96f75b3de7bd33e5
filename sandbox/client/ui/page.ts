import { canvas } from "./canvas/canvas.ts";
import { mapTools } from "./canvas/map-tools.ts";
import { h, iconButton } from "./dom.ts";
import { game, Hooks } from "./host.ts";
import { toggleTheme } from "./theme.ts";

const HINTS = {
  Click: "select",
  Drag: "move",
  "Double-click": "sheet",
  "Right-click": "bars and status",
  T: "target the token under the pointer",
};

/** A user's id is the word that `?user=` takes, padded with zeros. */
function userLinks() {
  return game.users
    .filter((user) => !user.isSelf)
    .map((user) => {
      const query = new URLSearchParams(location.search);
      query.set("user", user.id.replace(/0+$/, ""));
      const presence = h("span", { class: user.active ? "presence active" : "presence" });
      return h("a", { href: `?${query.toString()}`, target: "_blank" }, presence, user.name);
    });
}

function sandboxBar() {
  const others = h("nav", { "aria-label": "Other users" });
  const listUsers = () => {
    others.replaceChildren("Open as", ...userLinks());
  };
  listUsers();
  Hooks.on("userConnected", listUsers);
  const theme = iconButton("Light or dark theme", "fa-circle-half-stroke", { "data-action": "toggleTheme" });
  theme.addEventListener("click", toggleTheme);
  return h(
    "header",
    { id: "sandbox-bar" },
    h("h1", {}, game.system.title),
    h("p", { class: "hint ellipsis" }, `A stand-in for Foundry VTT V${game.release.generation}, for trying the system`),
    h("span", { class: "current-user" }, "You are ", h("strong", {}, game.user.name)),
    others,
    theme,
  );
}

/** Says how to start an encounter that is ready and waiting. */
function fightHint() {
  const words = game.user.isGM
    ? "To begin the fight, open the Combat tab and press Roll initiative."
    : "The fight begins when the Gamemaster rolls initiative in the Combat tab.";
  const hint = h("p", { id: "fight-hint", role: "status", hidden: true }, words);
  Hooks.on("renderCombatTracker", () => {
    hint.hidden = !game.combat?.combatants.size || game.combat.started;
  });
  return hint;
}

export function drawPage(sidebar: HTMLElement) {
  const hints = Object.entries(HINTS).map(([input, effect]) => h("span", {}, h("b", {}, input), ` ${effect}`));
  const table = h(
    "main",
    { id: "table" },
    canvas.board,
    h("div", { id: "hud-frame" }, canvas._hudView),
    mapTools(),
    h("p", { id: "table-hints" }, ...hints),
    fightHint(),
    h("footer", { id: "ui-bottom" }, h("template", { id: "hotbar" })),
  );
  document.title = `${game.user.name} · ${game.system.title} sandbox`;
  document.getElementById("interface")?.remove();
  document.body.prepend(h("div", { id: "interface" }, sandboxBar(), table, sidebar));
}
