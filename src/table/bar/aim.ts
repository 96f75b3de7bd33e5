// An action's target: the odds against it, and picking one on the map.
import { previewForced } from "../dialog/preview.ts";
import { nextTask, runInSlices } from "../slices.ts";
import { Refusal } from "../engine/text.ts";
import { localizeText } from "../i18n.ts";
import { bodyOf, gridOf } from "../map/bodies.ts";
import { draftOf, type ListedAction, obstacleTo } from "../rulesets/listing.ts";
import { isDefeated, type Subject } from "../subjects.ts";

type Use = ListedAction["use"];

export interface Chance {
  text: string;
  brief: string;
}

/** The chance to hit or to cast that the dialog would show, which has only what this user may know. */
export async function chanceOf(subject: Subject, use: Use, targets: Subject[], wanted: () => boolean) {
  try {
    // Each has a task of its own, and none delays the drawing of the bar.
    await nextTask();
    const { action, intent } = await draftOf(subject, use, targets);
    if (!action.odds || intent.targets.length === 0 || !wanted()) return undefined;
    const rows = await runInSlices(action.odds(await previewForced(intent)), wanted);
    const [row, chance] = [rows?.[0], rows?.[0]?.figures[0]];
    // Odds that are against nobody say nothing of the target, but a spell's are the same whoever it is.
    if (chance?.slots?.chance === undefined || !(row?.who ?? use.kind === "cast")) return undefined;
    return { text: localizeText(chance), brief: localizeText({ ...chance, key: "IRONTITHE.Odds.Brief.chance" }) };
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** Whether an action that has no target should be given one first. An area is aimed in its dialog. */
export async function asksForTarget(subject: Subject, use: Use): Promise<boolean> {
  if (!canvas.ready || subject.token?.parent !== canvas.scene) return false;
  const unmet = await obstacleTo(subject, use);
  if (unmet && unmet.kind !== "targets") return false;
  const { action, given, intent } = await draftOf(subject, use, []);
  if (action.dialog?.(subject, intent.options, given).gathers) return false;
  return unmet !== undefined || (await previewForced(intent)).action.wantsTarget;
}

/** The token in sight under the pointer. One who stands is preferred to a body in the same space. */
function tokenUnder({ clientX, clientY }: PointerEvent): TokenDocument.Implementation | undefined {
  if (!canvas.scene) return undefined;
  const { x, y } = canvas.canvasCoordinatesFromClient({ x: clientX, y: clientY });
  const half = gridOf(canvas.scene).size / 2;
  const under = (canvas.tokens?.placeables ?? []).flatMap(({ isVisible, actor, document: token }) => {
    const body = bodyOf(token);
    const covers = Math.abs(body.x - x) <= body.width * half && Math.abs(body.y - y) <= body.height * half;
    return isVisible && actor && covers ? { actor, token } : [];
  });
  return (under.findLast((one) => !isDefeated(one)) ?? under.at(-1))?.token;
}

/** Hands over the next left click on the map, with the token under it if there is one, or the next token that this user targets. Escape gives neither. */
export function pickToken(
  signal: AbortSignal,
  picked: (token?: TokenDocument.Implementation, event?: Event) => void,
): void {
  const click = (event: PointerEvent) => {
    if (event.button !== 0 || !(event.target instanceof Element) || !event.target.closest("#board")) return;
    // The click must not also select or release a token.
    event.stopPropagation();
    picked(tokenUnder(event), event);
  };
  const press = (event: KeyboardEvent) => {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    picked();
  };
  const hook = Hooks.on("targetToken", (user, token, isTargeted) => {
    if (user.isSelf && isTargeted) picked(token.document);
  });
  signal.addEventListener("abort", () => Hooks.off("targetToken", hook));
  window.addEventListener("pointerdown", click, { capture: true, signal });
  window.addEventListener("keydown", press, { capture: true, signal });
}
