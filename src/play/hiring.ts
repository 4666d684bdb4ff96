export function watchFollowers(): void {}
