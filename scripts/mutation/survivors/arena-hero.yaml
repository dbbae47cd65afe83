- kind: equivalent
  why: A field that is undefined is not written as JSON.
  mutants:
    - 'output/view buildView: player.respawnAt !== undefined → true'
    - 'output/world writePlayer: respawnAt !== undefined → true'

- kind: equivalent
  why: The value is a placeholder, which is replaced or never read.
  mutants:
    - 'output/events writeEvents: '''' → "Stryker was here!"'
    - 'phases/beacon pickUpBeacon: true → false'
    - "phases/migration refuseWhileMigrating: { type: 'WAIT' } → {}"
    - 'phases/migration refuseWhileMigrating: ''WAIT'' → "" (2)'
    - "phases/movement applyMove: mover.kind === 'CORE' → true"
    - 'state/events report: '''' → "Stryker was here!"'
    - 'state/load loadState: false → true'

- kind: equivalent
  why: The loop covers both signs of the offset.
  mutants:
    - 'output/vision look: from[0] + dx → from[0] - dx'
    - 'output/vision look: from[1] + dy → from[1] - dy'
    - 'phases/respawn-sites RespawnSites: x + dx → x - dx'
    - 'phases/respawn-sites RespawnSites: y + dy → y - dy'
    - 'phases/respawn crowdAround: x + dx → x - dx'
    - 'phases/respawn crowdAround: y + dy → y - dy'

- kind: equivalent
  why: It is a shortcut for speed. The longer way gives the same result.
  mutants:
    - 'output/world writeWorld: state.tiles .values() .filter(…| tile.point || tile.pile > 0) → state.tiles.values()'
    - 'output/world writeWorld: tile.obstacle || tile.point || tile.pile > 0 → true'
    - 'output/world writeWorld: tile.pile > 0 → tile.pile >= 0'
    - 'phases/move-conflicts byDestination: [intent] → []'
    - 'phases/production unitPrice: rises === 0n → false'
    - 'phases/refill refillChunk: missing <= 0 → false'
    - 'phases/refill refillChunk: missing <= 0 → missing < 0'
    - 'phases/respawn-sites RespawnSites: this.#lastTooNear && distance(…this.#lastTooNear) < this.#min → false'
    - 'phases/respawn respawnPlayers: due.length === 0 → false'
    - 'plans/read readPlan: action.entity === undefined → true'
    - 'state/entities enter: tile.occupants.length === 0 → false'
    - 'state/entities leave: occupants.length === 1 → false'
    - 'state/order sortedById: to - from > 1 → true'
    - 'state/order sortedById: to - from > 1 → to - from >= 1'
    - 'state/order sortedById: to - from → to + from'
    - 'state/tiles occupantsWho: occupants.length > 1 → true'
    - 'state/tiles occupantsWho: occupants.length > 1 → occupants.length >= 1'
    - 'state/tiles occupantsWho: occupants.every(test) → occupants.some(test)'

- kind: equivalent
  why: It changes only how cells are spread over the hash table, or how large that is.
  mutants:
    - 'state/grid Grid: { const column = Math.imul(x ^… (this.#buckets.length - 1); } → {}'
    - 'state/grid Grid: x / 2 ** 32 → x * 2 ** 32'
    - 'state/grid Grid: y / 2 ** 32 → y * 2 ** 32'
    - 'state/grid Grid: (Math.imul(column, 0x85ebca6b) >>> this.#shift) + y → (Math.imul(column, 0x85ebca6b) >>> this.#shift) - y'
    - 'state/load loadState: [world.objects, world.obstacle… world.resources, world.piles] → []'
    - 'state/load loadState: (sum, { length }) => sum + 2 * length → () => undefined'
    - 'state/load loadState: 2 * length → 2 / length'

- kind: equivalent
  why: A Unit lives only while its Core does, and a player without a Core has nothing.
  mutants:
    - 'output/view listedEntities: [...player.units] → []'
    - 'phases/healing healFailure: core === undefined → false'
    - 'phases/storage deposit: owner.core?.id → owner.core.id'
    - 'phases/storage depositFailure: core === undefined → false'
    - 'phases/storage trimStorage: player.core === undefined → false'

