/** A deep copy as plain JSON, so fields that are undefined are left out. */
export function copy<Value extends object>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value;
}
