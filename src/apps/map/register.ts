export function registerMap(): void {}
