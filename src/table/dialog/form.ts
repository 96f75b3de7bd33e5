// What a ruleset tells the roll dialog about one action.
import type { Intent } from "../intent.ts";
import type { Previewed } from "../actions/requests.ts";
import type { Fields } from "../engine/input.ts";
import type { Computation } from "../engine/odds.ts";
import type { Text } from "../engine/text.ts";
import type { Subject } from "../subjects.ts";
import type { Area } from "../engine/geometry/areas.ts";
import type { Point } from "../engine/geometry/grid.ts";
import type { SceneMap } from "../engine/geometry/scene-map.ts";

export interface Control {
  /** The field of the macro call that it fills. Dots nest. */
  name: string;
  label: string;
  kind: "number" | "stepper" | "text" | "choice" | "flag";
  initial?: string | number | boolean;
  min?: number;
  max?: number;
  choices?: { id: string; label: string }[];
  hint?: string;
  /** What a blank stands for. */
  placeholder?: string | number;
  wide?: boolean;
  /** While this is false it is hidden, and fills nothing. */
  applies?(targets: readonly Subject[]): boolean;
}

/** Makes controls that are labelled `<labels>.<name>`. */
export const controlsUnder =
  (labels: string) =>
  (name: string, kind: Control["kind"], more?: Partial<Control>): Control => ({
    name,
    kind,
    label: `${labels}.${name}`,
    ...more,
  });

export interface ActionPreview extends Previewed {
  /** Why it may not be done. The lines are then those that it would have if it could. */
  refusal?: Text;
}

export interface Remarks {
  /** Its price and its limits, in a few words each. */
  costs: Text[];
  warnings: Text[];
}

export interface OddsRow {
  /** Blank where the odds are not against anyone. */
  name: string;
  /** The UUID of the actor whom they are against. */
  who?: string;
  figures: Text[];
}

/** An area as it is being aimed. */
export interface Aim {
  map: SceneMap;
  user: TokenDocument.Implementation;
  /** In feet, or 0 if there is none to draw. */
  range: number;
  /** `fault` is the language key of why it cannot go there. `endangered` marks a friend whom it would harm. */
  at(point: Point): { area: Area; caught: (Subject & { endangered: boolean })[]; fault?: string };
}

export interface RollForm {
  title: string;
  /** Fields that the caller has settled, or that the controls start from. */
  given: Fields;
  controls: Control[];
  /** It gathers its targets `around` a token or a point. */
  gathers?: boolean;
  /** Given where the point can be picked on the map in view. */
  aim?(fields: Fields): Aim | undefined;
  /** If it has no controls and no dice, a click plays it without a dialog. */
  plain?: boolean;
  /** Its ruleset has no Advantage or Disadvantage. */
  edgeless?: boolean;
  intent(fields: Fields): Intent;
  /** The words behind a toggle, by its id. */
  explain?(id: string): string | undefined;
  remarks(preview: ActionPreview): Remarks;
  /** Why it would do nothing. The dialog warns of that, and a click that skips the dialog is refused. */
  futile?(preview: ActionPreview): Text | undefined;
  /** Only what this user may know. */
  odds?(preview: ActionPreview): Computation<OddsRow[]>;
}
