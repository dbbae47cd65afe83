- kind: equivalent
  why: A field that is undefined is not written as JSON.
  mutants:
    - 'actions/commands reportAction: channel !== undefined → true'
    - 'actions/commands reportAction: droneId !== undefined → true'
    - 'actions/commands reportAction: droneTargetId !== undefined → true'
    - 'actions/signal resolveSignal: targetId !== undefined → true'
    - 'output/by-id byId: value === undefined → false'

- kind: equivalent
  why: It is a shortcut for speed. The longer way gives the same result.
  mutants:
    - 'geometry/terrain crossesWall: Math.max(from.x, to.x) < wall[…th.min(from.x, to.x) > wall[2] → false'
    - 'geometry/terrain crossesWall: Math.max(from.x, to.x) < wall[…th.min(from.x, to.x) > wall[2] → Math.max(from.x, to.x) < wall[…th.min(from.x, to.x) > wall[2]'
    - 'geometry/terrain crossesWall: Math.max(from.x, to.x) < wall[0] → false'
    - 'geometry/terrain crossesWall: Math.max(from.x, to.x) < wall[0] → Math.max(from.x, to.x) <= wall[0]'
    - 'geometry/terrain crossesWall: Math.min(from.x, to.x) > wall[2] → false'
    - 'geometry/terrain crossesWall: Math.min(from.x, to.x) > wall[2] → Math.min(from.x, to.x) >= wall[2]'
    - 'geometry/terrain crossesWall: Math.max(from.y, to.y) < wall[…th.min(from.y, to.y) > wall[3] → false'
    - 'geometry/terrain crossesWall: Math.max(from.y, to.y) < wall[…th.min(from.y, to.y) > wall[3] → Math.max(from.y, to.y) < wall[…th.min(from.y, to.y) > wall[3]'
    - 'geometry/terrain crossesWall: Math.max(from.y, to.y) < wall[1] → false'
    - 'geometry/terrain crossesWall: Math.max(from.y, to.y) < wall[1] → Math.max(from.y, to.y) <= wall[1]'
    - 'geometry/terrain crossesWall: Math.min(from.y, to.y) > wall[3] → false'
    - 'geometry/terrain crossesWall: Math.min(from.y, to.y) > wall[3] → Math.min(from.y, to.y) >= wall[3]'
    - 'output/vision isInArc: arcDegrees >= 360 → false'
    - 'output/vision isInArc: arcDegrees >= 360 → arcDegrees > 360'
    - 'phases/drones flyDrones: state.drones.length === 0 → false'
    - 'phases/energy drain: amount <= 0 || !isAlive(unit) → amount <= 0 && !isAlive(unit)'
    - 'phases/energy drain: amount <= 0 → false'
    - 'phases/energy drain: amount <= 0 → amount < 0'
    - 'phases/energy recoverEnergy: rate > 0 → true'
    - 'phases/energy recoverEnergy: rate > 0 → rate >= 0'
    - 'phases/motion moveBodies: body.holder → true'
    - 'phases/motion motionOrder: !state.units.some((unit) => unit.tether) → false'
    - "phases/motion motionOrder: body.kind === 'unit' → true"
    - 'phases/motion driveUnit: !unit.move && !unit.holder && …=== 0 && unit.velocity.y === 0 → false'
    - 'phases/motion isBlocked: terrain.length > 0 && state.st…rrain) > LEAST_BLOCKING_STRAIN → terrain.length > 0 || state.st…rrain) > LEAST_BLOCKING_STRAIN'
    - 'phases/motion isBlocked: terrain.length > 0 → true'
    - 'phases/motion isBlocked: terrain.length > 0 → terrain.length >= 0'
    - 'phases/motion displace: length === 0 → false'
    - 'phases/shots flyShots: state.shots.length === 0 → false'
    - 'state/body-grid BodyGrid: keyOf(body) !== keyOf(to) → true'
    - 'state/body-grid BodyGrid: this.#cellAt(body).filter((other) => other !== body) → this.#cellAt(body)'
    - 'state/body-grid BodyGrid: other !== body → true'
    - 'state/body-grid indexOf: meters / CELL_METERS → meters * CELL_METERS'
    - 'tick closeTick: state.reports.size > 0 → true'
    - 'tick closeTick: state.reports.size > 0 → state.reports.size >= 0'

