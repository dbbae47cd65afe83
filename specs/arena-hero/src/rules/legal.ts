/** For a clause's `legal`: some mistakes that give only legal answers, all for one reason. */
export function allLegal(reason: string, ...mistakes: (string | false)[]): Record<string, string> {
  return Object.fromEntries(
    mistakes.filter((name) => name !== false).map((name) => [name, reason]),
  );
}
