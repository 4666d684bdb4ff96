import type { Purpose } from "./purpose";

export async function openCreator(purpose: Purpose): Promise<void> {
  const { showCreator } = await import("./creator");
  await showCreator(purpose);
}
