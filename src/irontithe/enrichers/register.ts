// Finds buttons in text. What draws and runs them loads with the first.
import { defineCalls } from "../../table/api.ts";
import { SYSTEM } from "../../table/system.ts";

const PATTERN = /\[\[\/((?:test|ask|damage|heal|condition)\s[^[\]]{1,200})\]\](?:\{([^{}]{1,200})\})?/gi;

const loadButtons = () => import("./buttons.ts");

const ENRICHER = {
  id: `${SYSTEM}-inline`,
  pattern: PATTERN,
  enricher: async (match: RegExpMatchArray) => (await loadButtons()).enrich(match),
  onRender(element: HTMLElement) {
    const button = element.querySelector("button");
    button?.addEventListener("click", (event) => void loadButtons().then(({ press }) => press(button, event)));
  },
};

export function registerEnrichers(): void {
  defineCalls({ affect: async (fields) => (await loadButtons()).affectTargets(fields) });
  Hooks.once("init", () => void CONFIG.TextEditor.enrichers.push(ENRICHER));
}
