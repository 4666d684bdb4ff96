export function registerMobs(): void {}
