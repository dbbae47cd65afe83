import type { Law, Mismatch } from '@rulewright/spec';
import type { Arena, ArenaParameters } from '@rulewright/spec-arena-hero';
import { anything } from '../generators/motifs/themes.js';
import { scenes } from '../generators/scenes/scenes.js';
import { findingOf } from './checks/findings.js';

const namesOwners = (p: ArenaParameters): boolean => p.publicCoreOwners || p.optionalCoreOwners;

export const anonymity: Law<Arena> = {
  id: 'law.anonymity',
  title: 'Views keep owners secret',
  text: (p) =>
    namesOwners(p)
      ? "A view has no player's id anywhere, and no username but as the owner of a Core."
      : "A view has no player's id or username anywhere.",
  needs: ['views'],
  weight: 1,
  inputs: scenes(anything, 0),
  check([run], { parameters }) {
    const players = run?.input.world.players ?? [];
    if (!run || players.length < 2) return 'idle';
    const secrets = players.flatMap(({ id, username }) => [id, username]);
    const leaks = players.flatMap(({ id }): Mismatch[] => {
      const found: unknown[] = [];
      JSON.stringify(
        run.answer.views?.[id],
        function (this: { kind?: unknown }, key, value: unknown) {
          const open = namesOwners(parameters) && key === 'owner_username' && this.kind === 'CORE';
          if (!open && secrets.some((secret) => secret === value || secret === key))
            found.push({ [key]: value });
          return value;
        },
      );
      return found.map((actual) => ({ subject: id, field: 'owner named in view', actual }));
    });
    return findingOf(leaks);
  },
};
