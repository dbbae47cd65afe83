// The module of each worker thread of "certify".
import { type Tasks, type Terms, workerTasks } from '@rulewright/runner';
import type { Suite } from '@rulewright/spec';
import { Tinypool } from 'tinypool';
import { bundledSuite } from './games/on-demand.js';

const terms = Tinypool.workerData as Terms;
const tasks = workerTasks((await bundledSuite(terms.edition)) as Suite, terms);

export const prepare: Tasks['prepare'] = tasks.prepare;
export const play: Tasks['play'] = tasks.play;
export const notices: Tasks['notices'] = tasks.notices;
