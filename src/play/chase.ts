export function watchChases(): void {}