- kind: equivalent
  why: A later test finds the same, or the guard is for the type checker.
  mutants:
    - 'actions/catalogue ACTION_TYPES: Object.keys(CATALOGUE).filter(isActionType) → Object.keys(CATALOGUE)'
    - 'actions/commands reportAction: channel !== undefined → true (2)'
    - 'actions/fields readHeading: directionDegrees === undefined…ber.isFinite(directionDegrees) → directionDegrees === undefined…ber.isFinite(directionDegrees)'
    - 'actions/fields readHeading: directionDegrees === undefined → false'
    - 'actions/grab resolveGrab: targetId === undefined → false'
    - 'geometry/terrain freeRun: clip(start, end, [0, 0, terrai…, terrain.heightMeters]) === 0 → false'
    - 'output/vision sees: sight.rangeMeters === 0 → false'
    - 'phases/energy canAfford: cost === 0 → false'
    - 'phases/motion displace: other !== body → true'
    - 'phases/shots firstStruck: meters !== undefined && meters < soonest → meters !== undefined || meters < soonest'
    - 'phases/shots firstStruck: meters !== undefined → true'
    - 'phases/shots impactMeters: along <= 0 || Math.abs(aside) > reach → false'
    - 'phases/shots impactMeters: along <= 0 || Math.abs(aside) > reach → along <= 0 && Math.abs(aside) > reach'
    - 'phases/shots impactMeters: along <= 0 → false'
    - 'phases/shots impactMeters: along <= 0 → along < 0'
    - 'phases/shots impactMeters: Math.abs(aside) > reach → false'
    - 'phases/shots impactMeters: Math.abs(aside) > reach → Math.abs(aside) >= reach'
    - 'state/units unitNamed: id === undefined → false'

- kind: equivalent
  why: The value is a placeholder or a fallback, which is replaced or has no effect.
  mutants:
    - 'geometry/compass wrapDegrees: rest < 0 → rest <= 0'
    - 'geometry/terrain freeRun: [0, 0] → []'
    - 'geometry/terrain freeRun: [0, 0] → [] (2)'
    - "output/by-id byId: item.id === '__proto__' → true"
    - "output/by-id byId: item.id === '__proto__' → item.id !== '__proto__'"
    - 'phases/energy eliminate: { x: 0, y: 0 } → {}'
    - 'phases/motion driveUnit: false → true'
    - 'state/body-grid BodyGrid: [] → ["Stryker was here"]'
    - 'state/body-grid BodyGrid: [] → ["Stryker was here"] (2)'
    - 'state/load loadState: [] → ["Stryker was here"] (2)'
    - 'state/load loadState: false → true (2)'
    - 'state/load loadUnit: false → true (2)'
    - 'tick playTick: [] → ["Stryker was here"]'
    - 'tick playWait: false → true'
    - 'tick playWait: [] → ["Stryker was here"] (2)'

- kind: legal
  why: A common rejection may have any name, and where several rejections fit, any is right.
  mutants:
    - 'actions/commands resolveAction: ''unknown-action'' → ""'
    - 'actions/commands resolveAction: ''eliminated'' → ""'
    - 'actions/commands resolveAction: ''actions-paused'' → ""'
    - 'actions/defend resolveDefend: amount === undefined → false'
    - 'actions/project resolveProject: headingDegrees === undefined || energyAmount === undefined → false'
    - 'actions/project resolveProject: headingDegrees === undefined || energyAmount === undefined → headingDegrees === undefined && energyAmount === undefined'
    - 'actions/project resolveProject: headingDegrees === undefined → false'
    - 'actions/project resolveProject: energyAmount === undefined → false'
    - 'actions/scan resolveScan: rangeMeters === undefined || a…fined || seconds === undefined → false'
    - 'actions/scan resolveScan: rangeMeters === undefined || a…fined || seconds === undefined → (rangeMeters === undefined || …ined) && seconds === undefined'
    - 'actions/scan resolveScan: rangeMeters === undefined || arcDegrees === undefined → false'
    - 'actions/scan resolveScan: rangeMeters === undefined || arcDegrees === undefined → rangeMeters === undefined && arcDegrees === undefined'
    - 'actions/scan resolveScan: rangeMeters === undefined → false'
    - 'actions/scan resolveScan: arcDegrees === undefined → false'
    - 'actions/scan resolveScan: seconds === undefined → false'
    - 'actions/scan resolveScan: { return malformed(); } → {}'
    - 'actions/scan resolveScan: ''out-of-energy'' → ""'
    - 'actions/verdict malformed: ''invalid-action'' → ""'

- kind: legal
  why: A value out of its range may be clamped or rejected.
  mutants:
    - 'actions/move resolveMove: speed === undefined → false'
    - 'actions/project resolveProject: !Number.isFinite(elevationDegr…ath.abs(elevationDegrees) > 90 → false'
    - 'actions/project resolveProject: !Number.isFinite(elevationDegr…ath.abs(elevationDegrees) > 90 → !Number.isFinite(elevationDegr…ath.abs(elevationDegrees) > 90'
    - 'actions/project resolveProject: Math.abs(elevationDegrees) > 90 → false'
    - 'actions/project resolveProject: Math.abs(elevationDegrees) > 90 → Math.abs(elevationDegrees) >= 90'
    - 'output/vision sees: sight.arcDegrees === 0 → false'

