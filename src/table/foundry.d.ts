import "@league-of-foundry-developers/foundry-vtt-types/configuration";

// Each ruleset brings its own sub-types, so `system` is narrowed by narrow.ts and not by `type`.
type Models = Record<
  string,
  typeof foundry.abstract.TypeDataModel<foundry.data.fields.DataSchema, foundry.abstract.Document.Any>
>;

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }
  interface SystemNameConfig {
    name: "irontithe";
  }
  interface SettingConfig {
    "core.messageMode": string;
  }
  interface DataModelConfig {
    Actor: Models;
    Item: Models;
  }
}
