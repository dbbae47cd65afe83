/** The milliseconds of start-up. Node's own modules load more slowly once a flag has changed. */
const START_UP = 400;

/**
 * Has V8 inline less. A run is over within seconds and has thousands of warm functions. Compiling
 * those in full takes an eighth of its processor time, and does not make it quicker.
 */
export function compileLightly(): void {
  const setFlag = (): void =>
    process
      .getBuiltinModule('node:v8')
      .setFlagsFromString('--max-inlined-bytecode-size-cumulative=150');
  setTimeout(setFlag, START_UP).unref();
}
