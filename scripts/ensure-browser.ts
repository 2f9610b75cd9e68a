/** Installs Chromium for the browser tests, unless this machine has it, Chrome or Edge. */
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { findChromium } from "@/tests/support/chromium";

function succeeds(command: string, ...flags: string[]): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  return spawnSync(command, flags, { stdio: "inherit", env }).status === 0;
}

function hasBrowser(): boolean {
  return findChromium() !== undefined || existsSync(chromium.executablePath());
}

// A bare Debian container also lacks the libraries that Playwright's download needs.
if (!hasBrowser() && process.getuid?.() === 0 && existsSync("/etc/debian_version")) {
  console.log("Installing Debian's Chromium for the browser tests...");
  if (succeeds("apt-get", "update", "-qq")) succeeds("apt-get", "install", "-yqq", "chromium");
}
if (!hasBrowser()) {
  console.log("Downloading Chromium for the browser tests...");
  succeeds(process.execPath, "node_modules/@playwright/test/cli.js", "install", "chromium");
}
if (!hasBrowser()) {
  console.error("No browser could be installed: install Chrome, or name one in CHROMIUM_PATH.");
  process.exitCode = 1;
}