- kind: equivalent
  why: The guard is for the type checker. What it guards against cannot happen there.
  mutants:
    - 'phases/loot shareLoot: winner !== undefined → true'
    - 'phases/loot lootWinner: [...wreck.byPlayer].sort((a, b…] || byId(a[0], b[0]))[0]?.[0] → [...wreck.byPlayer].sort((a, b…[1] || byId(a[0], b[0]))[0][0]'
    - 'phases/move-conflicts isContested: claims[0]?.mover → claims[0].mover'
    - 'phases/refill refillResources: tileAt(state, cell)?.point → tileAt(state, cell).point'
    - 'plans/lock isWrongTick: tick !== undefined → true'
    - "plans/lock assignOrders: unit?.kind === 'UNIT' → true"
    - 'plans/lock assignOrders: unit?.kind → unit.kind'
    - "plans/read isInt64: typeof value === 'number' → true"
    - 'state/load loadState: carrierId === undefined → false'

- kind: equivalent
  why: A Ranger's own cell holds no enemy, so a shot at it misses either way.
  mutants:
    - 'phases/attacks isInRange: reach >= 1 → true'

- kind: equivalent
  why: A Core has no attack.
  mutants:
    - "phases/combat collectHits: entity.kind === 'CORE' → false"
    - 'phases/combat collectHits: ''CORE'' → ""'

- kind: equivalent
  why: A Core stands on its own cell, and one that is migrating has lost its HEAL by then.
  mutants:
    - "phases/healing healFailure: patient.kind === 'UNIT' → true"

- kind: equivalent
  why: No field has that name.
  mutants:
    - 'plans/action-fields unitActionFields: [] → ["Stryker was here"]'
    - 'plans/action-fields unitActionFields: [] → ["Stryker was here"] (2)'
    - 'plans/action-fields unitActionFields: [] → ["Stryker was here"] (3)'
    - 'plans/action-fields unitActionFields: [] → ["Stryker was here"] (4)'
    - 'plans/action-fields unitActionFields: [] → ["Stryker was here"] (5)'
    - 'plans/action-fields unitActionFields: [] → ["Stryker was here"] (6)'
    - 'plans/action-fields unitActionFields: [] → ["Stryker was here"] (7)'
    - 'plans/action-fields coreActionFields: [] → ["Stryker was here"]'
    - 'plans/action-fields coreActionFields: [] → ["Stryker was here"] (2)'
    - 'plans/action-fields coreActionFields: [] → ["Stryker was here"] (3)'
    - 'plans/action-fields coreActionFields: [] → ["Stryker was here"] (4)'
    - 'plans/action-fields coreActionFields: [] → ["Stryker was here"] (5)'
    - 'plans/action-fields coreActionFields: [] → ["Stryker was here"] (6)'
    - 'plans/action-fields coreActionFields: [] → ["Stryker was here"] (7)'

- kind: equivalent
  why: Anything but 'UNIT' is taken for a Core.
  mutants:
    - 'plans/check checkCoreAction: ''CORE'' → ""'
    - 'plans/read readPlan: ''CORE'' → ""'

- kind: equivalent
  why: Ids differ, and the sort asks only whether a result is negative.
  mutants:
    - 'state/order byId: a.id < b.id → a.id <= b.id'
    - 'state/order byId: a.id > b.id → true'
    - 'state/order byId: a.id > b.id → false'
    - 'state/order byId: a.id > b.id → a.id >= b.id'
    - 'state/order byId: a.id > b.id → a.id <= b.id'

- kind: equivalent
  why: The extra round of the search tries a cell that it has tried already.
  mutants:
    - 'phases/refill findRefillCell: step < chunkArea → step <= chunkArea'
    - 'phases/respawn-sites searchRing: lap < width → lap <= width'
    - 'phases/respawn-sites searchRing: step < length → step <= length'

