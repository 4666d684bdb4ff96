/** A write that the server turns down. Its message goes back to whoever asked. */
export class Refusal extends Error {}
