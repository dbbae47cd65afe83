/** One thing that the game's documentation asks for, and what holds an engine to it. */
export interface Requirement {
  about: string;
  /** The ids of clauses and laws. Those under `wire.` are tried on a server, and not on an adapter. */
  enforcedBy: readonly string[];
  /** What `run` cannot judge of it, and why. */
  unjudged?: string;
}

const by = (about: string, ...enforcedBy: string[]): Requirement => ({ about, enforcedBy });

const except = (unjudged: string, judged: Requirement): Requirement => ({ ...judged, unjudged });

/** The requirements of the documentation, in the order of its topics. */
export const requirements: Record<`P${number}`, Requirement> = {
  P1: by(
    'The fields of an action',
    'request.complete',
    'request.one-actor',
    'request.server-decides',
  ),
  P2: by('Thirteen action types', 'request.complete'),
  P3: except(
    "`fatePoolIndex` counts a stream of dice, and cases give a table. A mob's `damage` and `xpReward` may be left out.",
    by('The fields of an entity', 'start.entities', 'start.controllers', 'state.untouched'),
  ),
  P4: by(
    'The fields of the state',
    'script.outcomes',
    'start.combat-id',
    'queue.order',
    'queue.round',
    'start.controllers',
    'timeout.deadline',
    'occupancy.cells',
    'state.version',
    'state.untouched',
  ),
  P5: except(
    'The source does not say what `damageRoll` and `narrative` hold.',
    by('The fields of a log entry', 'log.facts', 'log.entries', 'log.details', 'log.automatic'),
  ),
  P6: by(
    'Five statuses',
    'start.entities',
    'fall.knocked',
    'fall.disabled',
    'rescue.stabilized',
    'state.untouched',
  ),
  P7: except(
    'The source gives no rule for `focusAbilityId` and `focusExpiresAtRound`.',
    by(
      'The fields of a condition',
      'fall.knocked',
      'fall.bleedout',
      'rescue.stabilized',
      'stance.dodge',
      'stance.disengage',
    ),
  ),
  P8: by(
    'Ranges and defaults',
    'attack.melee-range',
    'attack.ranged-range',
    'ability.range',
    'start.entities',
    'timeout.deadline',
  ),

  P9: by(
    'Server authority, and one hero each',
    'request.server-decides',
    'law.server-decides',
    'start.controllers',
  ),
  P10: by('The three parts of a request', 'request.complete'),
  P11: by('Only the controller acts', 'ownership.controller', 'law.ownership'),
  P12: by('Only the active entity acts', 'ownership.active', 'law.ownership'),
  P13: by('The fallen cannot act', 'ownership.fallen'),
  P14: by('Who may end a turn', 'ownership.controller', 'ownership.active', 'law.ownership'),

  P15: by(
    'Where the heroes come from',
    'start.roster',
    'start.quest-first',
    'start.unknown-roster',
  ),
  P16: by(
    'An entity, a pool and a roll for each',
    'start.entities',
    'law.initiative',
    'formula.initiative',
  ),
  P17: by('The shared queue', 'queue.initiative'),
  P18: by('What a turn starts with', 'turn.resources'),
  P19: by('What a new turn resets', 'turn.clears-stances', 'occupancy.cells'),
  P20: by("A hero's deadline", 'timeout.deadline'),
  P21: by('The AI does not wait', 'ai.at-once'),
  P22: by(
    'Checked steps in any order',
    'turn.stays-open',
    'request.refusal',
    'ownership.controller',
    'economy.one-action',
    'target.exists',
    'attack.melee-range',
    'item.range',
    'occupancy.exclusive',
    'law.commutation',
  ),
  P23: by('A turn outlasts its attack', 'turn.stays-open'),
  P24: except(
    'An actor falls in its own turn only in an engine that lets a hero hurt itself.',
    by('How a turn ends', 'turn.end', 'timeout.overdue', 'turn.exhausted', 'law.odd-requests'),
  ),
  P25: by('Rounds, and who is passed over', 'queue.round', 'queue.order', 'queue.removal'),

  P26: by('The cost of an attack', 'attack.spends-action'),
  P27: by(
    'The cost of an item or ability',
    'item.spends-action',
    'ability.spends-action',
    'economy.bonus-action',
  ),
  P28: by(
    'The cost of a move',
    'move.spends-movement',
    'move.budget',
    'move.path',
    'move.diagonal',
  ),
  P29: by('Dashing', 'move.dash'),
  P30: by('Disengaging', 'stance.disengage'),
  P31: except(
    'The source gives the AC bonus no size, so without `formulas` any will do.',
    by('Dodging', 'stance.dodge', 'law.dodge-window', 'turn.clears-stances', 'formula.dodge'),
  ),

  P32: by('A hero falls', 'damage.hp', 'fall.knocked', 'queue.removal'),
  P33: by('The length of a bleedout', 'fall.bleedout'),
  P34: by('An enemy falls', 'fall.disabled', 'queue.removal'),
  P35: by('Trying to stabilize', 'rescue.range', 'rescue.spends-action', 'rescue.check'),
  P36: except(
    'The source does not say when bleedout falls, or that it must, so only its fastest pace is judged.',
    by('A stable hero', 'rescue.stabilized', 'fall.countdown'),
  ),
  P37: by('Reviving', 'rescue.range', 'rescue.spends-action', 'rescue.revived', 'rescue.requeued'),
  P38: by('Defeat', 'result.defeat'),
  P39: by('Characters survive', 'result.no-death'),

  P40: by('The snapshot of gear', 'start.equipment'),
  P41: by(
    'Gear counts',
    'law.gear',
    'law.dice',
    'formula.gear',
    'formula.attack-bonus',
    'formula.armor',
  ),
  P42: except(
    'The source gives a hazard no effect, so only its cost and its range are judged.',
    by(
      'Four kinds of consumable',
      'item.loaded',
      'item.heals',
      'item.revives',
      'item.range',
      'law.dice',
      'damage.hp',
    ),
  ),
  P43: by('Items run out', 'item.quantity', 'item.stored', 'item.missed'),
  P44: by('The abilities that a hero brings', 'ability.loaded'),
  P45: by('Charges run out', 'ability.charges', 'ability.stored', 'ability.missed'),

  P46: by('The keys of taken cells', 'occupancy.cells'),
  P47: by('Who shares a cell', 'occupancy.heroes-share', 'occupancy.exclusive'),
  P48: by(
    'Occupancy binds everyone',
    'occupancy.exclusive',
    'occupancy.automatic',
    'occupancy.start',
  ),

  P49: by('Whom the AI plays, repeatably', 'law.determinism', 'ai.at-once', 'ai.never-heroes'),
  P50: by("The AI's target", 'ai.hostiles', 'ai.target', 'ai.far-weaker'),
  P51: by(
    'The AI closes in',
    'ai.adjacent',
    'ai.approach',
    'ai.detour',
    'ai.attack-after-move',
    'ai.limits',
  ),
  P52: by('How an AI turn closes', 'ai.sequence'),
  P53: by(
    'The watchdog',
    'timeout.overdue',
    'timeout.not-early',
    'timeout.running',
    'wire.watchdog',
    'wire.not-early',
  ),
  P54: by('What a timeout plays', 'timeout.fallback', 'timeout.limits'),
  P55: by('Idleness stalls nothing', 'law.liveness', 'quest.branch'),

  P56: by('The route that starts an encounter', 'wire.start'),
  P57: by('The route for actions', 'wire.action', 'wire.own-hero', 'wire.one-at-a-time'),
  P58: by('The route that ends a turn', 'wire.end-turn', 'wire.own-hero'),
  P59: by('The route that reads the state', 'wire.state', 'wire.deadline'),
  P60: by("An intent comes from its socket's player", 'wire.intent', 'wire.own-socket'),
  P61: by('Broadcasts to the room', 'wire.broadcast'),
  P62: by("The quest's branch", 'quest.branch'),
  P63: by('A quest remembers its encounter', 'quest.combat-id'),
  P64: by('What the first version leaves out', 'state.untouched', 'attack.ranged-range'),

  P65: by(
    'The scenario: first blows',
    'move.spends-movement',
    'turn.stays-open',
    'turn.end',
    'ai.attack-after-move',
  ),
  P66: by('The scenario: a timeout and a fall', 'timeout.fallback', 'fall.knocked'),
  P67: by('The scenario: the rescue', 'rescue.stabilized', 'item.revives', 'rescue.requeued'),
  P68: by('The scenario: victory', 'result.victory'),
};

