/** Evenly spaced items, the first and the last among them. */
export function thinned<T>(items: readonly T[], most: number): T[] {
  const stride = Math.ceil(items.length / most);
  return items.filter((_, n) => n % stride === 0 || n === items.length - 1);
}
