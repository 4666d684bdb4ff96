export function registerPaste(): void {}