- kind: legal
  why: A scan that costs more than the reserve may empty it.
  mutants:
    - 'actions/scan resolveScan: !steps.canAfford(state, unit, cost) → false'

- kind: legal
  why: A transfer to a full teammate may succeed.
  mutants:
    - 'actions/transfer resolveTransfer: moved <= 0 → false'
    - 'actions/transfer resolveTransfer: moved <= 0 → moved < 0'

- kind: legal
  why: A signal may echo to its sender.
  mutants:
    - 'actions/signal receivesSignal: listener !== sender → true'

- kind: legal
  why: An absent list is empty, and lines and fields of your own are ignored.
  mutants:
    - 'actions/commands reportAction: success && channel !== undefined → true'
    - 'actions/commands reportAction: success && channel !== undefined → success || channel !== undefined'
    - 'output/frames writeFrame: actionResults.length > 0 → true'
    - 'output/frames writeFrame: actionResults.length > 0 → actionResults.length >= 0'
    - 'output/frames writeFrame: events.length > 0 → true'
    - 'output/frames writeFrame: events.length > 0 → events.length >= 0'
    - 'output/frames writeFrame: visiblePlayers.length > 0 → true'
    - 'output/frames writeFrame: visiblePlayers.length > 0 → visiblePlayers.length >= 0'
    - 'output/frames writeFrame: visibleDrones.length > 0 → true'
    - 'output/frames writeFrame: visibleDrones.length > 0 → visibleDrones.length >= 0'
    - 'output/frames writeFrame: signals.length > 0 → true'
    - 'output/frames writeFrame: signals.length > 0 → signals.length >= 0'
    - 'output/frames writeFrame: interceptedSignals.length > 0 → true'
    - 'output/frames writeFrame: interceptedSignals.length > 0 → interceptedSignals.length >= 0'
    - "output/frames writeResults: result.type === 'move' && result.success → true"
    - "output/frames writeResults: result.type === 'move' && result.success → result.type === 'move' || result.success"
    - "output/frames writeResults: result.type === 'move' → true"
    - 'output/truth writeRecord: state.objects.length > 0 → true'
    - 'output/truth writeRecord: state.objects.length > 0 → state.objects.length >= 0'
    - 'output/truth writeRecord: state.hits.length > 0 → true'
    - 'output/truth writeRecord: state.hits.length > 0 → state.hits.length >= 0'
    - 'state/units reportOf: [] → ["Stryker was here"] (2)'

- kind: legal
  why: A unit that is eliminated or disconnected needs no frame, and what it is sent is free.
  mutants:
    - 'phases/energy eliminate: false → true'
    - 'output/frames getsFrame: state.disconnected.has(unit.id) → false'
    - 'output/frames getsFrame: !unit.withdrawn && reportOf(st…unit).actionResults.length > 0 → false'
    - 'output/frames getsFrame: reportOf(state, unit).actionResults.length > 0 → true'
    - 'output/frames getsFrame: reportOf(state, unit).actionResults.length > 0 → reportOf(state, unit).actionResults.length >= 0'
    - 'output/frames getsFrame: reportOf(state, unit).actionResults.length > 0 → reportOf(state, unit).actionResults.length <= 0'
    - 'output/vision sees: !isAlive(unit) || sight.rangeM…== 0 || sight.arcDegrees === 0 → false'
    - 'output/vision sees: !isAlive(unit) || sight.rangeM…== 0 || sight.arcDegrees === 0 → (!isAlive(unit) || sight.range…= 0) && sight.arcDegrees === 0'
    - 'output/vision sees: !isAlive(unit) || sight.rangeMeters === 0 → false'
    - 'output/vision sees: !isAlive(unit) || sight.rangeMeters === 0 → !isAlive(unit) && sight.rangeMeters === 0'
    - 'state/load loadUnit: -1 → +1'
    - 'state/load loadUnit: false → true'

- kind: legal
  why: Only enemies are judged in `visiblePlayers` and `wasScanned`.
  mutants:
    - 'output/vision unitsInSight: other !== unit → true'
    - 'output/vision warnScanned: shown.team !== scanner.team → true'

