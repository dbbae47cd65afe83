import { spawnSync } from 'node:child_process';
import { dirname } from 'node:path';

const printed = (program, ...args) => {
  const { status, stdout } = spawnSync(program, args, { encoding: 'utf8' });
  return status === 0 ? stdout : undefined;
};

const PROGRAMS = {
  python: ['python3'],
  typescript: [],
  go: ['go'],
  rust: ['cargo'],
  java: ['javac', 'mvn'],
};

/** The programs that a language's skeleton needs, and that are not on the PATH. */
export const missingFor = (language) =>
  PROGRAMS[language].filter((program) => !printed('which', program));

/** Options for a build that uses no network. */
export function offlineOptions(language) {
  if (language === 'rust') return ['--offline', ...debianCrates()];
  return language === 'java' ? ['--offline'] : [];
}

/** Options that make Cargo take serde from Debian's packages, if they are installed. */
function debianCrates() {
  const files = printed('dpkg', '--listfiles', 'librust-serde-json-dev') ?? '';
  const [manifest] = /^.*\/Cargo\.toml$/m.exec(files) ?? [];
  if (!manifest) return [];
  return [
    'source.crates-io.replace-with="debian"',
    `source.debian.directory=${JSON.stringify(dirname(dirname(manifest)))}`,
  ].flatMap((setting) => ['--config', setting]);
}

/** These spare the compilers work that a program which runs once does not repay. */
export const QUICK_BUILDS = {
  GOFLAGS: "'-gcflags=all=-N -l -dwarf=false' -ldflags=-w",
  GOGC: '800',
  CARGO_PROFILE_DEV_DEBUG: 'false',
  CARGO_INCREMENTAL: '0',
  MAVEN_OPTS: '-XX:TieredStopAtLevel=1 -XX:+UseSerialGC',
};
