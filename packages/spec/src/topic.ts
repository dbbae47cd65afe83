/** One part of a rulebook, as a player reads it. */
export interface Topic<P = unknown> {
  /** Its heading. */
  title: string;
  /** The first words of the ids of its clauses, such as `combat`. An introduction has none. */
  families?: readonly string[];
  /** What a newcomer needs to know before its clauses, in Markdown. It binds no engine. */
  text?(parameters: P): string;
  /** Whether it is about the form of messages, which a player can skip. */
  technical?: boolean;
}