- kind: legal
  why: A drone has to keep moving and go after its target. Its id, route, trigger, lifetime and choice among visible enemies are free, and `targetId` may be left out of `drones`.
  mutants:
    - 'output/truth writeDrones: target && { targetId: target.id } → true'
    - 'output/truth writeDrones: target && { targetId: target.id } → false'
    - 'output/truth writeDrones: { targetId: target.id } → {}'
    - 'phases/drones launchDrone: state.dronesLaunched += 1 → state.dronesLaunched -= 1'
    - 'phases/drones flyDrone: state.tick >= drone.endsAt → false'
    - 'phases/drones flyDrone: state.tick >= drone.endsAt → state.tick > drone.endsAt'
    - 'phases/drones flyDrone: false → true'
    - 'phases/drones droneTarget: drone.target && isAlive(drone.target) → true'
    - 'phases/drones droneTarget: state.tick < drone.armedAt → true'
    - 'phases/drones droneTarget: state.tick < drone.armedAt → false'
    - 'phases/drones droneTarget: state.tick < drone.armedAt → state.tick <= drone.armedAt'
    - 'phases/drones droneTarget: state.tick < drone.armedAt → state.tick >= drone.armedAt'
    - 'phases/drones droneTarget: state.grid .near(drone, SENSOR…neClear(state, drone, unit), ) → state.grid.near(drone, SENSOR_METERS).filter(isLivingUnit)'
    - 'phases/drones droneTarget: state.grid .near(drone, SENSOR_METERS) .filter(isLivingUnit) → state.grid.near(drone, SENSOR_METERS)'
    - 'phases/drones droneTarget: (unit) => distance(drone, unit…sLineClear(state, drone, unit) → () => undefined'
    - 'phases/drones droneTarget: distance(drone, unit) <= SENSO…sLineClear(state, drone, unit) → true'
    - 'phases/drones droneTarget: distance(drone, unit) <= SENSO…sLineClear(state, drone, unit) → false'
    - 'phases/drones droneTarget: distance(drone, unit) <= SENSO…sLineClear(state, drone, unit) → distance(drone, unit) <= SENSO…sLineClear(state, drone, unit)'
    - 'phases/drones droneTarget: distance(drone, unit) <= SENSOR_METERS → true'
    - 'phases/drones droneTarget: distance(drone, unit) <= SENSOR_METERS → distance(drone, unit) < SENSOR_METERS'
    - 'phases/drones droneTarget: distance(drone, unit) <= SENSOR_METERS → distance(drone, unit) > SENSOR_METERS'
    - 'phases/drones nearestPrey: !nearest || distance(from, unit) < distance(from, nearest) → true'
    - 'phases/drones nearestPrey: distance(from, unit) < distance(from, nearest) → false'
    - 'phases/drones nearestPrey: distance(from, unit) < distance(from, nearest) → distance(from, unit) <= distance(from, nearest)'
    - 'phases/drones nearestPrey: distance(from, unit) < distance(from, nearest) → distance(from, unit) >= distance(from, nearest)'
    - 'phases/drones flyTowards: before - distance(drone, goal) → before + distance(drone, goal)'
    - 'phases/drones isTriggered: state.tick >= drone.armedAt → true'
    - 'phases/drones isTriggered: state.tick >= drone.armedAt → state.tick > drone.armedAt'
    - 'phases/drones isTriggered: state.tick >= drone.armedAt → state.tick < drone.armedAt'
    - 'phases/drones isTriggered: distance(drone, target) <= TRIGGER_METERS → true'
    - 'phases/drones isTriggered: distance(drone, target) <= TRIGGER_METERS → distance(drone, target) < TRIGGER_METERS'
    - 'phases/drones isTriggered: distance(drone, target) <= TRIGGER_METERS → distance(drone, target) > TRIGGER_METERS'
    - 'phases/scouting scout: !drone.waypoint → false'
    - 'phases/scouting scout: { // With nothing new in view,…rvey again. scouted.clear(); } → {}'
    - 'phases/scouting scout: steps.flyTowards(state, drone,…one.waypoint) < LEAST_PROGRESS → steps.flyTowards(state, drone,…ne.waypoint) <= LEAST_PROGRESS'
    - 'phases/scouting nextFrontier: sector < SECTORS_PER_SIDE ** 2 → sector <= SECTORS_PER_SIDE ** 2'
    - 'phases/scouting nextFrontier: nearest && distance(drone, mid…e) >= distance(drone, nearest) → false'
    - 'phases/scouting nextFrontier: distance(drone, middle) >= distance(drone, nearest) → true'
    - 'phases/scouting nextFrontier: distance(drone, middle) >= distance(drone, nearest) → distance(drone, middle) > distance(drone, nearest)'
    - 'phases/scouting nextFrontier: distance(drone, middle) >= distance(drone, nearest) → distance(drone, middle) < distance(drone, nearest)'
    - 'phases/scouting nextFrontier: state.steps.isLineClear(state, drone, middle) → true'
    - 'phases/scouting sectorAt: SECTORS_PER_SIDE - 1 → SECTORS_PER_SIDE + 1'
    - 'phases/scouting middleOf: (((sector % SECTORS_PER_SIDE) …idthMeters) / SECTORS_PER_SIDE → (sector % SECTORS_PER_SIDE + 0…widthMeters * SECTORS_PER_SIDE'
    - 'phases/scouting middleOf: ((sector % SECTORS_PER_SIDE) + 0.5) * terrain.widthMeters → (sector % SECTORS_PER_SIDE + 0.5) / terrain.widthMeters'
    - 'phases/scouting middleOf: sector % SECTORS_PER_SIDE → sector * SECTORS_PER_SIDE'
    - 'phases/scouting middleOf: ((Math.floor(sector / SECTORS_…ightMeters) / SECTORS_PER_SIDE → (Math.floor(sector / SECTORS_P…eightMeters * SECTORS_PER_SIDE'
    - 'phases/scouting middleOf: (Math.floor(sector / SECTORS_P… + 0.5) * terrain.heightMeters → (Math.floor(sector / SECTORS_P… + 0.5) / terrain.heightMeters'
    - 'phases/scouting middleOf: sector / SECTORS_PER_SIDE → sector * SECTORS_PER_SIDE'

