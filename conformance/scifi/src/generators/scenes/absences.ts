import { commandsOf } from './inputs.js';
import type { Motif } from './stage.js';

/** The chance that the clients are away in a scene's waits, and that those who send nothing then miss its commands too. */
const CHANCE = { waits: 0.25, commands: 0.4 };

/** The same motif, with clients that at times lose their connections. No rule but that on frames goes by those. */
export function withAbsences(motif: Motif): Motif {
  const absent: Motif = (stage) => {
    motif(stage);
    const { dice, steps, world } = stage;
    if (!stage.has('movement') || !dice.chance(CHANCE.waits)) return;
    const missesCommands = dice.chance(CHANCE.commands);
    for (const step of steps) {
      const commands = commandsOf(step);
      // An engine may keep a signal for a client until it is back.
      const signals = commands.some(({ actions }) => actions.some(({ type }) => type === 'signal'));
      if (step.op === 'tick' && (!missesCommands || commands.length === 0 || signals)) continue;
      const away = world.units.filter(({ id }) => !commands.some((one) => one.playerId === id));
      if (away.length > 0) step.disconnected ??= away.map(({ id }) => id);
    }
  };
  return Object.defineProperty(absent, 'name', { value: motif.name });
}