- kind: equivalent
  why: The copy only keeps two lists or cells apart in memory, which JSON does not show.
  mutants:
    - 'state/events emit: event.position !== undefined → false'
    - 'state/grid Grid: this.#values.slice() → this.#values'

- kind: legal
  why: The values of new ids and event ids are free (open.new-ids), if they are UUIDs that the Tick has not used.
  mutants:
    - 'output/events writeEvents: ''event'' → ""'
    - 'output/events writeEvents: count === 0 → true'
    - 'phases/production createUnit: ''UNIT'' → ""'
    - 'phases/respawn placeStartingKit: ''CORE'' → ""'
    - "state/hash-stream HashStream: { const text = key.join('/'); …e(this.#high + this.#low); } } → {}"
    - 'state/hash-stream HashStream: ''/'' → ""'
    - 'state/hash-stream HashStream: index < text.length → false'
    - 'state/hash-stream HashStream: index < text.length → index <= text.length'
    - 'state/hash-stream HashStream: index < text.length → index >= text.length'
    - 'state/hash-stream HashStream: { this.#low = scramble(this.#l…ble(this.#high + this.#low); } → {}'
    - 'state/hash-stream HashStream: this.#high + this.#low → this.#high - this.#low'
    - 'state/hash-stream HashStream: ~0xf000 → 0xf000'
    - 'state/hash-stream HashStream: this.#low + this.#count++ → this.#low - this.#count++'
    - 'state/hash-stream HashStream: this.#count++ → this.#count--'

- kind: legal
  why: Order means nothing in the lists of the world.
  mutants:
    - 'output/world writeWorld: state.tiles .values() .filter(…yCell(a.position, b.position)) → state.tiles.values().filter(ti…| tile.point || tile.pile > 0)'
    - 'output/world writeWorld: (a, b) => byCell(a.position, b.position) → () => undefined'

- kind: legal
  why: Unknown fields are ignored in the world.
  mutants:
    - "output/world writeEntity: unit_type === 'WORKER' → true"

- kind: legal
  why: The names in `destroyed_by` may come in any order, or be left out.
  mutants:
    - 'phases/combat removeDead: [...byPlayer.keys()] → []'
    - 'phases/destruction destroyCore: attackers.map((attacker) => attacker.username).sort() → attackers.map(attacker => attacker.username)'
    - 'phases/destruction destroyCore: destroyed_by.length > 0 && { values: { destroyed_by } } → true'
    - 'phases/destruction destroyCore: destroyed_by.length > 0 && { values: { destroyed_by } } → false'
    - 'phases/destruction destroyCore: { values: { destroyed_by } } → {}'

- kind: legal
  why: An event of zero may be sent or not.
  mutants:
    - 'phases/loot captureLoot: available === 0 → false'
    - 'phases/storage trimStorage: amount <= 0 → amount < 0'
    - 'phases/upkeep payUpkeep: due === 0 → false'

- kind: legal
  why: CORE_MOVE_PROGRESS may also come in the last Tick of a migration.
  mutants:
    - 'phases/migration advanceMigration: state.steps.isMigrationDue(state, migration) → false'

- kind: legal
  why: One friend on the destination may stop a migration from starting.
  mutants:
    - 'phases/migration startFailure: other.owner !== core.owner → true'

- kind: legal
  why: A claim that fails anyway may still contest its cell.
  mutants:
    - 'phases/movement moveTogether: intents.filter((intent) => intent.failure === undefined) → intents'
    - 'phases/movement moveTogether: intent.failure === undefined → true'

- kind: legal
  why: A new point may land on any legal cell.
  mutants:
    - 'phases/refill refillChunk: ''refill'' → ""'
    - 'phases/refill isRefillCell: true → false'
    - "phases/refill isRefillCell: !tile.obstacle && !tile.point …each) => each.kind !== 'CORE') → false"
    - "phases/refill isRefillCell: (each) => each.kind !== 'CORE' → () => undefined"
    - "phases/refill isRefillCell: each.kind !== 'CORE' → false"