- kind: legal
  why: It moves a threshold by less than the tolerance, or a timer by one tick.
  mutants:
    - 'actions/project isWithinTorso: Math.abs(turn) <= state.parame…rs.torsoLimitDegrees + EPSILON → Math.abs(turn) < state.paramet…rs.torsoLimitDegrees + EPSILON'
    - 'actions/reach isInReach: gap <= state.parameters.reachMeters + EPSILON → gap < state.parameters.reachMeters + EPSILON'
    - 'actions/reach isInReach: state.parameters.reachMeters + EPSILON → state.parameters.reachMeters - EPSILON'
    - 'geometry/compass wrapDegrees: rest < 0 → true'
    - 'geometry/terrain terrainOf: x - EPSILON → x + EPSILON'
    - 'geometry/terrain terrainOf: y - EPSILON → y + EPSILON'
    - 'geometry/terrain terrainOf: x + width + EPSILON → x + width - EPSILON'
    - 'geometry/terrain terrainOf: y + height + EPSILON → y + height - EPSILON'
    - 'output/vision isInArc: angleTo(unit, unit.upperBodyFa…t) <= arcDegrees / 2 + EPSILON → angleTo(unit, unit.upperBodyFa…nt) < arcDegrees / 2 + EPSILON'
    - 'output/vision isInArc: arcDegrees / 2 + EPSILON → arcDegrees / 2 - EPSILON'
    - 'output/vision sees: distance(unit, point) <= sight.rangeMeters + EPSILON → distance(unit, point) < sight.rangeMeters + EPSILON'
    - 'output/vision sees: sight.rangeMeters + EPSILON → sight.rangeMeters - EPSILON'
    - 'phases/drones blastVictims: distance(drone, unit) <= radius → distance(drone, unit) < radius'
    - 'phases/energy canAfford: unit.energyReserve - cost > EPSILON → unit.energyReserve - cost >= EPSILON'
    - 'phases/energy drain: unit.energyReserve <= EPSILON → unit.energyReserve < EPSILON'
    - 'phases/energy isInZone: distance(zone, unit) <= zone.radiusMeters + EPSILON → distance(zone, unit) < zone.radiusMeters + EPSILON'
    - 'phases/energy isInZone: zone.radiusMeters + EPSILON → zone.radiusMeters - EPSILON'
    - 'phases/heat addHeat: unit.heat > parameters.projectOverheatThreshold + EPSILON → unit.heat >= parameters.projectOverheatThreshold + EPSILON'
    - 'phases/heat addHeat: parameters.projectOverheatThreshold + EPSILON → parameters.projectOverheatThreshold - EPSILON'
    - 'phases/links tetherSnaps: distance(unit, cargo) > state.…wBreakDistanceMeters + EPSILON → distance(unit, cargo) >= state…wBreakDistanceMeters + EPSILON'
    - 'phases/links tetherSnaps: state.parameters.towBreakDistanceMeters + EPSILON → state.parameters.towBreakDistanceMeters - EPSILON'
    - 'phases/links hackBreaks: distance(unit, corpse) > state…ters.hackBreakMeters + EPSILON → distance(unit, corpse) >= stat…ters.hackBreakMeters + EPSILON'
    - 'phases/links hackBreaks: state.parameters.hackBreakMeters + EPSILON → state.parameters.hackBreakMeters - EPSILON'
    - 'phases/timers tickAfter: seconds * state.parameters.ticksPerSecond - EPSILON → seconds * state.parameters.ticksPerSecond + EPSILON'
    - 'phases/timers expireMove: state.tick >= unit.move.endsAt → state.tick > unit.move.endsAt'
    - 'phases/timers expireScan: state.tick >= unit.scan.endsAt → state.tick > unit.scan.endsAt'
    - 'phases/timers expireShield: state.tick >= unit.shieldEndsAt → state.tick > unit.shieldEndsAt'

