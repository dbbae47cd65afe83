// The tests and CI preload this in every Node process. Those live for seconds, and Node 20 would spend
// a fifth or more of their processor time on optimizing code that is about to end. Later versions lack the flag.
if (process.versions.node.startsWith('20.'))
  require('node:v8').setFlagsFromString('--interrupt-budget=1000000');
