import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

// The shell comes first: the whole browser draws a window for every context, which is slow.
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
];
const { CHROMIUM_PATH, PATH = "", PROGRAMFILES = "", LOCALAPPDATA = "" } = process.env;

/** A Chromium, Chrome or Edge already on this machine. Undefined leaves it to Playwright's own. */
export function findChromium() {
  return [
    CHROMIUM_PATH ?? "",
    ...NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name))),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    join(PROGRAMFILES, "Google/Chrome/Application/chrome.exe"),
    join(LOCALAPPDATA, "Google/Chrome/Application/chrome.exe"),
    join(process.env["PROGRAMFILES(X86)"] ?? "", "Microsoft/Edge/Application/msedge.exe"),
  ].find((path) => existsSync(path));
}

export const launchOptions = { executablePath: findChromium(), args: ["--disable-gpu"] };
