import { built, fromRoot } from "../paths";
import { bundle } from "./bundle";

export async function buildSandbox(): Promise<void> {
  await bundle({
    root: fromRoot("sandbox/client"),
    base: "/sandbox/",
    publicDir: "public",
    build: {
      outDir: built.sandboxClient,
      // Served on loopback only, where readable stack traces are worth more than small files.
      minify: false,
      chunkSizeWarningLimit: Infinity,
      rolldownOptions: {
        input: [fromRoot("sandbox/client/game.html"), fromRoot("sandbox/client/join.html")],
        output: { keepNames: true },
      },
    },
  });
}