- kind: legal
  why: A new Core and its Worker may go on any legal cells at the right distance, and any one attempt may be delayed.
  mutants:
    - 'phases/respawn-sites RespawnSites: [] → ["Stryker was here"]'
    - 'phases/respawn-sites RespawnSites: true → false'
    - 'phases/respawn-sites RespawnSites: [] → ["Stryker was here"] (2)'
    - 'phases/respawn-sites RespawnSites: this.#empty → false'
    - 'phases/respawn-sites RespawnSites: [0, 0] → []'
    - 'phases/respawn-sites RespawnSites: site !== undefined → true'
    - 'phases/respawn-sites RespawnSites: -1 → +1'
    - 'phases/respawn-sites RespawnSites: distance(cell, this.#lastTooNear) < this.#min → true'
    - 'phases/respawn-sites RespawnSites: distance(cell, this.#lastTooNear) < this.#min → distance(cell, this.#lastTooNear) <= this.#min'
    - 'phases/respawn-sites RespawnSites: distance(cell, this.#lastTooNear) < this.#min → distance(cell, this.#lastTooNear) >= this.#min'
    - 'phases/respawn-sites RespawnSites: distance(cell, core) < this.#min → true'
    - 'phases/respawn-sites RespawnSites: distance(cell, core) < this.#min → distance(cell, core) <= this.#min'
    - 'phases/respawn-sites searchRing: max - min + 1 → max - min - 1'
    - 'phases/respawn-sites searchRing: min + ((firstRadius + lap) % width) → min - (firstRadius + lap) % width'
    - 'phases/respawn-sites searchRing: firstRadius + lap → firstRadius - lap'
    - 'phases/respawn-sites onDiamond: x + dx → x - dx'
    - 'phases/respawn-sites onDiamond: index < 2 * radius → true'
    - 'phases/respawn-sites onDiamond: index < 2 * radius → false'
    - 'phases/respawn-sites onDiamond: index < 2 * radius → index <= 2 * radius'
    - 'phases/respawn-sites onDiamond: index < 2 * radius → index >= 2 * radius'
    - 'phases/respawn-sites onDiamond: 2 * radius → 2 / radius (2)'
    - 'phases/respawn-sites onDiamond: y + dy → y - dy'
    - 'phases/respawn-sites onDiamond: y - dy → y + dy'
    - 'phases/respawn pickRespawnCell: ''respawn'' → ""'
    - 'phases/respawn pickRespawnCell: tries < sitesCompared → tries <= sitesCompared'
    - 'phases/respawn pickRespawnCell: best?.crowd !== 0 → true'
    - 'phases/respawn pickRespawnCell: best === undefined || crowd < best.crowd → true'
    - 'phases/respawn pickRespawnCell: crowd < best.crowd → false'
    - 'phases/respawn pickRespawnCell: crowd < best.crowd → crowd <= best.crowd'
    - 'phases/respawn pickRespawnCell: crowd < best.crowd → crowd >= best.crowd'
    - 'phases/respawn isRespawnCell: neighbours(cell).filter((each)…able(state, each)).length >= 2 → neighbours(cell).filter(each =…sable(state, each)).length > 2'
    - 'phases/respawn startingWorkerCell: state.parameters.cellCapacity >= 2 → true'
    - 'phases/respawn startingWorkerCell: state.parameters.cellCapacity >= 2 → false'
    - 'phases/respawn startingWorkerCell: state.parameters.cellCapacity >= 2 → state.parameters.cellCapacity > 2'
    - 'phases/respawn startingWorkerCell: state.parameters.cellCapacity >= 2 → state.parameters.cellCapacity < 2'
    - 'phases/respawn placeStartingKit: steps.startingWorkerCell(state, position) ?? position → steps.startingWorkerCell(state, position) && position'
    - 'phases/respawn crowdAround: { let crowd = 0; for (let dx =…ngth ?? 0; } } return crowd; } → {}'
    - 'phases/respawn crowdAround: -crowdRadius → +crowdRadius'
    - 'phases/respawn crowdAround: dx <= crowdRadius → false'
    - 'phases/respawn crowdAround: dx <= crowdRadius → dx < crowdRadius'
    - 'phases/respawn crowdAround: dx <= crowdRadius → dx > crowdRadius'
    - 'phases/respawn crowdAround: { for (let dy = -crowdRadius; …y)?.occupants.length ?? 0; } } → {}'
    - 'phases/respawn crowdAround: -crowdRadius → +crowdRadius (2)'
    - 'phases/respawn crowdAround: dy <= crowdRadius → false'
    - 'phases/respawn crowdAround: dy <= crowdRadius → dy < crowdRadius'
    - 'phases/respawn crowdAround: dy <= crowdRadius → dy > crowdRadius'
    - 'phases/respawn crowdAround: { crowd += state.tiles.get(x +… dy)?.occupants.length ?? 0; } → {}'
    - 'phases/respawn crowdAround: crowd += state.tiles.get(x + d…y + dy)?.occupants.length ?? 0 → crowd -= state.tiles.get(x + d…y + dy)?.occupants.length ?? 0'
    - 'phases/respawn crowdAround: state.tiles.get(x + dx, y + dy)?.occupants.length ?? 0 → state.tiles.get(x + dx, y + dy)?.occupants.length && 0'
    - 'state/cells distance: Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) → Math.abs(a[0] - b[0]) - Math.abs(a[1] - b[1])'

