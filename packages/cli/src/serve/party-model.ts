import type {
  ActionResult,
  CombatOptions,
  CombatServices,
  SavedCombat,
} from '@rulewright/engine-party';
import type { CombatRules, PlayedCombat } from '@rulewright/server/party';
import type { Judge, Referee } from '@rulewright/spec';
import type { Party } from '@rulewright/spec-party';
import type {
  ActStep,
  CombatState,
  DiceTable,
  Input,
  Outcome,
  Start,
  Step,
  Stored,
} from '@rulewright/spec-party/messages';
import { liveStep } from '@rulewright/spec-party/toolkit';
import { storeFor } from './party-store.js';

const SIDES = [4, 6, 8, 10, 12, 20];
/** The combats that are kept in memory. Any other is played again from its script when it is next needed. */
const MOST_KEPT = 64;

/** All that has been asked of a combat, without the dice, which its place decides. */
interface Script extends Input {
  /** What the clock showed at its last step. */
  now: number;
}

/** Combats that the spec's own model plays, for a proposal that no engine has. */
export class ModelCombats implements CombatRules {
  readonly #kept = new Map<string, ModelCombat>();

  constructor(private readonly model: Referee<Party>) {}

  start(request: Start, options: Required<CombatOptions>): ReturnType<CombatRules['start']> {
    const { repository, combatId, clock } = options;
    const now = clock();
    const script = {
      store: storeFor(request, repository),
      start: { ...request, now },
      steps: [],
      now,
    };
    const combat = new ModelCombat(combatId, script, this.model, options);
    const { accepted, logs } = combat.outcome;
    if (!accepted) return { accepted, reason: 'The rules refuse this start.' };
    combat.store({});
    return {
      accepted,
      logs: logs.map((one, n) => ({ ...one, id: `${combatId}#${n + 1}` })),
      combat,
    };
  }

  resume(saved: SavedCombat, services: CombatServices): PlayedCombat {
    const [id, { script }] = [saved.state.combatId, saved as SavedCombat & { script: Script }];
    const kept = this.#kept.get(id);
    // A step whose transaction failed has left the one in memory ahead.
    const combat =
      kept?.script.steps.length === script.steps.length
        ? kept
        : new ModelCombat(id, script, this.model, services);
    this.#kept.delete(id);
    this.#kept.set(id, combat);
    if (this.#kept.size > MOST_KEPT) this.#kept.delete(this.#kept.keys().next().value as string);
    return combat;
  }
}

class ModelCombat implements PlayedCombat {
  readonly script: Script;
  outcome: Outcome;
  readonly #run: Judge<Party>;
  readonly #ids: string[];

  constructor(
    readonly id: string,
    { store, start, steps, now }: Script,
    model: Referee<Party>,
    private readonly services: CombatServices,
  ) {
    this.script = { store, start, steps: [], now };
    const creatures = [store?.characters, start.players, start.allies, start.mobs].flatMap(
      (all): { id: string }[] => all ?? [],
    );
    this.#ids = [...new Set(creatures.map(({ id }) => id))];
    const initiative = Object.fromEntries(
      Object.entries(this.#dice(-1)).map(([one, { d20 = 1 }]) => [one, d20]),
    );
    this.#run = model.follow({
      store,
      start: { ...start, initiative, dice: this.#dice(0) },
      steps: [],
    });
    this.outcome = this.#run.state.outcomes[0] ?? { accepted: false, logs: [] };
    for (const step of steps) this.#play(step);
  }

  act({ playerId, entityId, action }: Omit<ActStep, 'op'>): ActionResult {
    const { repository } = this.services;
    const { itemId, abilityId } = action ?? {};
    const isSpent =
      repository
        .inventory(entityId ?? '')
        .some(({ id, quantity }) => id === itemId && quantity < 1) ||
      repository
        .abilities(entityId ?? '')
        .some(({ id, chargesRemaining }) => id === abilityId && chargesRemaining === 0);
    const outcome = isSpent ? undefined : this.#now({ op: 'act', playerId, entityId, action });
    return outcome
      ? { accepted: true, logs: outcome.logs }
      : { accepted: false, reason: 'The rules refuse this action.' };
  }

  watchdog(): Outcome['logs'] {
    return this.#now({ op: 'watchdog' })?.logs ?? [];
  }

  save(): SavedCombat & { script: Script } {
    const state = {
      ...structuredClone(this.outcome.state as CombatState),
      combatId: this.id,
      logs: [],
    };
    return { state, initiativeOrder: state.turnQueue, script: this.script };
  }

  /** Writes what has changed to the database, where other combats spend too. */
  store(before: Stored): void {
    const [{ repository }, { quantities = {}, charges = {}, quests = {} }] = [
      this.services,
      this.outcome.stored ?? {},
    ];
    const left = (stored: number, now = 0, was = now): number => Math.max(0, stored + now - was);
    for (const hero of this.#ids) {
      for (const { id, quantity } of repository.inventory(hero)) {
        const after = left(quantity, quantities[id], before.quantities?.[id]);
        if (after !== quantity) repository.updateInventoryQuantity(id, after);
      }
      for (const { id, chargesRemaining = 0 } of repository.abilities(hero)) {
        const after = left(chargesRemaining, charges[hero]?.[id], before.charges?.[hero]?.[id]);
        if (after !== chargesRemaining) repository.updateAbilityCharges(hero, id, after);
      }
    }
    for (const [questId, { branch }] of Object.entries(quests)) {
      if (!before.quests) repository.updateQuestFlow(questId, { combatId: this.id });
      if (branch) repository.updateQuestFlow(questId, { combatId: this.id, branch });
    }
  }

  /** Plays a step at the present time. One that is refused is not stored, so the combat is then played again from its script. */
  #now(step: Step): Outcome | undefined {
    const [before, now] = [
      this.outcome.stored ?? {},
      Math.max(this.script.now, this.services.clock()),
    ];
    this.#play({ op: 'advance', ms: now - this.script.now });
    this.script.now = now;
    const outcome = this.#play(step);
    if (outcome) this.store(before);
    return outcome;
  }

  #play(step: Step): Outcome | undefined {
    const place = this.script.steps.push(step);
    const outcome = liveStep(
      this.#run,
      step.op === 'advance' ? step : { ...step, dice: this.#dice(place) },
    );
    this.#run.recap();
    return outcome?.accepted ? (this.outcome = outcome) : undefined;
  }

  /** In one step, all of an entity's dice of one kind show the same face. */
  #dice(place: number): DiceTable {
    const faces = (entityId: string): Record<string, number> => {
      const roll = (sides: number): number =>
        this.services.dice.roll({
          entityId,
          fatePoolId: `d${sides} ${entityId}`,
          fatePoolIndex: place,
          sides,
        });
      return Object.fromEntries(SIDES.map((sides) => [`d${sides}`, roll(sides)]));
    };
    return Object.fromEntries(this.#ids.map((id) => [id, faces(id)]));
  }
}
