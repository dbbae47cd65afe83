- kind: equivalent
  why: Spreading `undefined` adds nothing, as an empty object does, and a field that is undefined is not written as JSON.
  mutants:
    - 'actions/abilities aimAbility: () => ({}) → () => undefined'
    - 'actions/items aimItem: () => ({}) → () => undefined'
    - "engine playScript: step.op === 'advance' → false"
    - 'engine playScript: ''advance'' → ""'
    - 'store/memory-repository withCharges: ability.charges === undefined → false'

- kind: equivalent
  why: The guard is for the type checker. What it guards against cannot happen there.
  mutants:
    - 'actions/stock findItem: actor.inventoryConsumables?.find → actor.inventoryConsumables.find'
    - 'actions/stock findAbility: actor.abilityLoadout?.find → actor.abilityLoadout.find'
    - 'ai/tactics playAiTurns: actor?.aiControlled → actor.aiControlled'
    - 'ai/tactics fight: target → true'
    - 'state/entities entityOf: id === undefined → false'
    - 'state/narrative deed: actor?.abilityLoadout → actor.abilityLoadout'
    - 'state/narrative deed: actor?.inventoryConsumables → actor.inventoryConsumables'
    - 'state/narrative deed: positionTo?.x → positionTo.x'
    - 'state/narrative deed: positionTo?.y → positionTo.y'
    - 'state/narrative nameOf: rows.find((row) => row.id === id)?.name → rows.find(row => row.id === id).name'
    - "state/refusal isRefusal: 'accepted' in value && value.accepted === false → 'accepted' in value || value.accepted === false"
    - 'state/refusal isRefusal: value.accepted === false → true'
    - 'state/view viewState: activeEntity(battle)?.id → activeEntity(battle).id'
    - 'store/memory-repository memoryRepository: item → true'
    - 'store/memory-repository memoryRepository: row → true'
    - 'turns/lifecycle startTurn: !actor → false'
    - 'turns/queue leaveQueue: slot < 0 → false'
    - 'turns/timeout isOverdue: battle.deadline !== undefined → true'

- kind: equivalent
  why: The value is a placeholder or a fallback, which is replaced or never read.
  mutants:
    - 'ai/route onward: [] → ["Stryker was here"]'
    - 'state/battle emptyBattle: [] → ["Stryker was here"] (2)'
    - 'state/battle emptyBattle: [] → ["Stryker was here"] (3)'
    - 'state/narrative nameOf: [] → ["Stryker was here"]'
    - 'state/narrative nameOf: ''something'' → ""'
    - 'store/memory-repository memoryRepository: [] → ["Stryker was here"]'
    - 'store/memory-repository memoryRepository: [] → ["Stryker was here"] (2)'

- kind: equivalent
  why: A knocked hero is never at full HP.
  mutants:
    - "actions/items aimItem: effect === 'HEAL' → true"

- kind: equivalent
  why: The end cell has just been found free.
  mutants:
    - 'actions/movement planMove: path.slice(0, -1) → path'

- kind: equivalent
  why: The search ends long before its limit, and so does a lap of AI turns.
  mutants:
    - 'ai/route findRoute: closed.size < SEARCH_LIMIT → true'
    - 'ai/route findRoute: closed.size < SEARCH_LIMIT → closed.size <= SEARCH_LIMIT'
    - 'ai/tactics playAiTurns: turns > 0 → turns >= 0'
    - 'ai/tactics playAiTurns: turns-- → turns++'

- kind: equivalent
  why: Close and the next cell are both 1.5.
  mutants:
    - "ai/tactics chooseTarget: Math.min(NEXT_CELL, steps.cellsInRange(battle, 'Close')) → Math.max(NEXT_CELL, steps.cellsInRange(battle, 'Close'))"

- kind: equivalent
  why: Only a hero can be active when a request comes, and every hero has a controller.
  mutants:
    - 'turns/requests isController: playerId !== undefined → true'

- kind: equivalent
  why: Nobody falls in their own turn.
  mutants:
    - 'turns/queue leaveQueue: slot < battle.turnIndex → slot <= battle.turnIndex'

- kind: equivalent
  why: The result, once there is one, comes out the same each time.
  mutants:
    - "turns/result settleResult: battle.status !== 'IN_PROGRESS' → false"

