import { findChromium, installChromium } from "./chromium";

export function setup(): void {
  if (findChromium()) return;
  console.log("The browser tests need Chromium or Chrome, and CHROME_PATH names none. Installing Chromium.");
  installChromium();
}
