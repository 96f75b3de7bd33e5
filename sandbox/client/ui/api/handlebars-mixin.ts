import { h, having, withHTML } from "../dom.ts";
import type { Data } from "../host.ts";
import { loadTemplates, renderTemplate } from "../templates/load.ts";
import type { ApplicationV2 } from "./application.ts";
import type { FormConfig, RenderOptions } from "./options.ts";

export interface Part {
  template: string;
  templates?: string[];
  scrollable?: string[];
  classes?: string[];
  id?: string;
  root?: boolean;
  forms?: Record<string, FormConfig>;
}

interface PartState {
  focus?: string;
  scrollPositions?: [selector: string, top: number, left: number][];
}

const within = (part: HTMLElement, selector: string) => (selector ? part.querySelector(selector) : part);

export function HandlebarsApplicationMixin<Base extends typeof ApplicationV2>(base: Base): Base {
  class HandlebarsApplication extends (base as typeof ApplicationV2) {
    static PARTS: Record<string, Part> = {};

    #descriptors: Record<string, Part> = {};
    #parts: Record<string, HTMLElement> = {};

    get parts() {
      return this.#parts;
    }

    override _configureRenderOptions(options: RenderOptions) {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      const parts = Object.entries((this.constructor as typeof HandlebarsApplication).PARTS);
      return Object.fromEntries(parts.map(([id, part]) => [id, { ...part, templates: [...(part.templates ?? [])] }]));
    }

    #part(id: string) {
      const part = this.#descriptors[id];
      if (!part) throw new Error(`Part "${id}" is not a supported template part for ${this.constructor.name}.`);
      return part;
    }

    override async _preRender(context: Data, options: RenderOptions) {
      await super._preRender(context, options);
      const parts = (options.parts ?? []).map((id) => this.#part(id));
      await loadTemplates(parts.flatMap((part) => [part.template, ...(part.templates ?? [])]));
    }

    _preparePartContext(partId: string, context: Data, _options: RenderOptions): Promise<Data> {
      context.partId = `${this.id}-${partId}`;
      return Promise.resolve(context);
    }

    override async _renderHTML(context: Data, options: RenderOptions) {
      const rendered: Record<string, HTMLElement> = {};
      for (const id of options.parts ?? []) {
        const part = this.#part(id);
        const html = await renderTemplate(part.template, await this._preparePartContext(id, context, options));
        rendered[id] = this.#parse(id, part, html);
      }
      return rendered;
    }

    #parse(id: string, part: Part, html: string) {
      const holder = withHTML(h("div"), html);
      if (part.root) return holder;
      const element = holder.firstElementChild;
      if (holder.children.length !== 1 || !(element instanceof HTMLElement)) {
        throw new Error(`Template part "${id}" must render a single HTML element.`);
      }
      element.dataset.applicationPart = id;
      if (part.id) element.id = `${this.id}-${part.id}`;
      element.classList.add(...(part.classes ?? []));
      return element;
    }

    /** Searching a large sheet for each of its parts is slow in jsdom, so the part last drawn is tried first. */
    #drawn(id: string, content: HTMLElement) {
      const last = this.#parts[id];
      if (last?.parentElement === content) return last;
      return content.querySelector<HTMLElement>(having("data-application-part", id));
    }

    override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions) {
      for (const [id, fresh] of Object.entries(result)) {
        const { root } = this.#part(id);
        const prior = root ? content : this.#drawn(id, content);
        const element = root ? content : fresh;
        const state: PartState = {};
        if (prior) this._preSyncPartState(id, fresh, prior, state);
        if (root) content.replaceChildren(...fresh.childNodes);
        else if (prior) prior.replaceWith(fresh);
        else content.append(fresh);
        if (prior) this._syncPartState(id, element, prior, state);
        this._attachPartListeners(id, element, options);
        this.#parts[id] = element;
      }
    }

    /** Focus returns only to a control with an id or a name, as in Foundry. */
    _preSyncPartState(partId: string, _fresh: HTMLElement, prior: HTMLElement, state: PartState) {
      const focused = prior.contains(document.activeElement) ? document.activeElement : null;
      const name = focused?.getAttribute("name");
      if (focused?.id) state.focus = having("id", focused.id);
      else if (focused && name) state.focus = focused.localName + having("name", name);
      state.scrollPositions = (this.#part(partId).scrollable ?? []).flatMap((selector) => {
        const element = within(prior, selector);
        return element ? [[selector, element.scrollTop, element.scrollLeft] as const] : [];
      });
    }

    _syncPartState(_partId: string, fresh: HTMLElement, _prior: HTMLElement, state: PartState) {
      if (state.focus) fresh.querySelector<HTMLElement>(state.focus)?.focus();
      for (const [selector, scrollTop, scrollLeft] of state.scrollPositions ?? []) {
        if (scrollTop || scrollLeft) Object.assign(within(fresh, selector) ?? {}, { scrollTop, scrollLeft });
      }
    }

    _attachPartListeners(partId: string, element: HTMLElement, _options: RenderOptions) {
      for (const [selector, config] of Object.entries(this.#part(partId).forms ?? {})) {
        const form = element.matches(selector) ? element : element.querySelector(selector);
        form?.addEventListener("submit", (event) => void this._onSubmitForm(config, event));
        form?.addEventListener("change", (event) => {
          this._onChangeForm(config, event);
        });
      }
    }

    override _tearDown(options: Data) {
      this.#parts = {};
      super._tearDown(options);
    }
  }
  return HandlebarsApplication as typeof ApplicationV2 as Base;
}