- kind: legal
  why: The lower body may turn at any rate that has it face the heading once a move has settled, and in any way for a move of speed 0.
  mutants:
    - 'geometry/compass turnBetween: turn > 180 → turn >= 180'
    - 'phases/motor activeMove: unit.move && unit.move.speedMetersPerSecond > 0 → true'
    - 'phases/motor activeMove: unit.move.speedMetersPerSecond > 0 → true'
    - 'phases/motor activeMove: unit.move.speedMetersPerSecond > 0 → unit.move.speedMetersPerSecond >= 0'
    - 'phases/motor turnLowerBody: TURN_DEGREES_PER_SECOND / state.parameters.ticksPerSecond → TURN_DEGREES_PER_SECOND * state.parameters.ticksPerSecond'
    - 'phases/motor turnLowerBody: Math.abs(turn) <= most → true'
    - 'phases/motor turnLowerBody: Math.abs(turn) <= most → Math.abs(turn) < most'

- kind: legal
  why: Bodies may pass through or stop each other, and may slide along a wall in any way that keeps their centres out of it.
  mutants:
    - 'geometry/points limited: length > most → length >= most'
    - 'geometry/slide slide: Math.max(mover.radiusMeters, SMALLEST_RADIUS_METERS) → Math.min(mover.radiusMeters, SMALLEST_RADIUS_METERS)'
    - 'geometry/slide slide: (2 * length) / radius → 2 * length * radius'
    - 'geometry/slide slide: contacts.some((contact) => contact.isTerrain) → contacts.every(contact => contact.isTerrain)'
    - 'geometry/slide slide: (contact) => contact.isTerrain → () => undefined'
    - 'geometry/slide deflected: inward > 0 → true'
    - 'geometry/slide deflected: inward > 0 → inward >= 0'
    - 'geometry/slide pushFree: pushes <= MOST_PUSHES → pushes < MOST_PUSHES'
    - 'geometry/slide deepestOverlap: depth <= (deepest?.depth ?? TOUCH_METERS) → depth < (deepest?.depth ?? TOUCH_METERS)'
    - 'geometry/slide deepestOverlap: Math.sqrt(x * x + y * y) || 1 → true'
    - 'geometry/slide deepestOverlap: Math.sqrt(x * x + y * y) || 1 → false'
    - 'geometry/slide deepestOverlap: Math.sqrt(x * x + y * y) || 1 → Math.sqrt(x * x + y * y) && 1'
    - 'geometry/slide deepestOverlap: x * x + y * y → x * x - y * y'
    - 'geometry/slide deepestOverlap: x * x → x / x'
    - 'geometry/slide deepestOverlap: y * y → y / y'
    - 'geometry/slide deepestOverlap: { x: x / length, y: y / length } → {}'
    - 'geometry/slide deepestOverlap: x / length → x * length'
    - 'geometry/slide deepestOverlap: y / length → y * length'
    - 'geometry/slide deepestOverlap: -1 → +1'
    - 'geometry/slide deepestOverlap: -1 → +1 (2)'
    - 'geometry/slide deepestOverlap: { const away = offset(obstacle…ay), away.x, away.y, false); } → {}'
    - 'geometry/slide deepestOverlap: radius + obstacle.radiusMeters → radius - obstacle.radiusMeters'
    - 'geometry/slide deepestOverlap: false → true'
    - 'phases/motion displace: body.radiusMeters + 2 * length → body.radiusMeters - 2 * length'
    - 'phases/motion displace: (other) => other !== body && s….obstructs(state, other, body) → () => undefined'
    - 'phases/motion displace: other !== body && state.steps.obstructs(state, other, body) → false'
    - 'phases/motion displace: other !== body && state.steps.obstructs(state, other, body) → other !== body || state.steps.obstructs(state, other, body)'
    - 'phases/motion displace: other !== body → other === body'
    - 'phases/motion obstructs: { if (other.holder === mover |…ters - LEAST_OVERLAP_METERS; } → {}'
    - 'phases/motion obstructs: other.holder === mover || mover.holder === other → true'
    - 'phases/motion obstructs: other.holder === mover || mover.holder === other → false'
    - 'phases/motion obstructs: other.holder === mover || mover.holder === other → other.holder === mover && mover.holder === other'
    - 'phases/motion obstructs: other.holder === mover → false'
    - 'phases/motion obstructs: other.holder === mover → other.holder !== mover'
    - 'phases/motion obstructs: mover.holder === other → false'
    - 'phases/motion obstructs: mover.holder === other → mover.holder !== other'
    - 'phases/motion obstructs: false → true'
    - 'phases/motion obstructs: distance(other, mover) > other…sMeters - LEAST_OVERLAP_METERS → true'
    - 'phases/motion obstructs: distance(other, mover) > other…sMeters - LEAST_OVERLAP_METERS → false'
    - 'phases/motion obstructs: distance(other, mover) > other…sMeters - LEAST_OVERLAP_METERS → distance(other, mover) >= othe…sMeters - LEAST_OVERLAP_METERS'
    - 'phases/motion obstructs: distance(other, mover) > other…sMeters - LEAST_OVERLAP_METERS → distance(other, mover) <= othe…sMeters - LEAST_OVERLAP_METERS'
    - 'phases/motion obstructs: other.radiusMeters + mover.rad…sMeters - LEAST_OVERLAP_METERS → other.radiusMeters + mover.rad…sMeters + LEAST_OVERLAP_METERS'
    - 'phases/motion obstructs: other.radiusMeters + mover.radiusMeters → other.radiusMeters - mover.radiusMeters'

