import path from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

export function fromRoot(...segments: string[]): string {
  return path.resolve(root, ...segments);
}

const dist = fromRoot(process.env.AFFRAY_DIST || "dist");

/** Where the build puts each product. AFFRAY_DIST moves them all, so that builds can run side by side. */
export const built = {
  system: path.join(dist, "affray"),
  zip: path.join(dist, "affray.zip"),
  sandboxClient: path.join(dist, "sandbox", "client"),
  bin: path.join(dist, "cli", "affray.js"),
};