- kind: legal
  why: Where two errors fit a plan, either is right.
  mutants:
    - 'plans/lock isWrongTick: tick !== undefined && tick > 0 → true'
    - 'plans/lock isWrongTick: tick !== undefined && tick > 0 → tick !== undefined || tick > 0'
    - 'plans/lock isWrongTick: tick > 0 → true'
    - 'plans/lock isWrongTick: tick > 0 → tick >= 0'
    - 'plans/read readPlan: tick !== undefined && !isInt64(tick) → false'
    - 'plans/read readPlan: action.entity === undefined && !canonicalUuid.test(id) → false'
    - 'plans/read readPlan: action.entity === undefined → action.entity !== undefined'
    - "plans/read readAction: typeof body.type !== 'string' → false"
    - 'plans/read readAction: isFieldOf(family, field) → true'
    - "plans/read readField: typeof value !== 'string' → false"
    - 'plans/read readField: false → true'
    - 'plans/read readField: false → true (2)'
    - "plans/read isInt64: typeof value === 'number' && N… && Math.abs(value) <= 2 ** 63 → true"
    - "plans/read isInt64: typeof value === 'number' && N… && Math.abs(value) <= 2 ** 63 → typeof value === 'number' && N… || Math.abs(value) <= 2 ** 63"
    - "plans/read isInt64: typeof value === 'number' && Number.isInteger(value) → true"
    - "plans/read isInt64: typeof value === 'number' && Number.isInteger(value) → typeof value === 'number' || Number.isInteger(value)"

- kind: legal
  why: '`null` for `core_action` or `target_id` may be accepted or rejected.'
  mutants:
    - 'plans/read readPlan: body.core_action === null → false'
    - 'plans/read readField: value !== null → true'

- kind: out of scope
  why: It acts only when a step is replaced, which the adapter never does.
  mutants:
    - 'engine createEngine: Object.entries(options.steps ?… step]) => step !== undefined) → Object.entries(options.steps ?? {})'
    - 'engine createEngine: ([, step]) => step !== undefined → () => undefined'
    - 'engine createEngine: step !== undefined → true'
    - 'engine createEngine: step !== undefined → false'
    - 'engine createEngine: step !== undefined → step === undefined'

