import type { Probe } from '@rulewright/probes';
import type { Arena } from '@rulewright/spec-arena-hero';
import type { Table } from './table.js';

export type ArenaProbe = Probe<Arena, Table>;