- kind: legal
  why: Only a push straight at a wall or into a corner must be `blocked`, and only a move on open ground must not.
  mutants:
    - 'geometry/slide slide: [{ normal: scaled(step, -1 / length), isTerrain }] → []'
    - 'geometry/slide slide: -1 / length → -1 * length'
    - 'geometry/slide slide: -1 → +1'
    - 'phases/motion isBlocked: contacts.filter((contact) => contact.isTerrain) → contacts'
    - 'phases/motion isBlocked: state.steps.strain(state, unit…rrain) > LEAST_BLOCKING_STRAIN → true'
    - 'phases/motion isBlocked: state.steps.strain(state, unit…rrain) > LEAST_BLOCKING_STRAIN → state.steps.strain(state, unit…rain) >= LEAST_BLOCKING_STRAIN'
    - 'phases/towing tetherPull: false → true'

- kind: legal
  why: Any integrator will do that keeps to the bounds on speed and acceleration.
  mutants:
    - 'phases/motion driveUnit: unit.velocity.x === 0 → true'
    - 'phases/motion driveUnit: unit.velocity.x === 0 → unit.velocity.x !== 0'
    - 'phases/motor accelerate: needed <= most → false'
    - 'phases/motor accelerate: needed <= most → needed < most'

- kind: legal
  why: Cargo may follow in any way, and cost anything up to the maximum, even at rest, if heavier is slower and dearer.
  mutants:
    - 'geometry/points limited: length > most → true'
    - 'phases/motion motionOrder: state.units.some((unit) => unit.tether) → state.units.every(unit => unit.tether)'
    - 'phases/motion motionOrder: state.units.filter((unit) => !unit.holder) → state.units'
    - 'phases/motion motionOrder: (unit) => !unit.holder → () => undefined'
    - 'phases/motion motionOrder: !unit.holder → unit.holder'
    - 'phases/towing attachCargo: Math.max(distance(unit, cargo)…usMeters + cargo.radiusMeters) → Math.min(distance(unit, cargo)…usMeters + cargo.radiusMeters)'
    - 'phases/towing attachCargo: unit.radiusMeters + cargo.radiusMeters → unit.radiusMeters - cargo.radiusMeters'
    - 'phases/towing towCost: !steps.activeMove(state, unit) → false'
    - 'phases/towing tetherPull: lengthOf(line) - holder.tether.lengthMeters → lengthOf(line) + holder.tether.lengthMeters'
    - 'phases/towing tetherPull: excess <= EPSILON → false'
    - 'phases/towing tetherPull: excess <= EPSILON → excess < EPSILON'
    - 'phases/towing tetherPull: 1 / lengthOf(line) → 1 * lengthOf(line)'
    - 'phases/towing tetherPull: maxSpeedMetersPerSecond / ticksPerSecond → maxSpeedMetersPerSecond * ticksPerSecond'

- kind: legal
  why: The height of elevated shots, grazes, and hits on objects or corpses are free, and a hit may come a little early or late.
  mutants:
    - 'phases/shots launchShot: launch.elevationDegrees * RADIANS_PER_DEGREE → launch.elevationDegrees / RADIANS_PER_DEGREE'
    - 'phases/shots rangeAtElevation: elevationDegrees * RADIANS_PER_DEGREE → elevationDegrees / RADIANS_PER_DEGREE'
    - 'phases/shots rangeAtElevation: slope > 0 → true'
    - 'phases/shots rangeAtElevation: slope > 0 → false'
    - 'phases/shots rangeAtElevation: slope > 0 → slope >= 0'
    - 'phases/shots rangeAtElevation: slope > 0 → slope <= 0'
    - 'phases/shots rangeAtElevation: UNIT_HEIGHT_METERS - MUZZLE_HEIGHT_METERS → UNIT_HEIGHT_METERS + MUZZLE_HEIGHT_METERS'
    - 'phases/shots firstStruck: (until - shot.flownMeters) / 2 → (until - shot.flownMeters) * 2'
    - 'phases/shots firstStruck: until - shot.flownMeters → until + shot.flownMeters'
    - 'phases/shots firstStruck: until - half → until + half'
    - 'phases/shots firstStruck: half + parameters.projectileRadiusMeters → half - parameters.projectileRadiusMeters'
    - "phases/shots firstStruck: body.kind !== 'unit' → false"
    - 'phases/shots firstStruck: meters < soonest → true'
    - 'phases/shots firstStruck: meters < soonest → meters <= soonest'
    - 'phases/shots impactMeters: unit.radiusMeters + state.parameters.projectileRadiusMeters → unit.radiusMeters - state.parameters.projectileRadiusMeters'
    - 'phases/shots impactMeters: reach * reach - aside * aside → reach * reach + aside * aside'
    - 'phases/shots impactMeters: reach * reach → reach / reach'
    - 'phases/shots impactMeters: along - halfChord → along + halfChord'
    - 'phases/shots impactMeters: entry > until → entry >= until'
    - 'phases/shots impactMeters: along + halfChord < shot.flownMeters → along + halfChord <= shot.flownMeters'
    - 'phases/shots impactMeters: Math.max(entry, shot.flownMeters) → Math.min(entry, shot.flownMeters)'
    - 'state/body-grid BodyGrid: Math.max(this.#largestRadius, body.radiusMeters) → Math.min(this.#largestRadius, body.radiusMeters)'
    - 'state/body-grid BodyGrid: keyOf(body) !== keyOf(to) → keyOf(body) === keyOf(to)'

