// Keeps an open window true to the documents and settings that it shows.
interface Application {
  addEventListener(type: "close", listener: () => void, options: { once: boolean }): void;
}

/** What has changed. An actor's items and effects count as `Actor`, so `Item` means one of the world or a compendium. */
export type Changed = ReadonlySet<string>;

const DOCUMENTS = ["Actor", "Item", "ActiveEffect", "Token", "Wall", "Combat", "Combatant", "Setting"] as const;
const SCENERY = ["AmbientLight", "Region", "RegionBehavior"] as const;
const HOOKS = [
  ...[...DOCUMENTS, ...SCENERY].flatMap((name) => [`create${name}`, `update${name}`, `delete${name}`] as const),
  ...(["updateScene", "deleteScene", "updateUser", "targetToken"] as const),
];
/** One action writes several documents, and the window should see them together. */
const PAUSE_MS = 20;

interface Written {
  documentName: string;
  parent: Written | null;
}

const nameOf = ({ documentName, parent }: Written): string =>
  parent && ["Actor", "Item"].includes(parent.documentName) ? nameOf(parent) : documentName;

/** Call it from the window's first render. `catchUp` then runs after each burst of changes, until the window closes. */
export function followWorld(app: Application, catchUp: (changed: Changed) => unknown): void {
  let changed = new Set<string>();
  let following = true;
  const flush = foundry.utils.debounce(() => {
    const burst = changed;
    changed = new Set();
    if (following) catchUp(burst);
  }, PAUSE_MS);
  const notice = (document: object) => {
    changed.add(nameOf(document as Written));
    flush();
  };
  for (const hook of HOOKS) Hooks.on(hook, notice);
  const stop = () => {
    following = false;
    for (const hook of HOOKS) Hooks.off(hook, notice);
  };
  app.addEventListener("close", stop, { once: true });
}
