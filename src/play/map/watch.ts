export function watchMap(): void {}
