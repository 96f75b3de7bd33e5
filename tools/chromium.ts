// Starts the Chrome, Chromium or Edge that is on this machine.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

const QUIET = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--no-first-run",
  "--disable-quic",
];
const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "microsoft-edge"];
const APPLICATIONS = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
  "C:/Program Files/Google/Chrome/Application/chrome.exe",
  "C:/Program Files (x86)/Microsoft/Edge/Application/msedge.exe",
];

function findBrowser(): string {
  const onPath = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => COMMANDS.map((name) => join(folder, name)));
  const found = process.env.CHROMIUM_PATH || [...onPath, ...APPLICATIONS].find((path) => existsSync(path));
  if (found) return found;
  throw new Error(
    "This needs Chrome, Chromium or Edge, and found none. Install one (on Debian, `apt-get install chromium`), " +
      "or set CHROMIUM_PATH to its executable.",
  );
}

export const launchBrowser = async (): Promise<Browser> =>
  chromium.launch({ executablePath: findBrowser(), args: QUIET });
