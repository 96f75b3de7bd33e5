// Buttons in journals, descriptions and chat for a test, damage, healing or a condition.
import type { Fields } from "../../table/engine/input.ts";
import { Refusal } from "../../table/engine/text.ts";
import { localize, localizeText, warnIfRefused } from "../../table/i18n.ts";
import { currentTargets, selectedTokens } from "../../table/subjects.ts";
import { SYSTEM } from "../../table/system.ts";
import { affectIntent } from "../actions/affliction.ts";
import { launch } from "../actions/launch.ts";
import { definitionsReady } from "../models/definitions.ts";
import { askForRoll } from "../party/register.ts";
import { type InlineCommand, readCommand } from "./commands.ts";

export async function affectTargets(fields: Fields): Promise<unknown> {
  return (await import("../../table/actions/requests.ts")).perform(affectIntent(fields));
}

/** The selected tokens, or else the user's own character. */
function selected(): (TokenDocument.Implementation | Actor.Implementation)[] {
  const [tokens, { character }] = [selectedTokens().filter(({ actor }) => actor), game.user];
  return tokens.length > 0 || !character ? tokens : [character];
}

async function rollTest({ fields }: InlineCommand, event: Event): Promise<void> {
  const actors = selected();
  if (actors.length === 0) throw new Refusal("IRONTITHE.Refusal.SelectFirst");
  if (game.user.isGM && actors.length > 1 && fields.dv !== undefined) return askForRoll(fields);
  // A test against a DV ignores the user's targets.
  const alone = fields.dv === undefined ? {} : { targets: [] };
  for (const actor of actors) await launch("test", { ...fields, ...alone, actor }, event);
}

async function affect({ fields }: InlineCommand, label: string | undefined): Promise<void> {
  const targeted = currentTargets().map(({ token }) => token);
  const targets = targeted.length > 0 ? targeted : selected();
  if (targets.length === 0) throw new Refusal("IRONTITHE.Refusal.TargetOrSelect");
  await affectTargets({ ...fields, label, targets });
}

export function press(button: HTMLElement, event: MouseEvent): void {
  const { inline = "", label } = button.dataset;
  if (event.detail > 1) return;
  void warnIfRefused(() => {
    const command = readCommand(inline);
    if (command.call === "ask") return askForRoll(command.fields);
    return command.call === "test" ? rollTest(command, event) : affect(command, label);
  });
}

function buttonFor(source: string, label: string | undefined): HTMLElement {
  const command = readCommand(source);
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

/** A malformed command stays text, and a GM is told what is wrong with it. */
export async function enrich([whole, source = "", label]: RegExpMatchArray): Promise<HTMLElement | null> {
  await definitionsReady();
  try {
    return buttonFor(source, label);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (!game.user.isGM) return null;
    // Without its brackets, Foundry's own enrichers cannot take it for a roll.
    const slots = { command: whole.replace(/\[\[|\]\]/g, ""), why: localizeText(error.text) };
    const textContent = localize("IRONTITHE.Inline.broken", slots);
    return Object.assign(document.createElement("span"), { className: `${SYSTEM} inline-fault`, textContent });
  }
}
