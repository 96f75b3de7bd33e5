// One line of a card, as one viewer may see it. What is secret never reaches the template.
import type { Amendment, AmountLine, Face, Line, NoteLine, Part, RollLine, VerdictLine } from "../engine/lines.ts";
import { HEADS } from "../engine/run.ts";
import { localize, localizeLabel } from "../i18n.ts";
import { sourcesOf, describePart } from "../parts.ts";
import { actorAt } from "../subjects.ts";
import type { Button } from "./controls.ts";
import type { CardProgress } from "./progress.ts";
import type { Viewer } from "./viewer.ts";

export interface LineView {
  type: Line["type"];
  /** The line in a sentence, for screen readers. */
  spoken: string;
  /** What the template draws, by type. */
  body: object;
  buttons: Button[];
  mark?: { progress: CardProgress; label: string; icon: string };
}

type Drawn = Pick<LineView, "spoken" | "body">;

const partView = (part: Part) => ({ label: localizeLabel(part.label), worth: describePart(part), off: part.off });

function faceView({ value, sides, dropped, was }: Face) {
  const kind = dropped ? "dropped" : value === 1 ? "lowest" : value === sides ? "highest" : "plain";
  const label = localize(`IRONTITHE.Card.Face.${kind}`, { value, sides });
  return {
    value,
    kind,
    label,
    isD10: sides === 10,
    was,
    wasLabel: was && localize("IRONTITHE.Card.Face.was", { was }),
  };
}

const shownParts = (viewer: Viewer, parts: readonly Part[]) => parts.filter(viewer.knowsPart).map(partView);

function coinView({ value }: Face, counted: number) {
  const side = value === HEADS ? "heads" : "tails";
  const kind = value === counted ? "coin highest" : "coin";
  return {
    kind,
    value: localize(`IRONTITHE.Card.Coin.letter.${side}`),
    label: localize(`IRONTITHE.Card.Coin.${side}`),
  };
}

/** The number of coins would give away a secret pool, so then only the successes are drawn. */
function toss(viewer: Viewer, line: RollLine, counted: number): Drawn {
  const [label, { total }] = [localizeLabel(line.label), line];
  const coins = line.parts.every(viewer.knowsPart) ? line.faces.map((face) => coinView(face, counted)) : [];
  return { spoken: `${label} ${total ?? 0}`, body: { label, coins, parts: shownParts(viewer, line.parts), total } };
}

function roll(viewer: Viewer, line: RollLine): Drawn {
  const withheld = line.parts.filter((part) => !part.off && !viewer.knowsPart(part));
  const total = line.total === undefined ? undefined : withheld.reduce((sum, { value }) => sum - value, line.total);
  const label = localizeLabel(line.label);
  const [faces, parts] = [line.faces.map(faceView), shownParts(viewer, line.parts)];
  return {
    spoken: `${label} ${total ?? faces.map(({ value }) => value).join(", ")}`,
    body: { label, faces, parts, total, isChain: total === undefined },
  };
}

function verdict(viewer: Viewer, { who, label, success, against, parts, overruled, imposed }: VerdictLine): Drawn {
  const known = against && viewer.knowsPart(against) ? against : undefined;
  return {
    spoken: localizeLabel(label),
    body: {
      label: localizeLabel(label),
      success: imposed ? !success : success,
      overruled,
      against: known && `${localizeLabel(known.label)} ${known.value}`,
      sources: known && parts && viewer.knows(who) && sourcesOf(parts.filter(viewer.knowsPart)),
    },
  };
}

const ownParts = (viewer: Viewer, { parts }: AmountLine) => parts.filter((part) => part.own && viewer.knowsPart(part));

/** The amount as far as this viewer may know it. A target whose numbers are secret alters it unseen. */
export function knownAmount(viewer: Viewer, line: AmountLine): number {
  if (viewer.knows(line.who)) return line.net;
  return ownParts(viewer, line).reduce((sum, { value, off }) => sum + (off ? 0 : value), line.rolled);
}

function amount(viewer: Viewer, line: AmountLine): Drawn {
  const { who, harmful, rolled } = line;
  const [isKnown, value] = [viewer.knows(who), knownAmount(viewer, line)];
  const sources = shownParts(viewer, line.sources ?? []);
  const label = isKnown ? localizeLabel(line.label) : localize("IRONTITHE.Card.AmountRolled", { what: line.label });
  const altered = shownParts(viewer, isKnown ? line.parts : ownParts(viewer, line));
  const isExplained = altered.length === 0 || sources.length > 0;
  const parts = [
    ...(isExplained ? sources : [{ label: localize("IRONTITHE.Card.Rolled"), worth: rolled }]),
    ...altered,
  ];
  return {
    spoken: `${label} ${value}`,
    body: { label, value, parts, tone: !isKnown ? undefined : harmful ? "harm" : "help" },
  };
}

function note(viewer: Viewer, { who, text, secret, gm }: NoteLine): Drawn | undefined {
  if (secret && !viewer.knows(who)) return undefined;
  const name = text.key.startsWith("IRONTITHE.Refusal.") ? "" : viewer.nameOf(who);
  const spoken = viewer.localizeText(text);
  return { spoken, body: { name, text: spoken, unasked: gm } };
}

function draw(viewer: Viewer, line: Line): Drawn | undefined {
  switch (line.type) {
    case "roll":
      return line.counted ? toss(viewer, line, line.counted) : roll(viewer, line);
    case "verdict":
      return verdict(viewer, line);
    case "amount":
      return amount(viewer, line);
    case "note":
      return note(viewer, line);
    case "heading":
      return {
        spoken: localizeLabel(line.label),
        body: { label: localizeLabel(line.label), prose: localizeLabel(line.prose ?? "") },
      };
    case "choices": {
      const chosen = line.parts.filter((part) => !part.off && viewer.knowsPart(part)).map(partView);
      return chosen.length > 0 ? { spoken: "", body: { chosen } } : undefined;
    }
  }
}

/** A GM may also amend for any player. Those buttons would crowd every card, so they show only with the rulings. */
const isTuckedAway = ({ who }: Amendment) => who === undefined || (game.user.isGM && actorAt(who)?.hasPlayerOwner);

/** Nothing, if the line is not for this viewer. The GM's rulings are offered only while `ruling`. */
export function lineView(viewer: Viewer, line: Line, ruling: boolean): LineView | undefined {
  const drawn = draw(viewer, line);
  const buttons = (line.amendments ?? [])
    .filter((amendment) => (ruling || line.gm === true || !isTuckedAway(amendment)) && viewer.mayAmend(line, amendment))
    .map(({ value, text }): Button => ({ command: "amend", key: line.slot, value, label: viewer.localizeText(text) }));
  return drawn && { ...drawn, type: line.type, buttons };
}
