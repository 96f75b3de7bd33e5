// An action as the user has set it up so far, and the intent that comes of it.
import type { Intent } from "../intent.ts";
import { chosenVisibility, VISIBILITIES } from "../compat.ts";
import { type Fields, readTexts, reject } from "../engine/input.ts";
import { Refusal } from "../engine/text.ts";
import { localizeLabel } from "../i18n.ts";
import { currentTargets, referenceTo, type Subject, subjectAt } from "../subjects.ts";
import type { Aim, Control, RollForm } from "./form.ts";
import type { Point } from "../engine/geometry/grid.ts";

export const EDGES = ["disadvantage", "normal", "advantage"] as const;

const BONUS: Control = { name: "bonus", label: "IRONTITHE.Modifier.oneOff", kind: "number" };

const visibilityControl = (): Control => ({
  name: "visibility",
  label: "IRONTITHE.Dialog.Visibility.label",
  kind: "choice",
  initial: chosenVisibility(),
  choices: VISIBILITIES.map((id) => ({ id, label: `IRONTITHE.Dialog.Visibility.${id}` })),
});

function readNumber({ label, min = -Infinity, max = Infinity }: Control, typed: string): number {
  const field = localizeLabel(label);
  const plain = typed.trim().replace("−", "-");
  const number = /^[+-]?\d{1,6}$/.test(plain) ? Number(plain) : reject(field, typed, "integer");
  if (number < min) throw new Refusal("IRONTITHE.Dialog.TooLow", { field, min });
  if (number > max) throw new Refusal("IRONTITHE.Dialog.TooHigh", { field, max });
  return number;
}

export const isUnseen = ({ token }: Subject): boolean => !game.user.isGM && token?.hidden === true;

export class ActionDraft {
  readonly form: RollForm;
  readonly controls: Control[];
  /** As typed, by the control's name. */
  readonly values = new Map<string, string | boolean>();
  /** Modifiers that the user has switched, by id. */
  readonly switches = new Map<string, boolean>();
  /** Targets that the user has unticked, by reference. */
  readonly leftOut = new Set<string>();
  edge: string;
  override: boolean;
  point?: Point;

  constructor(form: RollForm) {
    const { given } = (this.form = form);
    this.controls = [...form.controls, BONUS, visibilityControl()];
    for (const { name, kind, initial, choices } of this.controls) {
      const value = foundry.utils.getProperty(given, name) ?? initial ?? choices?.[0]?.id;
      const text = typeof value === "string" || typeof value === "number" ? String(value) : "";
      this.values.set(name, kind === "flag" ? value === true : text);
    }
    for (const key of ["on", "off"]) for (const id of readTexts(given, key) ?? []) this.switches.set(id, key === "on");
    this.edge = EDGES[1 + Number(given.advantage === true) - Number(given.disadvantage === true)] ?? "normal";
    this.override = given.override === true;
  }

  /** Whom it is aimed at: the caller's targets, or else the user's as they are now. */
  #aim(): Fields {
    const { given, gathers } = this.form;
    if (this.point) return { targets: [], target: undefined, around: this.point };
    if (given.targets ?? given.target ?? given.around) return {};
    const targets = currentTargets().map(({ token }) => token);
    return { targets, around: gathers ? targets[0] : undefined };
  }

  /** Everyone whom it would take in, with those who are left out. Hidden tokens come last, so they shape no roll. */
  #subjectsOf({ targets }: Intent): Subject[] {
    return targets.map(subjectAt).toSorted((a, b) => Number(isUnseen(a)) - Number(isUnseen(b)));
  }

  #fields(controls: readonly Control[]): Fields {
    const read = (control: Control) => {
      const value = this.values.get(control.name);
      if (typeof value !== "string" || value.trim() === "") return value === true || undefined;
      return control.kind === "number" || control.kind === "stepper" ? readNumber(control, value) : value;
    };
    const fields: Record<string, unknown> = { ...this.form.given, ...this.#aim() };
    for (const { name } of this.controls) fields[name.replace(/\..*/, "")] = undefined;
    const filled = controls.map((control) => [control.name, read(control)]).filter(([, value]) => value !== undefined);
    const switched = (on: boolean) => [...this.switches].flatMap(([id, state]) => (state === on ? id : []));
    return {
      ...fields,
      ...foundry.utils.expandObject(Object.fromEntries(filled) as object),
      on: switched(true),
      off: switched(false),
      advantage: this.edge === "advantage",
      disadvantage: this.edge === "disadvantage",
      override: this.override,
    };
  }

  /** Whether neither the caller nor the user has said yet where it goes. */
  get isUnaimed(): boolean {
    const { targets, target, around } = this.form.given;
    return !(this.point ?? targets ?? target ?? around) && currentTargets().length === 0;
  }

  /** Its area as the controls now make it. Call it only once `settle` has read them. */
  area(): Aim | undefined {
    return this.form.aim?.(this.#fields(this.controls.filter((control) => !control.applies)));
  }

  /** Refuses a value that cannot be read. `caught` has those who are left out too. */
  settle(): { intent: Intent; caught: Subject[]; controls: Control[] } {
    // Which controls apply depends on the targets, and the size of an area on the controls that always apply.
    const always = this.controls.filter((control) => !control.applies);
    const caught = this.#subjectsOf(this.form.intent(this.#fields(always)));
    const targets = caught.filter((subject) => !this.leftOut.has(referenceTo(subject)));
    const seen = targets.filter((subject) => !isUnseen(subject));
    const controls = this.controls.filter((control) => control.applies?.(seen) !== false);
    const intent = { ...this.form.intent(this.#fields(controls)), targets: targets.map(referenceTo) };
    return { intent, caught, controls };
  }
}
