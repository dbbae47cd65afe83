/**
 * What `schemasFrom` has made in this thread: by the path of a module, and then by the JSON of the names
 * of its types. A playground has no TypeScript, and gets these in its place.
 */
export const madeSchemas = new Map<string, Record<string, object>>();
