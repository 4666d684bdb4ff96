/** What hiring changed on the documents, kept so that it can be given back. */
export interface ServiceRecord {
  /** The `employer` that the documents were last brought into line with. */
  readonly employer: string;
  /** The players who were made its owners, with the level that each had. */
  readonly lentTo: { user: string; level: number | null }[];
  readonly prototypeToken: { actorLink: boolean; disposition: number };
  readonly tokens: { uuid: string; disposition: number }[];
  readonly sides: { combatant: string; side: string }[];
  /** The unlinked token that it was, and the actor that that token was made from. */
  readonly crowd: { token: string; actor: string } | null;
}
