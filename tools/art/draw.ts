// Pictures are drawn on game-icons' own 512-unit square.

const ASH = "#ece6da";
const SOOT = "#0e0f11";
const IRON = "#3b3e44";

/** Foundry's canvas cannot load an SVG that does not state its size. */
function svg(pixels: number, ...parts: string[]): string {
  const size = `width="${pixels}" height="${pixels}" viewBox="0 0 512 512"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${parts.join("")}</svg>\n`;
}

function gradient(id: string, top: string, bottom: string): string {
  const stops = `<stop stop-color="${top}"/><stop offset="1" stop-color="${bottom}"/>`;
  return `<linearGradient id="${id}" x2="0" y2="1">${stops}</linearGradient>`;
}

function place(glyph: string, size: number, offset = (512 - size) / 2): string {
  return `<g color="${ASH}" transform="translate(${offset} ${offset}) scale(${size / 512})">${glyph}</g>`;
}

/** A light glyph on an iron tile. A badge moves the glyph up into the opposite corner. */
export function drawTile(glyph: string, badge?: string): string {
  return svg(
    256,
    gradient("iron", IRON, "#1a1b1f"),
    `<rect x="6" y="6" width="500" height="500" rx="48" fill="url(#iron)" stroke="#62666e" stroke-width="12"/>`,
    badge ? place(glyph, 352, 28) + badge : place(glyph, 416),
  );
}

/** A side shows in a token's outline as well as its colour, so that it reads without colour too. */
const SIDES = {
  friend: { light: "#c9ccd1", dark: "#666a72", teeth: 0 },
  neutral: { light: "#d9b98a", dark: "#7d5c30", teeth: 0 },
  foe: { light: "#f0483c", dark: "#9c1418", teeth: 20 },
  boss: { light: "#ffd75e", dark: "#c2710f", teeth: 10 },
};
export type TokenSide = keyof typeof SIDES;

const circle = (radius: number, paint: string) => `<circle cx="256" cy="256" r="${radius}" ${paint}/>`;

function rim(side: TokenSide): string {
  const { teeth } = SIDES[side];
  const paint = `fill="url(#ring)" stroke="${SOOT}" stroke-width="9" stroke-linejoin="round"`;
  if (side === "neutral") return `<rect x="24" y="24" width="464" height="464" rx="110" ${paint}/>`;
  if (teeth === 0) {
    const rivet = (index: number) =>
      `<circle cx="256" cy="27" r="7" fill="${SOOT}" opacity=".7" transform="rotate(${22.5 + index * 45} 256 256)"/>`;
    return circle(249, paint) + Array.from({ length: 8 }, (_, index) => rivet(index)).join("");
  }
  const corners = Array.from({ length: 2 * teeth }, (_, index) => {
    const [angle, radius] = [(Math.PI * index) / teeth, index % 2 ? 212 : 251];
    return [256 + radius * Math.sin(angle), 256 - radius * Math.cos(angle)].map(Math.round).join();
  });
  return `<polygon points="${corners.join(" ")}" ${paint}/>`;
}

/** Tints are dark, and at the size of a square only brighter ones tell one kind of foe from another. */
const brightened = (tint: string) =>
  tint.replace(/[0-9a-f]{2}/gi, (channel) =>
    Math.min(255, Math.round(parseInt(channel, 16) * 1.7))
      .toString(16)
      .padStart(2, "0"),
  );

/** A rim whose dark edge and bright band stand out on light and dark maps alike. */
export function drawToken(glyph: string, side: TokenSide, tint = IRON): string {
  const { light, dark, teeth } = SIDES[side];
  const radius = teeth ? 190 : 210;
  return svg(
    512,
    gradient("ring", light, dark),
    gradient("shade", "#00000000", teeth ? "#00000070" : "#000000a0"),
    rim(side),
    circle(radius, `fill="${teeth ? brightened(tint) : tint}" stroke="${SOOT}" stroke-width="${teeth ? 12 : 8}"`),
    circle(radius - 4, `fill="url(#shade)"`),
    place(glyph, teeth ? 284 : 304),
  );
}
