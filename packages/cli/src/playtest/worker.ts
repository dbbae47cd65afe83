// The module of each worker thread of "playtest".
import { batchPlayer, type Helpers } from '@rulewright/runner';
import { Tinypool } from 'tinypool';
import { loadSuite } from '../rulesets/load.js';
import { optionsOf, type PlaytestRequest } from './request.js';

const request = Tinypool.workerData as PlaytestRequest;
Error.stackTraceLimit = 100;
const old = await loadSuite(request.old);
const fresh = request.new === undefined ? undefined : await loadSuite(request.new);

export const prepare = (): void => undefined;
export const play: Helpers['play'] = batchPlayer(old, fresh, await optionsOf(request));