- kind: out of scope
  why: It acts only when a step is replaced, which the adapter never does.
  mutants:
    - 'engine createEngine: Object.entries(options.steps ?… step]) => step !== undefined) → Object.entries(options.steps ?? {})'
    - 'engine createEngine: ([, step]) => step !== undefined → () => undefined'
    - 'engine createEngine: step !== undefined → true'
    - 'engine createEngine: step !== undefined → false'
    - 'engine createEngine: step !== undefined → step === undefined'

- kind: out of scope
  why: 'It acts only under other parameters than those the reference is certified with: a fee, a factor other than 1, or a timer of 0.'
  mutants:
    - 'actions/commands chargeAction: cost + fee → cost - fee'
    - 'actions/defend raiseShield: energyAmount * state.parameters.shieldPerEnergy → energyAmount / state.parameters.shieldPerEnergy'
    - 'actions/grab resolveGrab: { fee } → {}'
    - 'actions/grab resolveGrab: { fee } → {} (2)'
    - 'actions/grab resolveAllowTow: { fee } → {}'
    - 'actions/hack resolveHack: { fee } → {}'
    - 'actions/hack resolveHack: { fee } → {} (2)'
    - 'actions/signal resolveSignal: { fee: state.parameters.signalFee } → {}'
    - 'actions/siphon resolveSiphon: { fee: parameters.siphonFee } → {}'
    - 'actions/siphon moveSiphoned: loss * state.parameters.siphonEfficiency → loss / state.parameters.siphonEfficiency'
    - 'actions/transfer resolveTransfer: { fee: parameters.transferFee } → {}'
    - 'phases/shots shotDamage: shot.energyAmount * state.parameters.projectDamagePerEnergy → shot.energyAmount / state.parameters.projectDamagePerEnergy'
    - 'phases/timers tickAfter: seconds <= 0 → false'
    - 'phases/timers tickAfter: seconds <= 0 → seconds < 0'

- kind: out of scope
  why: It is for a host game, which opens an arena and ticks it. The adapter does not.
  mutants:
    - 'arena createArena: { return openArena(world, { pa…ers, steps: defaultSteps }); } → {}'
    - 'arena createArena: { parameters, steps: defaultSteps } → {}'

- kind: out of scope
  why: 'It acts only on what no input has: a command of an unknown player, a field of the wrong type, a wait of no ticks, or the id `__proto__`.'
  mutants:
    - 'actions/commands resolveCommands: unit → true'
    - "actions/fields readHeading: directionFrame === 'world' → true"
    - "actions/grab resolveAllowTow: typeof enabled !== 'boolean' → false"
    - 'arena openArena: !Number.isInteger(ticks) || ticks < 0 → false'
    - 'arena openArena: !Number.isInteger(ticks) || ticks < 0 → !Number.isInteger(ticks) && ticks < 0'
    - 'arena openArena: ticks < 0 → false'
    - 'arena openArena: ticks < 0 → ticks <= 0'
    - 'arena openArena: { throw new RangeError(`Cannot… whole number, 0 or more.`); } → {}'
    - 'arena openArena: `Cannot wait for ${ticks} tick…ve a whole number, 0 or more.` → ``'
    - "output/by-id byId: item.id === '__proto__' → false"
    - 'output/by-id byId: ''__proto__'' → ""'
    - 'output/by-id byId: { ...record, [item.id]: value } → {}'

- kind: out of scope
  why: It would loop for ever on a body that can be pushed free in no way, and no case wedges one so.
  mutants:
    - 'geometry/slide pushFree: pushes++ → pushes--'