- kind: legal
  why: The reason for a refusal may be in any words, and any true reason will do.
  mutants:
    - 'actions/attacks planAttack: `${actor.name} has no ranged weapon.` → ``'
    - 'actions/items planItem: isRefusal(item) → false'
    - 'actions/items aimItem: `${item.name} needs a targetCell within ${range} range.` → ``'
    - 'actions/items aimItem: `${target.name} is unhurt.` → ``'
    - 'actions/movement planMove: ''The path must go from neighbo…hbour, and end on targetCell.'' → ""'
    - 'actions/movement planMove: `The path costs ${cost}, and $…urces.moveRemaining} is left.` → ``'
    - 'actions/movement planMove: ''The end cell is taken.'' → ""'
    - 'actions/movement planMove: ''The path crosses a cell that is taken.'' → ""'
    - "actions/plan planAction: case 'TIMEOUT_END': return ref…nd END_TURN or AUTO_ACTION.'); → case 'TIMEOUT_END':"
    - 'actions/plan planAction: ''TIMEOUT_END'' → ""'
    - 'actions/plan planAction: ''Only the watchdog times out a…Send END_TURN or AUTO_ACTION.'' → ""'
    - 'actions/plan planAction: ''The action has no known type.'' → ""'
    - "actions/plan carryOut: plan.cost === 'action' → true"
    - "actions/plan carryOut: plan.cost === 'action' → false"
    - "actions/plan carryOut: plan.cost === 'action' → plan.cost !== 'action'"
    - 'actions/plan carryOut: ''action'' → ""'
    - 'actions/plan carryOut: ''Action'' → ""'
    - 'actions/plan carryOut: ''bonus action'' → ""'
    - "actions/plan carryOut: `${actor.name} has already spent this turn's ${resource}.` → ``"
    - 'actions/rescue planStabilize: `${target.name} is already stable.` → ``'
    - 'actions/stock findItem: `The action needs the itemId o…m that ${actor.name} carries.` → ``'
    - 'actions/stock findItem: `No ${item.name} is left.` → ``'
    - 'actions/stock findAbility: `The action needs the abilityI…one that ${actor.name} knows.` → ``'
    - 'actions/stock findAbility: `${ability.name} has no charge left.` → ``'
    - 'actions/targets findTarget: ''The action needs the targetId of a combatant.'' → ""'
    - 'actions/targets findTarget: `${target.name} is not a ${kind}.` → ``'
    - 'actions/targets findTarget: `${target.name} is beyond ${range} range.` → ``'
    - 'start/encounter checkPlacement: `${crowded.name} cannot share …${cellKey(crowded.position)}.` → ``'
    - 'start/roster resolveRoster: { return refuse(`There is no quest "${questId}".`); } → {}'
    - 'start/roster resolveRoster: `There is no quest "${questId}".` → ``'
    - 'start/roster loadParty: `There is no party "${partyId}".` → ``'
    - 'turns/requests handleAction: ''The encounter is over.'' → ""'
    - 'turns/requests handleAction: ''The request needs an action.'' → ""'
    - 'turns/requests handleAction: isRefusal(actor) → false'
    - 'turns/requests handleAction: ''The action and the request must have the same entityId.'' → ""'
    - 'turns/requests handleEndTurn: entityId === undefined → false'
    - 'turns/requests handleEndTurn: ''The request needs an entityId.'' → ""'
    - 'turns/requests authorize: ''The request needs the entityId of a combatant.'' → ""'
    - 'turns/requests authorize: `Only the controller of ${actor.name} may act for it.` → ``'
    - 'turns/requests authorize: `It is not the turn of ${actor.name}.` → ``'

