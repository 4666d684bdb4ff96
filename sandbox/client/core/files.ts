/** Hands text to the browser as a download. */
export function saveDataToFile(data: string, type: string, filename: string): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
  // The download starts after the click has returned, and needs the address until then.
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, 1000);
}
