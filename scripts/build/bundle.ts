import { build, type InlineConfig } from "vite";
import { root } from "../paths";

export async function bundle(config: InlineConfig): Promise<void> {
  await build({
    root,
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    ...config,
    build: { target: "es2023", emptyOutDir: true, reportCompressedSize: false, ...config.build },
  });
}