- kind: legal
  why: The narrative of a log entry may be in any words.
  mutants:
    - 'state/narrative narrate: { return `${entry.actorName} $…low(entry)}.${fall(entry)}`; } → {}'
    - 'state/narrative narrate: `${entry.actorName} ${deed(bat…${blow(entry)}.${fall(entry)}` → ``'
    - "state/narrative deed: { const { targetName: target, … return 'is done for now'; } } → {}"
    - 'state/narrative deed: target === undefined → true'
    - 'state/narrative deed: target === undefined → false'
    - 'state/narrative deed: target === undefined → target !== undefined'
    - 'state/narrative deed: '''' → "Stryker was here!"'
    - 'state/narrative deed: ` on ${target}` → ``'
    - "state/narrative deed: case 'MELEE_ATTACK': return `swings at ${target}`; → case 'MELEE_ATTACK':"
    - 'state/narrative deed: ''MELEE_ATTACK'' → ""'
    - 'state/narrative deed: `swings at ${target}` → ``'
    - "state/narrative deed: case 'RANGED_ATTACK': return `shoots at ${target}`; → case 'RANGED_ATTACK':"
    - 'state/narrative deed: ''RANGED_ATTACK'' → ""'
    - 'state/narrative deed: `shoots at ${target}` → ``'
    - "state/narrative deed: case 'USE_ABILITY': return `ca…entry.abilityId)}${onTarget}`; → case 'USE_ABILITY':"
    - 'state/narrative deed: ''USE_ABILITY'' → ""'
    - 'state/narrative deed: `calls up ${nameOf(actor?.abil… entry.abilityId)}${onTarget}` → ``'
    - "state/narrative deed: case 'USE_ITEM': return `uses …s, entry.itemId)}${onTarget}`; → case 'USE_ITEM':"
    - 'state/narrative deed: ''USE_ITEM'' → ""'
    - 'state/narrative deed: `uses ${nameOf(actor?.inventor…es, entry.itemId)}${onTarget}` → ``'
    - "state/narrative deed: case 'MOVE': return `goes to (…ionTo?.x}, ${positionTo?.y})`; → case 'MOVE':"
    - 'state/narrative deed: ''MOVE'' → ""'
    - 'state/narrative deed: `goes to (${positionTo?.x}, ${positionTo?.y})` → ``'
    - "state/narrative deed: case 'DASH': return 'breaks into a run'; → case 'DASH':"
    - 'state/narrative deed: ''DASH'' → ""'
    - 'state/narrative deed: ''breaks into a run'' → ""'
    - "state/narrative deed: case 'DISENGAGE': return 'backs out of the fray'; → case 'DISENGAGE':"
    - 'state/narrative deed: ''DISENGAGE'' → ""'
    - 'state/narrative deed: ''backs out of the fray'' → ""'
    - "state/narrative deed: case 'DODGE_DEFEND': return 'stands on guard'; → case 'DODGE_DEFEND':"
    - 'state/narrative deed: ''DODGE_DEFEND'' → ""'
    - 'state/narrative deed: ''stands on guard'' → ""'
    - "state/narrative deed: case 'STABILIZE': return `${en…nd'} the wounds of ${target}`; → case 'STABILIZE':"
    - 'state/narrative deed: ''STABILIZE'' → ""'
    - "state/narrative deed: `${entry.statusApplied ? 'bind…ind'} the wounds of ${target}` → ``"
    - 'state/narrative deed: ''binds'' → ""'
    - 'state/narrative deed: ''fails to bind'' → ""'
    - "state/narrative deed: case 'REVIVE': return `brings ${target} round`; → case 'REVIVE':"
    - 'state/narrative deed: ''REVIVE'' → ""'
    - 'state/narrative deed: `brings ${target} round` → ``'
    - "state/narrative deed: case 'AUTO_ACTION': return 'acts on instinct'; → case 'AUTO_ACTION':"
    - 'state/narrative deed: ''AUTO_ACTION'' → ""'
    - 'state/narrative deed: ''acts on instinct'' → ""'
    - "state/narrative deed: case 'TIMEOUT_END': return 'has no time left'; → case 'TIMEOUT_END':"
    - 'state/narrative deed: ''TIMEOUT_END'' → ""'
    - 'state/narrative deed: ''has no time left'' → ""'
    - "state/narrative deed: case 'END_TURN': return 'is done for now'; → case 'END_TURN':"
    - 'state/narrative deed: ''END_TURN'' → ""'
    - 'state/narrative deed: ''is done for now'' → ""'
    - "state/narrative nameOf: { return rows.find((row) => ro…== id)?.name ?? 'something'; } → {}"
    - "state/narrative nameOf: rows.find((row) => row.id === id)?.name ?? 'something' → rows.find(row => row.id === id)?.name && 'something'"
    - 'state/narrative nameOf: (row) => row.id === id → () => undefined'
    - 'state/narrative nameOf: row.id === id → true'
    - 'state/narrative nameOf: row.id === id → false'
    - 'state/narrative nameOf: row.id === id → row.id !== id'
    - "state/narrative blow: { if (isHit === undefined) ret…ge} damage` : ' and misses'; } → {}"
    - 'state/narrative blow: isHit === undefined → true'
    - 'state/narrative blow: isHit === undefined → false'
    - 'state/narrative blow: isHit === undefined → isHit !== undefined'
    - 'state/narrative blow: '''' → "Stryker was here!"'
    - 'state/narrative blow: ` and deals ${damage} damage` → ``'
    - 'state/narrative blow: '' and misses'' → ""'
    - "state/narrative fall: { return isHit && statusApplie…argetName} goes down.` : ''; } → {}"
    - 'state/narrative fall: isHit && statusApplied → true'
    - 'state/narrative fall: isHit && statusApplied → false'
    - 'state/narrative fall: isHit && statusApplied → isHit || statusApplied'
    - 'state/narrative fall: ` ${targetName} goes down.` → ``'
    - 'state/narrative fall: '''' → "Stryker was here!"'

- kind: legal
  why: It changes which route the search finds, or how fast. The AI still closes in and goes round others, as `ai.approach` and `ai.detour` ask.
  mutants:
    - 'ai/route HASTE: 1 + 1e-6 → 1 - 1e-6'
    - 'ai/route DIRECTIONS: [-1, 0, 1] .flatMap((x) => [-1…x, y }) => x !== 0 || y !== 0) → [-1, 0, 1].flatMap(x => [-1, 0, 1].map(y => ({ x, y })))'
    - 'ai/route DIRECTIONS: x !== 0 || y !== 0 → true'
    - 'ai/route DIRECTIONS: y !== 0 → false'
    - 'ai/route DIRECTIONS: y !== 0 → y === 0'
    - 'ai/route findRoute: cost + HASTE * openGroundCost(…tle, gapTo(battle, end, goal)) → cost - HASTE * openGroundCost(…tle, gapTo(battle, end, goal))'
    - 'ai/route findRoute: current.distance < nearest.distance → true'
    - 'ai/route findRoute: current.distance < nearest.distance → current.distance <= nearest.distance'
    - 'ai/route findRoute: current.cost + 1 > budget && c…e > budget && nearest.cost > 0 → false'
    - 'ai/route findRoute: current.cost + 1 > budget && current.estimate > budget → current.cost + 1 > budget || current.estimate > budget'
    - 'ai/route findRoute: current.cost + 1 > budget → true'
    - 'ai/route findRoute: current.cost + 1 > budget → current.cost + 1 >= budget'
    - 'ai/route findRoute: current.cost + 1 > budget → current.cost + 1 <= budget'
    - 'ai/route findRoute: current.cost + 1 → current.cost - 1'
    - 'ai/route findRoute: current.estimate > budget → true'
    - 'ai/route findRoute: current.estimate > budget → current.estimate >= budget'
    - 'ai/route findRoute: current.estimate > budget → current.estimate <= budget'
    - 'ai/route findRoute: nearest.cost > 0 → true'
    - 'ai/route findRoute: nearest.cost > 0 → nearest.cost >= 0'
    - 'ai/route findRoute: nearest.cost > 0 → nearest.cost <= 0'
    - 'ai/route findRoute: closed.has(key) || next.cost >…en.get(key)?.cost ?? Infinity) → false'
    - 'ai/route findRoute: closed.has(key) || next.cost >…en.get(key)?.cost ?? Infinity) → closed.has(key) && next.cost >…en.get(key)?.cost ?? Infinity)'
    - 'ai/route findRoute: next.cost >= (open.get(key)?.cost ?? Infinity) → false'
    - 'ai/route findRoute: next.cost >= (open.get(key)?.cost ?? Infinity) → next.cost > (open.get(key)?.cost ?? Infinity)'
    - 'ai/route findRoute: open.get(key)?.cost ?? Infinity → open.get(key)?.cost && Infinity'
    - 'ai/route isBetter: { return (one.estimate - other…tance - other.distance) < 0; } → {}'
    - 'ai/route isBetter: (one.estimate - other.estimate…distance - other.distance) < 0 → false'
    - 'ai/route isBetter: (one.estimate - other.estimate…distance - other.distance) < 0 → (one.estimate - other.estimate…istance - other.distance) <= 0'
    - 'ai/route isBetter: one.estimate - other.estimate … one.distance - other.distance → true'
    - 'ai/route isBetter: one.estimate - other.estimate … one.distance - other.distance → false'
    - 'ai/route isBetter: one.estimate - other.estimate … one.distance - other.distance → one.estimate - other.estimate … one.distance - other.distance'
    - 'ai/route isBetter: one.estimate - other.estimate → one.estimate + other.estimate'
    - 'ai/route isBetter: one.distance - other.distance → one.distance + other.distance'
    - 'ai/route gapTo: ''Close'' → ""'
    - 'ai/route gapTo: (gap: number): number => gap -…(-reach, Math.min(reach, gap)) → () => undefined'
    - 'ai/route gapTo: gap - Math.max(-reach, Math.min(reach, gap)) → gap + Math.max(-reach, Math.min(reach, gap))'
    - 'ai/route gapTo: Math.max(-reach, Math.min(reach, gap)) → Math.min(-reach, Math.min(reach, gap))'
    - 'ai/route gapTo: -reach → +reach'
    - 'ai/route gapTo: Math.min(reach, gap) → Math.max(reach, gap)'
    - 'ai/route gapTo: { x: shorten(goal.x - from.x), y: shorten(goal.y - from.y) } → {}'
    - 'ai/route openGroundCost: { const [across, down] = [Math…tle.parameters.diagonalCost; } → {}'
    - 'ai/route openGroundCost: [Math.abs(gap.x), Math.abs(gap.y)] → []'
    - 'ai/route openGroundCost: Math.abs(across - down) + Math…battle.parameters.diagonalCost → Math.abs(across - down) - Math…battle.parameters.diagonalCost'
    - 'ai/route openGroundCost: across - down → across + down'
    - 'ai/route openGroundCost: Math.min(across, down) * battle.parameters.diagonalCost → Math.min(across, down) / battle.parameters.diagonalCost'
    - 'ai/route openGroundCost: Math.min(across, down) → Math.max(across, down)'
    - 'ai/route onward: [Math.abs(gap.x), Math.abs(gap.y)] → []'
    - 'ai/route onward: Math.min(across, down) || Math.max(across, down) → true'
    - 'ai/route onward: Math.min(across, down) || Math.max(across, down) → false'
    - 'ai/route onward: Math.min(across, down) || Math.max(across, down) → Math.min(across, down) && Math.max(across, down)'
    - 'ai/route onward: Math.min(across, down) → Math.max(across, down)'
    - 'ai/route onward: Math.max(across, down) → Math.min(across, down)'
    - 'ai/route onward: DIRECTIONS.flatMap((direction)…lter(({ end }) => isCell(end)) → DIRECTIONS.flatMap(direction =….cost + length * price })); })'
    - 'ai/route onward: { x: 0, y: 0 } → {}'
    - 'ai/route onward: (budget - from.cost) / price → (budget - from.cost) * price'
    - 'ai/route onward: direction.x === Math.sign(gap.…rection.y === Math.sign(gap.y) → true'
    - 'ai/route onward: direction.x === Math.sign(gap.…rection.y === Math.sign(gap.y) → false'
    - 'ai/route onward: direction.x === Math.sign(gap.…rection.y === Math.sign(gap.y) → direction.x === Math.sign(gap.…rection.y === Math.sign(gap.y)'
    - 'ai/route onward: direction.x === Math.sign(gap.x) → true'
    - 'ai/route onward: direction.x === Math.sign(gap.x) → direction.x !== Math.sign(gap.x)'
    - 'ai/route onward: direction.y === Math.sign(gap.y) → true'
    - 'ai/route onward: direction.y === Math.sign(gap.y) → direction.y !== Math.sign(gap.y)'
    - 'ai/route onward: [1, Math.min(room, stride)] → []'
    - 'ai/route onward: length * direction.x → length / direction.x'
    - 'ai/route onward: length * price → length / price'
    - 'ai/route freeSteps: length > 0 → true'
    - 'ai/route freeSteps: length > 0 → length >= 0'

- kind: legal
  why: The AI may choose among targets of which none is clearly better.
  mutants:
    - 'ai/tactics chooseTarget: (far - least || other.hp - bes…best.maxHp - other.maxHp) >= 0 → (far - least || other.hp - bes… best.maxHp - other.maxHp) > 0'
    - 'ai/tactics chooseTarget: best.maxHp - other.maxHp → best.maxHp + other.maxHp'

- kind: legal
  why: A timeout may shoot or strike, and may move or not once the Action is spent.
  mutants:
    - 'ai/tactics fight: ''Close'' → ""'
    - "ai/tactics fight: !arrives && steps.tryAttack(ba…ctor, target, 'RANGED_ATTACK') → false"
    - 'ai/tactics fight: !arrives → arrives'
    - 'ai/tactics fight: ''RANGED_ATTACK'' → ""'
    - 'turns/timeout playFallback: hero.turnResources.actionAvailable → true'

- kind: legal
  why: A move that goes nowhere may be logged.
  mutants:
    - 'ai/tactics fight: route.cost > 0 → true'
    - 'ai/tactics fight: route.cost > 0 → route.cost >= 0'

- kind: legal
  why: An ability with a save deals anything up to its dice, and fate indices are free.
  mutants:
    - 'actions/effects effectDamage: harm.save === undefined → true'
    - 'actions/effects effectDamage: harm.save === undefined → false'
    - 'actions/effects effectDamage: harm.save === undefined → harm.save !== undefined'
    - 'actions/effects effectDamage: SAVE_BASE + steps.modifier(battle, actor, harm.stat) → SAVE_BASE - steps.modifier(battle, actor, harm.stat)'
    - 'dice/rolls rollDie: fatePoolIndex + 1 → fatePoolIndex - 1'

- kind: legal
  why: The source sets bleedout and clears it, and has no rule that lowers it, so it may never fall (open.bleedout).
  mutants:
    - 'actions/health bleed: { if (conditionState.bleedoutR…ate.bleedoutRoundsLeft -= 1; } → {}'
    - 'actions/health bleed: conditionState.bleedoutRoundsLeft → false'

- kind: legal
  why: Healing the unhurt, or stabilizing the stable, may be refused or paid for.
  mutants:
    - "actions/items aimItem: effect === 'HEAL' && !steps.mayHeal(battle, target) → false"
    - "actions/items aimItem: effect === 'HEAL' → effect !== 'HEAL'"
    - 'actions/items aimItem: ''HEAL'' → ""'
    - 'actions/items aimItem: { return refuse(`${target.name} is unhurt.`); } → {}'
    - 'actions/items mayHeal: target.hp < target.maxHp → true'
    - 'actions/items mayHeal: target.hp < target.maxHp → target.hp <= target.maxHp'
    - 'actions/rescue planStabilize: !steps.mayStabilize(battle, target) → false'

- kind: legal
  why: A path may cross a cell on which the mover could not stop.
  mutants:
    - 'actions/movement planMove: !path.slice(0, -1).every((cell…sThrough(battle, actor, cell)) → false'
    - 'actions/movement planMove: -1 → +1'
    - "actions/movement planMove: { return refuse('The path crosses a cell that is taken.'); } → {}"

- kind: legal
  why: AUTO_ACTION may be refused, and its log entries are skipped.
  mutants:
    - 'actions/basic planAutoAction: ''free'' → ""'
    - "actions/basic planAutoAction: { actionType: 'AUTO_ACTION' } → {}"
    - 'actions/basic planAutoAction: ''AUTO_ACTION'' → ""'
    - "actions/plan planAction: case 'AUTO_ACTION': return ste…planAutoAction(battle, actor); → case 'AUTO_ACTION':"
    - 'actions/plan planAction: ''AUTO_ACTION'' → ""'

- kind: legal
  why: The clock and the watchdog make no request, so `accepted` says nothing of them.
  mutants:
    - 'engine playScript: true → false'
    - 'engine playScript: { accepted: true, logs: [] } → {}'
    - 'engine playScript: true → false (2)'

- kind: legal
  why: With `players`, the heroes are known whatever the quest, so a start may be taken or refused.
  mutants:
    - 'start/roster resolveRoster: questId !== undefined && partyId === undefined → false'

- kind: legal
  why: Log ids need only differ.
  mutants:
    - 'state/log writeLog: battle.logs.length + 1 → battle.logs.length - 1'

- kind: legal
  why: Only the keys of `occupiedCells` are fixed.
  mutants:
    - 'state/occupancy occupiedCells: [] → ["Stryker was here"]'

- kind: legal
  why: Nobody is active once the encounter is over, so the field is free.
  mutants:
    - "state/view viewState: status === 'IN_PROGRESS' → true"

- kind: legal
  why: '`null` means absent, and so does an empty row of stock.'
  mutants:
    - 'store/memory-repository byId: [] → ["Stryker was here"]'
    - 'store/memory-repository chargesOf: chargesRemaining === undefined → false'

- kind: legal
  why: A revived hero may go anywhere in the queue.
  mutants:
    - 'turns/queue revivedSlot: ({ id }) => id → () => undefined'
    - 'turns/queue revivedSlot: (id) => earlier.has(id) → () => undefined'

- kind: legal
  why: A scan exactly at the deadline may time the turn out.
  mutants:
    - 'turns/timeout isOverdue: battle.clock() > battle.deadline → battle.clock() >= battle.deadline'

- kind: out of scope
  why: It acts only when a step is replaced, which the adapter never does.
  mutants:
    - 'engine createEngine: Object.entries(options.steps ?… step]) => step !== undefined) → Object.entries(options.steps ?? {})'
    - 'engine createEngine: ([, step]) => step !== undefined → () => undefined'
    - 'engine createEngine: step !== undefined → true'
    - 'engine createEngine: step !== undefined → false'
    - 'engine createEngine: step !== undefined → step === undefined'

- kind: out of scope
  why: 'It acts only under other parameters than those the reference is certified with: `effectsRollToHit`, `abilitiesRollToHit`, `naturals`, `fumbles`, `diagonalCost` or `reviveNeedsItem`.'
  mutants:
    - 'actions/effects inflict: roll !== undefined && !steps.r…hesArmor(battle, roll, target) → false'
    - 'actions/effects inflict: !steps.reachesArmor(battle, roll, target) → steps.reachesArmor(battle, roll, target)'
    - 'actions/effects inflict: { return { targetId: target.id, roll, isHit: false }; } → {}'
    - 'actions/effects inflict: { targetId: target.id, roll, isHit: false } → {}'
    - 'actions/effects inflict: false → true'
    - 'actions/effects rollEffectToHit: { if (!(harm.rolls ?? battle.p…k(battle, actor, harm.stat); } → {}'
    - 'actions/effects rollEffectToHit: !(harm.rolls ?? battle.parameters.effectsRollToHit) → true'
    - 'actions/effects rollEffectToHit: harm.rolls ?? battle.parameters.effectsRollToHit → harm.rolls && battle.parameters.effectsRollToHit'
    - "actions/hits isCritical: battle.parameters.naturals !== 'ordinary' → true"
    - 'actions/hits isCritical: ''ordinary'' → ""'
    - 'actions/hits isFumble: { const { naturals, fumbles = …eturn face === 1 && fumbles; } → {}'
    - "actions/hits isFumble: naturals === 'double-dice' → false"
    - 'actions/hits isFumble: face === 1 && fumbles → false'
    - 'actions/hits isFumble: face === 1 → true'
    - 'actions/hits isFumble: face === 1 → face !== 1'
    - 'actions/hits isFumble: ''double-dice'' → ""'
    - 'actions/hits attackHits: steps.isFumble(battle, face) → false'
    - 'actions/hits attackHits: false → true'
    - "actions/hits attackDamage: battle.parameters.naturals === 'double-dice' → false"
    - 'actions/hits attackDamage: ''double-dice'' → ""'
    - 'actions/hits attackDamage: factor * dice + attack.damageBonus → factor * dice - attack.damageBonus'
    - 'actions/hits attackDamage: factor * dice → factor / dice'
    - 'actions/items aimItem: ''dex'' → ""'
    - 'actions/movement pathCost: index - 1 → index + 1'
    - 'actions/movement stepCost: from.x !== to.x && from.y !== to.y → true'
    - 'actions/movement stepCost: from.x !== to.x && from.y !== to.y → false'
    - 'actions/movement stepCost: from.x !== to.x && from.y !== to.y → from.x !== to.x || from.y !== to.y'
    - 'actions/movement stepCost: from.x !== to.x → true'
    - 'actions/movement stepCost: from.x !== to.x → from.x === to.x'
    - 'actions/movement stepCost: from.y !== to.y → true'
    - 'actions/movement stepCost: from.y !== to.y → from.y === to.y'
    - 'actions/movement canAffordMove: cost <= actor.turnResources.mo…Remaining + MOVEMENT_TOLERANCE → cost < actor.turnResources.mov…Remaining + MOVEMENT_TOLERANCE'
    - 'actions/movement spendMovement: left > MOVEMENT_TOLERANCE → true'
    - 'actions/movement spendMovement: left > MOVEMENT_TOLERANCE → left >= MOVEMENT_TOLERANCE'
    - 'actions/rescue planRevive: item && isRefusal(item) → false'
    - 'actions/rescue planRevive: item → false'
    - 'actions/rescue itemForRevive: { if (!battle.parameters.reviv…tem.name} revives nobody.`); } → {}'
    - 'actions/rescue itemForRevive: !battle.parameters.reviveNeedsItem → true'
    - "actions/rescue itemForRevive: isRefusal(item) || item.effect === 'REVIVE' → true"
    - "actions/rescue itemForRevive: isRefusal(item) || item.effect === 'REVIVE' → false"
    - "actions/rescue itemForRevive: isRefusal(item) || item.effect === 'REVIVE' → isRefusal(item) && item.effect === 'REVIVE'"
    - "actions/rescue itemForRevive: item.effect === 'REVIVE' → false"
    - "actions/rescue itemForRevive: item.effect === 'REVIVE' → item.effect !== 'REVIVE'"
    - 'actions/rescue itemForRevive: ''REVIVE'' → ""'
    - 'actions/rescue itemForRevive: `${item.name} revives nobody.` → ``'

- kind: out of scope
  why: It is for a host game, which saves and resumes a combat or reads its whole log. The adapter does not.
  mutants:
    - 'api/handle handleOf: () => copy({ ...steps.viewStat…(battle), logs: battle.logs }) → () => undefined'
    - 'api/handle handleOf: { ...steps.viewState(battle), logs: battle.logs } → {}'
    - 'api/handle handleOf: () => saveBattle(battle) → () => undefined'
    - 'state/save saveBattle: { const { logs, order, questId…initiativeOrder, questId }); } → {}'
    - 'state/save saveBattle: ({ id }) => id → () => undefined'
    - 'state/save saveBattle: { state: { ...battle.steps.vie… }, initiativeOrder, questId } → {}'
    - 'state/save saveBattle: { ...battle.steps.viewState(battle), logs } → {}'
    - 'state/save restoreBattle: { const { state, initiativeOrd…sion: state.version ?? 0, }; } → {}'
    - 'state/save restoreBattle: { locationId, questId, defaultTurnTimeoutMs } → {}'
    - 'state/save restoreBattle: { ...emptyBattle(request, { ..…version: state.version ?? 0, } → {}'
    - 'state/save restoreBattle: { ...services, combatId } → {}'
    - 'state/save restoreBattle: (id) => state.entities[id] ?? [] → () => undefined'
    - 'state/save restoreBattle: state.entities[id] ?? [] → state.entities[id] && []'
    - 'state/save restoreBattle: [] → ["Stryker was here"]'
    - 'state/save restoreBattle: state.version ?? 0 → state.version && 0'

- kind: out of scope
  why: 'It acts only on what no input has: a move or a throw without its cells, an item without dice, or a start with no hero, no enemy, no HP, an id twice or an unknown character.'
  mutants:
    - 'actions/items aimItem: dice === undefined → false'
    - 'actions/items aimItem: `${item.name} has no dice.` → ``'
    - 'actions/movement planMove: !isCell(targetCell) || !Array.…y(path) || !path.every(isCell) → false'
    - 'actions/movement planMove: !isCell(targetCell) || !Array.…y(path) || !path.every(isCell) → (!isCell(targetCell) || !Array…(path)) && !path.every(isCell)'
    - 'actions/movement planMove: !isCell(targetCell) || !Array.isArray(path) → false'
    - 'actions/movement planMove: !isCell(targetCell) || !Array.isArray(path) → !isCell(targetCell) && !Array.isArray(path)'
    - 'actions/movement planMove: path.every(isCell) → path.some(isCell)'
    - "actions/movement planMove: { return refuse('A move needs …Cell and a path of cells.'); } → {}"
    - 'actions/movement planMove: ''A move needs a targetCell and a path of cells.'' → ""'
    - 'actions/movement pathConnects: path.length > 0 → true'
    - 'actions/movement pathConnects: path.length > 0 → path.length >= 0'
    - 'start/encounter checkCombatants: { const players = listed.filte… cannot start without HP.`); } → {}'
    - 'start/encounter checkCombatants: players.length === 0 → false'
    - 'start/encounter checkCombatants: ''An encounter needs a hero.'' → ""'
    - "start/encounter checkCombatants: !listed.some(({ team }) => team === 'ENEMY') → false"
    - "start/encounter checkCombatants: team === 'ENEMY' → true"
    - "start/encounter checkCombatants: team === 'ENEMY' → team !== 'ENEMY'"
    - 'start/encounter checkCombatants: ''An encounter needs an enemy.'' → ""'
    - 'start/encounter checkCombatants: battle.entities.size < listed.length → false'
    - 'start/encounter checkCombatants: ''Two combatants have the same id.'' → ""'
    - 'start/encounter checkCombatants: new Set(players).size < players.length → false'
    - 'start/encounter checkCombatants: ''A player may have only one hero.'' → ""'
    - 'start/encounter checkCombatants: ({ hp }) => hp < 1 → () => undefined'
    - 'start/encounter checkCombatants: hp < 1 → false'
    - 'start/encounter checkCombatants: `${fallen.name} cannot start without HP.` → ``'
    - 'start/roster resolveRoster: partyId === undefined → false'
    - 'start/roster resolveRoster: ''The start needs players, a questId or a partyId.'' → ""'
    - 'start/roster loadParty: !character → false'
    - 'start/roster loadParty: `The party "${partyId}" lists …n unknown character, "${id}".` → ``'
    - 'state/cells isCell: Number.isSafeInteger(cell?.x) … Number.isSafeInteger(cell?.y) → true'
    - 'state/cells isCell: Number.isSafeInteger(cell?.x) … Number.isSafeInteger(cell?.y) → Number.isSafeInteger(cell?.x) … Number.isSafeInteger(cell?.y)'
    - 'state/cells isCell: cell?.x → cell.x'
    - 'state/cells isCell: cell?.y → cell.y'
