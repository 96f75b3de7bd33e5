// What a client asks the executor for.
import { chosenVisibility, type Visibility } from "./compat.ts";
import type { Fields } from "./engine/input.ts";
import { referenceTo, type Subject } from "./subjects.ts";

/** What someone wants to do. It is all that a client sends, apart from the faces of its own dice. */
export interface Intent {
  procedure: string;
  /** UUIDs of tokens or actors. The sender must own all the `actors`. */
  actors: string[];
  targets: string[];
  options: Fields;
  visibility: Visibility;
}

export function intend(
  procedure: string,
  actors: Subject[],
  targets: Subject[] = [],
  options: Fields = {},
  visibility?: Visibility,
): Intent {
  return {
    procedure,
    actors: actors.map(referenceTo),
    targets: targets.map(referenceTo),
    options,
    visibility: visibility ?? chosenVisibility(),
  };
}

/** A button on a finished card that starts another action. One with no actors is the GM's alone. */
export interface FollowUp {
  label: string;
  intent: Intent;
  /** The title of the card that it posts, if it may be taken only once, and only on the newest card that has it. */
  leadsTo?: string;
}
