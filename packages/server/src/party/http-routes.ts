import type { FastifyInstance, FastifyRequest } from 'fastify';
import { bodyOf, type Gate } from '../transport/gate.js';
import type { Shape } from '../transport/shape.js';
import type { Change } from './combats.js';
import type { Settings } from './open-database.js';
import { broadcast, type Game } from './parts.js';
import type { EndTurn, Requests } from './requests.js';

interface OfCombat {
  Params: { id: string };
}

/** The source's four routes, and `/api/me`. */
export function addHttpRoutes(
  app: FastifyInstance,
  game: Game,
  gate: Gate,
  requests: Requests,
  { encounter }: Settings,
): void {
  const { parts, combats } = game;

  function answer(request: FastifyRequest, change: Change): object {
    broadcast(game, change, { via: 'http', playerId: gate.playerOf(request) });
    return { success: true, combat: change.combat };
  }

  function ownBody<T extends EndTurn>(request: FastifyRequest, shape: Shape<T>): T {
    const body = shape.read(bodyOf(request));
    parts.authorize({ via: 'http', playerId: gate.playerOf(request) }, body);
    return body;
  }

  app.post('/api/combat/start', (request) =>
    answer(
      request,
      parts.start(game, gate.playerOf(request), requests.start.read(bodyOf(request))),
    ),
  );
  app.post<OfCombat>('/api/combat/:id/action', async (request) =>
    answer(request, await parts.act(game, request.params.id, ownBody(request, requests.act))),
  );
  app.post<OfCombat>('/api/combat/:id/end-turn', (request) =>
    answer(request, parts.endTurn(game, request.params.id, ownBody(request, requests.endTurn))),
  );
  app.get<OfCombat>('/api/combat/:id/state', (request) => ({
    success: true,
    combat: parts.stateOf(game, request.params.id),
  }));

  app.get('/api/me', (request) => {
    const { repository } = combats;
    const playerId = gate.playerOf(request);
    const characters = repository.charactersOf(playerId);
    const quests = repository.questsOf(playerId);
    const roster = quests[0] ? { questId: quests[0].id } : { players: characters.slice(0, 1) };
    return {
      success: true,
      playerId,
      characters,
      inventory: characters.flatMap(({ id }) => repository.inventory(id)),
      abilities: characters.flatMap(({ id }) =>
        repository.abilities(id).map((ability) => ({ ...ability, characterId: id })),
      ),
      quests,
      encounter: { ...encounter, ...roster },
    };
  });
}
