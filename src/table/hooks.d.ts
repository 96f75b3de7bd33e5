import type { Card } from "./cards/model.ts";
import type { Intent } from "./intent.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "irontithe.preAction": (intent: Intent) => boolean | void;
      "irontithe.action": (card: Card) => void;
      "irontithe.undo": (card: Card) => void;
      diceSoNiceRollComplete: (messageId: string) => void;
    }
  }
}
