/** A number and its noun, as in `1 Tick` and `4 Ticks`. */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
