import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { THOROUGH } from './depth.js';
import { ROOT, run, scratch } from './run.js';

const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const SLOW = ['docs/guide.md', 'docs/designing.md'];
const read = (page) => readFileSync(join(ROOT, page), 'utf8');
const blocks = (page, language) =>
  [...read(page).matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, 'gms'))].map(
    ([, text]) => text,
  );
/** The files that a page tells its reader to save. */
const filesOf = (page) =>
  [...read(page).matchAll(/^```\w+ file=(\S+)\n(.*?)^```/gms)].map(([, ...file]) => file);
const { devDependencies } = JSON.parse(read('package.json'));

async function succeed(command, cwd) {
  const result = await run(command, { cwd });
  expect(result.code, `${command.join(' ')}\n${result.stdout}${result.stderr}`).toBe(0);
  return result;
}

/** A new project with Rulewright installed in it. */
async function projectWith(...packages) {
  const cwd = scratch();
  writeFileSync(join(cwd, 'package.json'), '{"private": true, "type": "module"}');
  await succeed(
    ['npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...packages],
    cwd,
  );
  return cwd;
}

const certifiesPython = (cwd) =>
  succeed(
    'npx rulewright certify arena-hero@0.1 --cases 1000 -- python3 node_modules/rulewright/examples/python/engine.py'.split(
      ' ',
    ),
    cwd,
  );

test.each(PAGES)('the links of %s lead somewhere', (page) => {
  const dead = [...read(page).matchAll(/\]\(([^)#]*)#?([^)]*)\)/g)].filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page;
    const slug = (heading) =>
      heading
        .toLowerCase()
        .replace(/[^\w ]/g, '')
        .trim()
        .replaceAll(' ', '-');
    return (
      !existsSync(join(ROOT, target)) ||
      (anchor &&
        !read(target)
          .match(/^#+ .*/gm)
          .map(slug)
          .includes(anchor))
    );
  });
  expect(dead.map(([link]) => link)).toEqual([]);
});

test("the tutorial's files are those of its example", () => {
  const names = readdirSync(join(ROOT, 'examples/auction')).filter((name) => name.includes('.'));
  expect(Object.fromEntries(filesOf('docs/own-ruleset.md'))).toEqual(
    Object.fromEntries(names.map((name) => [name, read(`examples/auction/${name}`)])),
  );
});

describe('installed from a packed file', () => {
  let cwd;
  beforeAll(async () => {
    // Packing builds, which must not happen to the dist/ that other tests are running.
    const copy = scratch();
    const manifest = { ...JSON.parse(read('package.json')), workspaces: [], scripts: {} };
    for (const name of ['dist', 'docs', 'examples', 'specs', 'conformance'])
      cpSync(join(ROOT, name), join(copy, name), {
        recursive: true,
        filter: (path) => !/\.vitepress|docs.(public|rules)/.test(path),
      });
    writeFileSync(join(copy, 'package.json'), JSON.stringify(manifest));
    const { stdout } = await succeed(['npm', 'pack'], copy);
    const tools = ['typescript', 'tsx', 'vitest', '@types/node'].map(
      (name) => `${name}@${devDependencies[name]}`,
    );
    cwd = await projectWith(join(copy, stdout.trim()), ...tools);
  });

  test('it certifies the Python example', async () => {
    expect((await certifiesPython(cwd)).report.verdict).toBe('conformant');
  });

  test.each(
    PAGES.filter((page) => blocks(page, 'sh').length > 0 && (THOROUGH || !SLOW.includes(page))),
  )('the commands of %s do what it says', async (page) => {
    rmSync(join(cwd, 'engine.py'), { force: true });
    for (const [name, text] of filesOf(page)) writeFileSync(join(cwd, name), text);
    let printed = '';
    const lines = blocks(page, 'sh').flatMap((text) => text.split('\n'));
    for (const line of lines.filter((one) => one.startsWith('npx '))) {
      const { code, stdout, stderr } = await run(['sh', '-c', line], { cwd });
      expect(code, `${line}\n${stdout}${stderr}`).toBe(
        Number(/exits with (\d)/.exec(line)?.[1] ?? 0),
      );
      if (/ demo\s*(#|$)/.test(line)) expect(stdout).toContain(blocks(page, 'text')[0]);
      printed += stdout;
    }
    for (const text of filesOf(page).length > 0 ? blocks(page, 'text') : [])
      expect(printed).toContain(text);
  });

  test("the examples and the library's snippets pass a strict type check, and in a thorough run the snippets work", async () => {
    const files = blocks('docs/library.md', 'ts').map((text, index) => {
      const name = `snippet-${index}${text.includes('vitest') ? '.test' : ''}.ts`;
      writeFileSync(join(cwd, name), text);
      return name;
    });
    await succeed(['npx', 'rulewright', 'init', 'typescript'], cwd);
    for (const name of ['party', 'scifi']) {
      await succeed(`npx rulewright init ts --edition ${name}@1 --out ${name}`.split(' '), cwd);
    }
    await succeed('npx rulewright propose scifi@1 --out starter.ts'.split(' '), cwd);
    cpSync(join(ROOT, 'examples'), join(cwd, 'examples'), { recursive: true });
    const examples = readdirSync(join(cwd, 'examples'), { recursive: true }).filter((name) =>
      name.endsWith('.ts'),
    );
    for (const [name, text] of filesOf('docs/designing.md')) writeFileSync(join(cwd, name), text);
    await succeed(
      [
        'npx',
        'tsc',
        '--strict',
        '--noEmit',
        '--module',
        'nodenext',
        '--target',
        'es2023',
        ...files,
        ...examples.map((name) => `examples/${name}`),
        'starter.ts',
        'hp-first.ts',
        'engine.ts',
        'party/engine.ts',
        'scifi/engine.ts',
      ],
      cwd,
    );
    if (!THOROUGH) return;
    const outputs = [];
    for (const name of files)
      outputs.push(
        (
          await succeed(
            ['npx', ...(name.includes('.test') ? ['vitest', 'run', '--no-color'] : ['tsx']), name],
            cwd,
          )
        ).text,
      );
    expect(outputs).toEqual([
      expect.stringContaining('CONFORMANT Certified for combat, events'),
      expect.stringMatching(/Tests \d+ passed \| \d+ skipped/),
      expect.stringContaining('Round 2'),
      expect.stringContaining('Reserve 40'),
      expect.stringMatching(/1 to 5 steps.* conformant/),
    ]);
  });

  test('in Vitest, a broken clause fails its own test and no other', async () => {
    const [, snippet] = blocks('docs/library.md', 'ts');
    const broken = snippet
      .replace('(parameters01)', '({ ...parameters01, shotRange: 4 })')
      .replace("['movement']", "['combat'], cases: 500");
    writeFileSync(join(cwd, 'broken.test.ts'), broken);
    const { code, text } = await run(['npx', 'vitest', 'run', '--no-color', 'broken'], { cwd });
    expect(code).toBe(1);
    expect(text).toContain('FAIL broken.test.ts > arena-hero@0.1 > combat.shot-range ');
    expect(text).toContain(' Tests 1 failed ');
  });
});

test.runIf(THOROUGH && existsSync(join(ROOT, '.git')))(
  'installed from its last commit, it builds itself and certifies the Python example',
  async () => {
    expect((await certifiesPython(await projectWith(`git+file://${ROOT}`))).report.verdict).toBe(
      'conformant',
    );
  },
  400_000,
);
