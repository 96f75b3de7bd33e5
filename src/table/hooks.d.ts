import type { Card } from "./cards/model.ts";
import type { Intent } from "./intent.ts";
import type { MoveEvent } from "./map/moves.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "irontithe.preAction": (intent: Intent) => boolean | void;
      "irontithe.action": (card: Card) => void;
      "irontithe.undo": (card: Card) => void;
      moveToken: (...event: MoveEvent) => void;
      diceSoNiceRollComplete: (messageId: string) => void;
    }
  }
}
