import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { icons } from "@iconify-json/game-icons";
import { ICON_ROOT, type Tone } from "../../packs/plan";
import { built } from "../paths";

/** A pale figure on a dark disc, with a bright rim, reads on a light page and a dark one, and on any map. */
const COLOURS: Record<Tone, { disc: string; rim: string }> = {
  kit: { disc: "#3b3833", rim: "#a39a88" },
  magic: { disc: "#3d2b5e", rim: "#ab8fe0" },
  hero: { disc: "#1d3c63", rim: "#7fb2ee" },
  foe: { disc: "#5e1f1a", rim: "#e58a70" },
  ally: { disc: "#23492b", rim: "#8cc790" },
};

function draw(file: string): string {
  const { dir, name } = path.posix.parse(file);
  const figure = icons.icons[name]?.body;
  if (!figure) throw new Error(`The game-icons set has no icon called "${name}".`);
  const { disc, rim } = COLOURS[path.posix.basename(dir) as Tone];
  // Foundry's canvas needs an SVG to give its own size.
  return `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">
<desc>From game-icons.net, CC BY 3.0</desc>
<circle cx="256" cy="256" r="244" fill="${disc}" stroke="${rim}" stroke-width="20"/>
<g color="#f7f1e3" transform="translate(87 87) scale(.66)">${figure}</g>
</svg>
`;
}

/** Draws the icons that these image paths name into the built system. */
export async function buildIcons(images: readonly string[]): Promise<void> {
  await Promise.all(
    [...new Set(images)].map(async (image) => {
      const file = path.join(built.system, image.slice(ICON_ROOT.length));
      await mkdir(path.dirname(file), { recursive: true });
      await writeFile(file, draw(image));
    }),
  );
}
