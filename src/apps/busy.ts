/** Ignores further presses of a button until the work of the first is done. */
export async function whileBusy(button: HTMLElement, work: () => Promise<unknown>): Promise<void> {
  if (button.ariaBusy === "true") return;
  button.ariaBusy = "true";
  try {
    await work();
  } finally {
    button.ariaBusy = null;
  }
}
