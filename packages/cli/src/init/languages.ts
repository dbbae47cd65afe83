import { isAbsolute, sep } from 'node:path';

/** A language that `init` writes adapters in. Its templates are in the folder of its name. */
export interface Language {
  name: 'python' | 'typescript' | 'go' | 'rust' | 'java';
  alias?: string;
  /** The file in which the author calls the engine. */
  engine: string;
  /** The other files that come from templates. */
  others: string[];
  /** The file of the generated types, or their folder. */
  types: string;
  /** For quicktype's renderer. */
  typeOptions: Record<string, string | boolean>;
  /** A string literal. */
  literal(text: string): string;
  /** @param at - gives the path of one of the adapter's files */
  commands(at: (file: string) => string): { build?: string[]; start: string[] };
}

const EXE = process.platform === 'win32' ? '.exe' : '';
const JAVA_SOURCES = 'src/main/java/adapter';

/** A bare name would be looked for on the PATH. */
const program = (path: string): string =>
  `${isAbsolute(path) || path.includes(sep) ? '' : `.${sep}`}${path}${EXE}`;

/** Rust lacks JSON's `\b`, `\f` and `\uXXXX`. */
function rustLiteral(text: string): string {
  const escaped = text
    .replace(/["\\]/g, '\\$&')
    .replace(/[\p{Cc}\p{Cf}]/gu, (one) => `\\u{${one.codePointAt(0)?.toString(16)}}`);
  return `"${escaped}"`;
}

export const LANGUAGES: readonly Language[] = [
  {
    name: 'python',
    alias: 'py',
    engine: 'engine.py',
    others: [],
    types: 'messages.py',
    typeOptions: { 'python-version': '3.9' },
    literal: JSON.stringify,
    commands: (at) => ({ start: ['python3', at('engine.py')] }),
  },
  {
    name: 'typescript',
    alias: 'ts',
    engine: 'engine.ts',
    others: [],
    types: 'messages.ts',
    typeOptions: { 'just-types': true, 'acronym-style': 'original' },
    literal: JSON.stringify,
    commands: (at) => ({ start: ['npx', '--yes', 'tsx', at('engine.ts')] }),
  },
  {
    name: 'go',
    alias: 'golang',
    engine: 'engine.go',
    others: ['adapter.go', 'go.mod'],
    types: 'messages.go',
    typeOptions: { 'enum-type-name-suffix': true },
    literal: JSON.stringify,
    commands: (at) => ({
      build: ['go', 'build', '-C', at('.'), '-o', `engine${EXE}`],
      start: [program(at('engine'))],
    }),
  },
  {
    name: 'rust',
    alias: 'rs',
    engine: 'src/engine.rs',
    others: ['src/main.rs', 'Cargo.toml'],
    types: 'src/messages.rs',
    typeOptions: {
      'integer-type': 'force-i64',
      'derive-partial-eq': true,
      'skip-serializing-none': true,
    },
    literal: rustLiteral,
    commands: (at) => ({
      build: ['cargo', 'build', '--manifest-path', at('Cargo.toml'), '--target-dir', at('target')],
      start: [program(at('target/debug/engine'))],
    }),
  },
  {
    name: 'java',
    engine: `${JAVA_SOURCES}/Engine.java`,
    others: [`${JAVA_SOURCES}/Adapter.java`, 'pom.xml'],
    types: `${JAVA_SOURCES}/messages`,
    typeOptions: { package: 'adapter.messages', 'acronym-style': 'camel' },
    literal: JSON.stringify,
    commands: (at) => ({
      build: ['mvn', '--quiet', '--file', at('pom.xml'), 'package'],
      start: ['java', '-jar', at('target/engine.jar')],
    }),
  },
];
