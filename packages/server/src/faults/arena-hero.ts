import { canonical, recordOf } from '@rulewright/spec';
import type { Plan, SeenObject } from '@rulewright/spec-arena-hero/messages';
import { type ArenaParts, arenaParts as real } from '../arena-hero/parts.js';
import { faultsOf } from './server-fault.js';

export const arenaHeroFaults = faultsOf<ArenaParts>('arena-hero@0.1', [
  {
    id: 'shot-reveals-target',
    summary: 'The endpoint refuses a shot whose target does not exist, which sees through the fog.',
    parts: () => ({
      judge(match, slot, body) {
        const receipt = real.judge(match, slot, body);
        if (!receipt.accepted) return receipt;
        const exists = (id: string): boolean => match.world.objects.some((one) => one.id === id);
        const details = Object.entries((body as Plan).unit_actions ?? {})
          .filter(
            ([, action]) =>
              action.type === 'SHOOT' && action.target_id && !exists(action.target_id),
          )
          .map(([unit_id]) => ({ unit_id, reason: 'TARGET_ID_REQUIRED' }));
        return details.length > 0
          ? { accepted: false, error: 'INVALID_COMMAND', details }
          : receipt;
      },
    }),
  },
  {
    id: 'idempotency-by-value',
    summary: 'A repeated key is compared by the parsed JSON, so other bytes pass for a replay.',
    parts: () => ({ fingerprint: (bytes) => canonical(JSON.parse(bytes.toString())) }),
  },
  {
    id: 'idempotency-by-key-alone',
    summary: 'A repeated key gets the first answer whatever its body is, and never a conflict.',
    parts: () => ({ fingerprint: () => '' }),
  },
  {
    id: 'keys-shared-by-players',
    summary: "All players share one space of idempotency keys, so one can use up another's.",
    parts: () => ({ keyScope: ({ source }) => source }),
  },
  {
    id: 'crowding-uses-up-key',
    summary: 'The 429 for one body too many is stored under its key, so a retry gets it again.',
    parts() {
      const refused = new Set<unknown>();
      return {
        admits({ headers: { 'idempotency-key': key } }, hasRoom) {
          if (!hasRoom) refused.add(key);
          return !refused.has(key);
        },
      };
    },
  },
  {
    id: 'invalid-plans-not-counted',
    summary: 'Only valid plans count toward the 64 of a Tick.',
    parts: () => ({
      isWithinRate: (match, slot, receipt) =>
        !receipt.accepted || real.isWithinRate(match, slot, receipt),
    }),
  },
  {
    id: 'plans-merged',
    summary: 'A second plan is laid over the first, where it should replace it.',
    parts: () => ({
      store(match, slot, received) {
        const old = match.plansOf(slot.playerId).find(({ source }) => source === slot.source)?.plan;
        const unit_actions = { ...old?.unit_actions, ...received.plan.unit_actions };
        real.store(match, slot, { ...received, plan: { ...old, ...received.plan, unit_actions } });
      },
    }),
  },
  {
    id: 'receipts-to-everyone',
    summary: "Each player's stored plan is sent to every socket, the enemies' too.",
    parts: () => ({ audience: (match) => match.world.players.map(({ id }) => id) }),
  },
  {
    id: 'reconnect-without-receipts',
    summary: 'A socket that reconnects gets the Tick and the state, but not its stored plans.',
    parts: () => ({ catchUp: () => [] }),
  },
  {
    id: 'state-without-fog',
    summary: 'A state lists every enemy Unit, in sight or not.',
    parts: () => ({
      stateOf(match, playerId) {
        const state = real.stateOf(match, playerId);
        const isEnemyUnit = (one: SeenObject): boolean => one.kind === 'UNIT' && !one.controlled;
        const enemies = match.world.objects.flatMap((one): SeenObject[] => {
          if (one.kind !== 'UNIT' || one.owner_id === playerId) return [];
          const { kind, id, position, hp, unit_type } = one;
          return [{ kind, id, controlled: false, position, hp, unit_type }];
        });
        return {
          ...state,
          objects: [...state.objects.filter((one) => !isEnemyUnit(one)), ...enemies],
        };
      },
    }),
  },
  {
    id: 'token-in-url',
    summary: 'A token is also taken from "?token=" in the URL.',
    parts: () => ({
      tokenOf: (request) => real.tokenOf(request) ?? recordOf(request.query).token?.toString(),
    }),
  },
  {
    id: 'errors-without-accepted',
    summary: 'No error has "accepted": false.',
    parts: () => ({ envelope: (refusal) => ({ ...real.envelope(refusal), accepted: undefined }) }),
  },
  {
    id: 'client-frames-ignored',
    summary: 'A message from a client is ignored, where it should close the socket with 1008.',
    parts: () => ({ guardSocket: () => undefined }),
  },
]);
