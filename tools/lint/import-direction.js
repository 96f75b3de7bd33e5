import { fromRoot, importsOf, objection } from "./imports.js";

/** An ESLint rule that refuses circles and upward imports in src/. It needs no type information. */
export const importDirection = {
  meta: { type: "problem", schema: [] },
  create(context) {
    const read = new Map();
    const once = (file) => read.get(file) ?? read.set(file, importsOf(file)).get(file);
    function check({ source }) {
      const message = typeof source?.value === "string" && objection(fromRoot(context.filename), source.value, once);
      if (message) context.report({ node: source, message });
    }
    return { "ImportDeclaration, ImportExpression, TSImportType, ExportAllDeclaration, ExportNamedDeclaration": check };
  },
};
