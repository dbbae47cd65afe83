/** A mistake that a server's author could make. */
export interface ServerFault<Parts = unknown> {
  id: string;
  /** One in which it shows. Every edition of that game can be served with it. */
  edition: string;
  /** The mistake, in a sentence. */
  summary: string;
  /** Makes the replacement, anew for each server. */
  parts(): Partial<Parts>;
}

/** Gives some faults their edition. */
export function faultsOf<Parts>(
  edition: string,
  faults: Omit<ServerFault<Parts>, 'edition'>[],
): ServerFault<Parts>[] {
  return faults.map((fault) => ({ ...fault, edition }));
}