/** What follows from the requirements for every encounter. */
export const properties: Record<number, Requirement> = {
  1: by('Refusals leave no trace', 'request.refusal', 'law.refusals'),
  2: by('One player and one entity at a time', 'law.ownership', 'wire.own-hero'),
  3: by('The queue is those who stand', 'queue.order', 'queue.removal', 'rescue.requeued'),
  4: by(
    'One turn each in a round',
    'queue.initiative',
    'queue.order',
    'queue.removal',
    'queue.once-a-round',
  ),
  5: by(
    'Nothing is spent twice',
    'economy.one-action',
    'economy.bonus-action',
    'move.budget',
    'move.dash',
    'turn.stays-open',
    'turn.exhausted',
  ),
  6: by(
    'HP, statuses and the log agree',
    'damage.hp',
    'item.heals',
    'fall.knocked',
    'fall.disabled',
    'rescue.revived',
    'log.facts',
    'state.untouched',
  ),
  7: by(
    'Cells are shared only by heroes',
    'occupancy.exclusive',
    'occupancy.automatic',
    'occupancy.cells',
  ),
  8: by('The result is timely and final', 'result.victory', 'result.defeat', 'result.final'),
  9: by('Stock adds up', 'item.quantity', 'item.stored', 'ability.charges', 'ability.stored'),
  10: by('Scans alone keep play going', 'law.liveness', 'timeout.not-early'),
  11: except(
    'One `run` plays one whole encounter, so two are never interleaved.',
    by('Play repeats', 'law.determinism'),
  ),
  12: by('Names and directions do not matter', 'law.symmetry'),
  13: by(
    'A better roll is never worse',
    'law.thresholds',
    'law.gear',
    'formula.to-hit',
    'formula.gear',
    'rescue.check',
  ),
  14: by('Independent steps commute', 'law.commutation'),
  15: by('A dodge lasts one round', 'law.dodge-window', 'stance.dodge-lasts', 'formula.dodge'),
};
