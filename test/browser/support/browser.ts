import { chromium, type Browser } from "playwright-core";
import { findChromium } from "./chromium";

const OFFLINE_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

let launched: Promise<Browser> | undefined;

/** The one browser of this test file, launched when first asked for. */
export function sharedBrowser(): Promise<Browser> {
  if (launched) return launched;
  const executablePath = findChromium();
  if (!executablePath) throw new Error("Found no Chromium or Chrome. Install one, or name it in CHROME_PATH.");
  return (launched = chromium.launch({ executablePath, args: OFFLINE_FLAGS }));
}

export async function closeBrowser(): Promise<void> {
  const browser = await launched;
  launched = undefined;
  await browser?.close();
}
