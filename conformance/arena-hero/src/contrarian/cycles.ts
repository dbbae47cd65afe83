import { isDoomed, type Claim, type Gate, type Network } from './gates.js';
import { keyOf } from './grid.js';
import { flowThrough, placeInQueue, type Flow } from './traffic.js';

/** The claims along each edge of a closed path. */
type Cycle = Claim[][];

/** Where the reading asks for it, lets a cycle turn at the cost of the outsider that broke it. */
export function rescueCycles(network: Network, byIdAlone: Flow): Flow {
  let flow = byIdAlone;
  for (const claim of network.claims.values()) {
    if (flow.moving.has(claim.piece) || !isLive(claim) || placeInQueue(claim, flow) === 0) continue;
    if (network.board.choose.reading('cycle-with-outsider', claim.gate.key) !== 'cycle-first')
      continue;
    const cycle = cycleThrough(network, claim);
    if (!cycle || turns(cycle, flow)) continue;
    // On a lopsided cycle it is unclear which claims it needs, and going by id is always legal.
    if (cycle.some((edge) => edge.length !== cycle[0]?.length)) continue;
    const trial = flowThrough(network, new Set([...flow.favoured, ...cycle.flat()]));
    const whole = cycle.flat().every((member) => trial.moving.has(member.piece));
    if (whole && !breaksAnother(network, flow, trial)) flow = trial;
  }
  return flow;
}

function isLive(claim: Claim): boolean {
  return !isDoomed(claim) && !claim.gate.contested;
}

function turns(cycle: Cycle, flow: Flow): boolean {
  return cycle.every((edge) => edge.some((claim) => flow.moving.has(claim.piece)));
}

function breaksAnother(network: Network, before: Flow, after: Flow): boolean {
  return [...network.claims.values()].some((claim) => {
    if (!before.moving.has(claim.piece) || after.moving.has(claim.piece)) return false;
    const cycle = cycleThrough(network, claim);
    return cycle !== undefined && turns(cycle, before);
  });
}

function exits(network: Network, gate: Gate): Claim[] {
  return gate.residents.flatMap((resident) => network.claims.get(resident) ?? []).filter(isLive);
}

/** The shortest cycle that a claim lies on. A swap is not one. */
function cycleThrough(network: Network, claim: Claim): Cycle | undefined {
  const home = network.gates.get(keyOf(claim.piece.at));
  if (!home) return undefined;
  const edge = (from: Gate, to: Gate): Claim[] =>
    exits(network, from).filter((exit) => exit.gate === to);
  const paths = new Map<Gate, Cycle>([[claim.gate, [edge(home, claim.gate)]]]);
  for (const [gate, path] of paths) {
    for (const { gate: next } of exits(network, gate)) {
      const longer = [...path, edge(gate, next)];
      if (next === home && longer.length > 2) return longer;
      if (next !== home && !paths.has(next)) paths.set(next, longer);
    }
  }
  return undefined;
}
