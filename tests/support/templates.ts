import { Script } from "node:vm";

const precompiled = new Map();

/** Has a client's Handlebars reuse what any client has compiled. Each still gets functions of its own realm. */
export function shareTemplates(context) {
  const { Handlebars } = context;
  Handlebars.compile = (source, options = {}) => {
    const key = JSON.stringify(options) + source;
    let template;
    const render = (...args) => {
      if (!precompiled.has(key)) precompiled.set(key, new Script(`(${Handlebars.precompile(source, { ...options })})`));
      template ??= Handlebars.template(precompiled.get(key).runInContext(context));
      return template(...args);
    };
    // Handlebars knows a compiled partial by `instanceof Function`.
    return Object.setPrototypeOf(render, context.Function.prototype);
  };
}
