export function registerSpoils(): void {}
