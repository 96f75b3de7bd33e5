// What a client asks the executor for.
import type { Visibility } from "./compat.ts";
import type { Fields } from "./engine/input.ts";

/** What someone wants to do. It is all that a client sends, apart from the faces of its own dice. */
export interface Intent {
  procedure: string;
  /** UUIDs of tokens or actors. The sender must own all the `actors`. */
  actors: string[];
  targets: string[];
  options: Fields;
  visibility: Visibility;
}

/** A button on a finished card that starts another action. One with no actors is the GM's alone. */
export interface FollowUp {
  label: string;
  intent: Intent;
  /** The title of the card that it posts, if it may be taken only once, and only on the newest card that has it. */
  leadsTo?: string;
}
