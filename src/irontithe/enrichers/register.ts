// Buttons in journals, descriptions and chat for a test, damage, healing or a condition.
import { perform } from "../../table/actions/requests.ts";
import { defineCalls } from "../../table/api.ts";
import { Refusal } from "../../table/engine/text.ts";
import { warnIfRefused } from "../../table/i18n.ts";
import { currentTargets } from "../../table/subjects.ts";
import { SYSTEM } from "../../table/system.ts";
import { affectIntent } from "../actions/affliction.ts";
import { launch } from "../actions/launch.ts";
import { type InlineCommand, PATTERN, readCommand } from "./commands.ts";

const selected = () => (canvas.tokens?.controlled ?? []).flatMap(({ actor, document }) => (actor ? document : []));

async function rollTest({ fields }: InlineCommand, event: Event): Promise<void> {
  const [tokens, { character }] = [selected(), game.user];
  if (tokens.length === 0 && !character) throw new Refusal("IRONTITHE.Refusal.SelectFirst");
  // Against a DV, whoever happens to be targeted has no part in it.
  const alone = fields.dv === undefined ? {} : { targets: [] };
  for (const actor of tokens.length > 0 ? tokens : [character])
    await launch("test", { ...fields, ...alone, actor }, event);
}

async function affect({ fields }: InlineCommand, label: string | undefined): Promise<void> {
  const targeted = currentTargets().map(({ token }) => token);
  const targets = targeted.length > 0 ? targeted : selected();
  if (targets.length === 0) throw new Refusal("IRONTITHE.Refusal.TargetOrSelect");
  await perform(affectIntent({ ...fields, label, targets }));
}

function onClick(event: MouseEvent): void {
  const { inline = "", label } = (event.currentTarget as HTMLElement).dataset;
  const command = readCommand(inline);
  if (!command || event.detail > 1) return;
  void warnIfRefused(() => (command.call === "test" ? rollTest(command, event) : affect(command, label)));
}

function enrich([, source = "", label]: RegExpMatchArray): HTMLElement | null {
  const command = readCommand(source);
  if (!command) return null;
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className: `${SYSTEM} inline-action`,
  });
  // A label can say anything, so the tooltip says what a click will do.
  Object.assign(
    button.dataset,
    { inline: source },
    label && { label, tooltip: foundry.utils.escapeHTML(command.label) },
  );
  const icon = Object.assign(document.createElement("i"), { className: `fa-solid fa-${command.icon}` });
  icon.setAttribute("aria-hidden", "true");
  button.append(icon, label ?? command.label);
  return button;
}

const ENRICHER = {
  id: `${SYSTEM}-inline`,
  pattern: PATTERN,
  enricher: (match: RegExpMatchArray) => Promise.resolve(enrich(match)),
  onRender: (element: HTMLElement) => element.querySelector("button")?.addEventListener("click", onClick),
};

export function registerEnrichers(): void {
  defineCalls({ affect: (fields) => perform(affectIntent(fields)) });
  Hooks.once("init", () => void CONFIG.TextEditor.enrichers.push(ENRICHER));
}
