import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { parse } from "yaml";
import { inFile, readJson, writeFile } from "../files.ts";
import { asData, asList, asText } from "../packs/shape.ts";
import { filesIn } from "../project.ts";
import { BADGES } from "./badges.ts";
import { drawTile, drawToken, type TokenSide } from "./draw.ts";

const { icons } = readJson(createRequire(import.meta.url).resolve("@iconify-json/game-icons/icons.json")) as {
  icons: Record<string, { body: string }>;
};

const ART = /^packs\/[^/]+\/(art\.yml|art\/.+)$/;

/** A ruleset's `art.yml`, or a file in its `art/` folder. */
export const isArt = (file: string): boolean => ART.test(file);

/** Collects the pictures that content asks for. Each method gives the URL that Foundry will serve one at. */
export class Art {
  readonly #drawn = new Map<string, string | Buffer>();
  readonly #sources: string[];

  constructor(
    private readonly root: string,
    private readonly systemId: string,
  ) {
    this.#sources = filesIn("packs", root).filter(isArt);
  }

  icon(name: string): string {
    return this.#add(`icons/${name}.svg`, drawTile(glyph(name)));
  }

  /** Every token is drawn with each side's rim, since a placed token's rim follows its disposition. */
  token(name: string, tint?: unknown, side: TokenSide = "friend"): string {
    if (tint !== undefined && (typeof tint !== "string" || !/^#[0-9a-f]{6}$/i.test(tint))) {
      throw new Error('tint must be a colour in quotes, such as "#7a1f1f"');
    }
    const file = `${name}${tint ? `-${tint.slice(1).toLowerCase()}` : ""}.svg`;
    const draw = (rim: TokenSide) =>
      this.#add(`tokens/${rim === "friend" ? "" : `${rim}/`}${file}`, drawToken(glyph(name), rim, tint));
    for (const rim of ["friend", "neutral", "foe"] as const) draw(rim);
    return draw(side);
  }

  /** A file that the build copies as it is, such as a map. */
  file(file: string): string {
    const source = this.#sources.find((one) => ART.exec(one)?.[1] === file);
    if (!source) throw new Error(`there is no file "${file}" (it should start with art/, and case matters)`);
    return this.#add(file, readFileSync(path.join(this.root, source)));
  }

  /** Draws what each `art.yml` lists for code and templates. */
  addListed(): void {
    for (const file of this.#sources.filter((name) => name.endsWith("/art.yml"))) {
      inFile(file, () => {
        const lists = asData(parse(readFileSync(path.join(this.root, file), "utf8")), "the file");
        for (const [kind, list] of Object.entries(lists)) {
          if (!["icons", "tokens", "stacks"].includes(kind))
            throw new Error(`"${kind}" is not icons, tokens or stacks`);
          for (const name of asList(list, kind).map((one) => asText(one, "each icon's name"))) {
            this.icon(name);
            if (kind === "tokens") this.token(name);
            if (kind === "stacks") this.#addCounts(name);
          }
        }
      });
    }
  }

  write(outDir: string): void {
    for (const [file, svg] of this.#drawn) writeFile(path.join(outDir, file), svg);
  }

  #addCounts(name: string): void {
    for (const [count, badge] of BADGES) this.#add(`icons/${name}-${count}.svg`, drawTile(glyph(name), badge));
  }

  #add(file: string, picture: string | Buffer): string {
    this.#drawn.set(file, picture);
    return `systems/${this.systemId}/${file}`;
  }
}

function glyph(name: string): string {
  const body = icons[name]?.body;
  if (body) return body;
  const words = name.split("-");
  const near = Object.keys(icons).filter((known) => known.split("-").some((word) => words.includes(word)));
  const hint = near.length ? `; some like it are ${near.slice(0, 12).join(", ")}` : "";
  throw new Error(`game-icons has no icon "${name}"${hint}`);
}
