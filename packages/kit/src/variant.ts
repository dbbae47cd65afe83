/** An engine that is right, and reads the source otherwise than the reference engine does. */
export interface Variant<Declared, Steps> {
  /** In kebab case. It names what the engine does. */
  id: string;
  /** What it does, and why the source allows that. */
  reading: string;
  /** The `parameters` of its handshake. */
  declared?: Declared;
  /** The reference engine's steps that it replaces. */
  steps: Partial<Steps>;
}
