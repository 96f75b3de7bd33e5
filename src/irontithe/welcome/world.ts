// What a world has had of the welcome.
import { worldValue } from "../../table/settings.ts";

export const greeted = worldValue<boolean>("greeted", false);

// The parts of the starter adventure by which a world is known to have it. An import keeps their ids.

export const adventureNotes = () => game.journal.get("6418e9e65dec1f7d");
export const adventureScene = () => game.scenes.get("13020fcfdb9a7bc2");
