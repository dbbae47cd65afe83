#!/usr/bin/env node
import { VERSION } from '@rulewright/runner/version';

// Scripts ask this to see whether the command is there. Loading the parser would double its time.
if (process.argv.slice(2).join(' ') === '--version') process.stdout.write(`${VERSION}\n`);
else await import('./run.js');
