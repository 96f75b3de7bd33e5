/** The folders and loose files of each part, lowest first. Each may import only those before it. */
export const LAYERS = {
  "src/table/": `
    engine system.ts compat.ts i18n.ts fields.ts narrow.ts settings.ts parts.ts cost-label.ts html.ts slices.ts packs.ts questions.ts openers.ts
    dice effects map actor-model.ts subjects.ts synthetic.ts relay history tokens
    intent.ts cards actions apps dialog sheets encounters api.ts rulesets migration bar documents self-test register.ts hooks.d.ts`,
  "src/irontithe/": `
    rules house.ts dice models odds tokens actions map combat sheets advancement tools loot party enrichers
    welcome self-test play.ts register.ts`,
};
