import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { chromium } from "playwright-core";
import which from "which";
import { fromRoot } from "../../../scripts/paths";

/** The headless shell comes first because it opens a page for about half the work. */
const COMMANDS = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
];

function usualPlaces(): string[] {
  const { LOCALAPPDATA, PROGRAMFILES, "PROGRAMFILES(X86)": PROGRAMFILES_X86 } = process.env;
  return [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    ...[LOCALAPPDATA, PROGRAMFILES, PROGRAMFILES_X86].flatMap((folder) =>
      folder ? [path.join(folder, "Google", "Chrome", "Application", "chrome.exe")] : [],
    ),
    chromium.executablePath(),
  ];
}

export function findChromium(): string | undefined {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH names ${chosen}, which does not exist.`);
  const onPath = COMMANDS.flatMap((command) => which.sync(command, { nothrow: true }) ?? []);
  return chosen || [...onPath, ...usualPlaces()].find((file) => existsSync(file));
}

export function installChromium(): void {
  const options = { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } } as const;
  if (process.getuid?.() === 0 && existsSync("/etc/debian_version")) {
    execFileSync("apt-get", ["update", "-qq"], options);
    execFileSync(
      "apt-get",
      ["install", "-qq", "--no-install-recommends", "chromium-headless-shell", "fonts-liberation"],
      options,
    );
  } else {
    const playwright = fromRoot("node_modules/playwright-core/cli.js");
    execFileSync(process.execPath, [playwright, "install", "--no-shell", "chromium"], options);
  }
}
