import { mergeObject } from "../../common/objects";
import { game } from "./game";

function urlOf(path: string): string {
  return `/systems/${game.system.id}/${path}`;
}

export async function loadStyles(): Promise<void> {
  const loading = (game.system.styles ?? []).map((entry) => {
    const { src, layer = "system" } = typeof entry === "string" ? { src: entry } : entry;
    const style = document.createElement("style");
    style.textContent = `@import url("${urlOf(src)}") layer(${layer});`;
    return new Promise((resolve, reject) => {
      style.addEventListener("load", resolve);
      style.addEventListener("error", () => reject(new Error(`The system's stylesheet ${src} did not load.`)));
      document.head.append(style);
    });
  });
  await Promise.all(loading);
}

export async function loadModules(): Promise<void> {
  for (const path of game.system.esmodules ?? []) await import(/* @vite-ignore */ urlOf(path));
}

async function fetchTranslations(path: string): Promise<object> {
  const response = await fetch(urlOf(path));
  if (!response.ok) throw new Error(`The system's language file ${path} did not load (${response.status}).`);
  return (await response.json()) as object;
}

export async function loadTranslations(): Promise<void> {
  const files = (game.system.languages ?? []).filter(({ lang }) => lang === game.i18n.lang);
  for (const words of await Promise.all(files.map(({ path }) => fetchTranslations(path)))) {
    mergeObject(game.i18n.translations, words);
  }
}