- kind: out of scope
  why: 'It acts only under a proposal: with no damage, piles beside endless points, migrations of one Tick, or cells for one.'
  mutants:
    - 'phases/combat sumHits: damage <= 0 → false'
    - 'phases/combat sumHits: damage <= 0 → damage < 0'
    - 'phases/harvest harvestTile: tile.point && tile.pile === 0 → true'
    - 'phases/harvest harvestTile: tile.point && tile.pile === 0 → tile.point || tile.pile === 0'
    - 'phases/harvest harvestTile: tile.pile === 0 → true'
    - 'phases/migration startMigrations: [] → ["Stryker was here"]'
    - 'phases/migration startMigrations: state.parameters.migrationTicks <= 1 → true'
    - 'phases/migration startMigrations: state.parameters.migrationTicks <= 1 → false'
    - 'phases/migration startMigrations: state.parameters.migrationTicks <= 1 → state.parameters.migrationTicks < 1'
    - 'phases/migration startMigrations: state.parameters.migrationTicks <= 1 → state.parameters.migrationTicks > 1'
    - 'phases/migration startMigrations: starters.sort(byId) → starters'
    - 'phases/move-conflicts settleMoves: false → true (2)'
    - 'phases/respawn isRespawnCell: state.steps.startingWorkerCell(state, cell) !== undefined → true'
    - 'phases/respawn startingWorkerCell: (cell) => isVacant(state, cell) → () => undefined'

- kind: out of scope
  why: It acts only at the edge of the world. The reference declares no `bounds`, and no case aims past an engine's edge.
  mutants:
    - 'phases/migration startFailure: !isInBounds(state, to) → false'
    - 'phases/migration startFailure: ''CORE_DESTINATION_OUT_OF_BOUNDS'' → ""'
    - 'phases/movement terrainFailure: ''MOVE_OUT_OF_BOUNDS'' → ""'
    - 'state/cells isInBounds: Math.min(cell[0], cell[1]) >= …cell[0], cell[1]) <= bounds[1] → true'
    - 'state/cells isInBounds: Math.min(cell[0], cell[1]) >= …cell[0], cell[1]) <= bounds[1] → Math.min(cell[0], cell[1]) >= …cell[0], cell[1]) <= bounds[1]'
    - 'state/cells isInBounds: Math.min(cell[0], cell[1]) >= bounds[0] → true'
    - 'state/cells isInBounds: Math.min(cell[0], cell[1]) >= bounds[0] → Math.min(cell[0], cell[1]) > bounds[0]'
    - 'state/cells isInBounds: Math.min(cell[0], cell[1]) → Math.max(cell[0], cell[1])'
    - 'state/cells isInBounds: Math.max(cell[0], cell[1]) <= bounds[1] → true'
    - 'state/cells isInBounds: Math.max(cell[0], cell[1]) <= bounds[1] → Math.max(cell[0], cell[1]) < bounds[1]'
    - 'state/cells isInBounds: Math.max(cell[0], cell[1]) → Math.min(cell[0], cell[1])'

- kind: out of scope
  why: It acts only when a new id is one of the input's. No reachable world has an id that the engine has yet to make.
  mutants:
    - 'phases/production newId: !state.entities.has(id) && !state.retiredIds.has(id) → true'
    - 'phases/production newId: !state.entities.has(id) && !state.retiredIds.has(id) → !state.entities.has(id) || !state.retiredIds.has(id)'
    - 'state/load loadState: (player) => player.id → () => undefined'

- kind: out of scope
  why: It acts only when a chunk has no legal cell left, where the rules say nothing.
  mutants:
    - 'phases/refill refillChunk: cell === undefined → false'

- kind: out of scope
  why: 'It acts only on what no input has: an unknown player, `undefined`, or an integer past 2^53.'
  mutants:
    - 'plans/lock lockPlans: player === undefined → false'
    - 'plans/lock lockPlans: `A plan is from ${player_id}, who is not a player.` → ``'
    - 'plans/read readAction: value === undefined → false'
    - 'plans/read isInt64: Math.abs(value) <= 2 ** 63 → true'
    - 'plans/read isInt64: Math.abs(value) <= 2 ** 63 → Math.abs(value) < 2 ** 63'
    - 'state/load loadState: owner === undefined → false'
    - 'state/load loadState: { throw new Error(`Object ${en…id}, who is not a player.`); } → {}'
    - 'state/load loadState: `Object ${entity.id} belongs t…ner_id}, who is not a player.` → ``'
