import type { Grid } from '@rulewright/spec';
import stringify from 'json-stringify-pretty-compact';
import { shallowReactive } from 'vue';
import { type Case, type Choice, LIMITS } from './case.js';
import { ask } from './judges.js';
import { packed, unpacked } from './link.js';
import type { Resolved } from './resolve.js';
import type { Menu } from './worker.js';

/** The example that the page opens with, and the milliseconds that loading the engines may take. */
const [FIRST, LOADING] = [{ edition: 'arena-hero@0.14', example: 1 }, 180_000];

const textOf = (value: unknown): string =>
  value === undefined ? '' : stringify(value, { maxLength: 56 });

/** The state of the playground, and all that can be done to it. The two texts are the truth. */
export class Session {
  editions: string[] = [];
  menu: Menu = { examples: [], faults: [] };
  /** The cases of the file that was opened. */
  opened: Choice[] = [];
  /** The id of the choice that is shown, until it is changed. */
  chosen = '';
  settings: Omit<Case, 'input' | 'answer'> = { format: 1, ruleset: FIRST.edition };
  inputText = '';
  answerText = '';
  /** The last input that fitted its schema, with what came of it. */
  shown: (Resolved & { input: unknown; grid?: Grid }) | undefined;
  /** What is wrong with the texts. */
  problem = '';
  /** What is wrong with a file or a link. */
  notice = '';
  link = '';
  /** The inputs before each change by a click. */
  past: string[] = [];
  /** Counts the cases that were loaded, so that a board knows when to centre itself. */
  loads = 0;
  private turn = 0;

  /** The bundled edition that is shown, or that lies under the proposal. */
  get edition(): string {
    return this.settings.proposal?.base ?? this.settings.ruleset;
  }

  /** Shows what the part of an address after its # names. */
  async follow(hash: string): Promise<void> {
    const asked = new URLSearchParams(hash.slice(1));
    await this.noting('', async () => {
      this.editions = await ask((judges) => judges.editions(), LOADING);
      const shared = asked.get('case');
      if (shared) return this.open(await unpacked(shared));
      const edition = asked.get('edition') ?? FIRST.edition;
      const { examples, faults } = await ask((judges) => judges.menu({ ruleset: edition }));
      const [list, id] = asked.has('fault')
        ? [faults, asked.get('fault')]
        : [examples, asked.get('example')];
      const choice = id ? list.find((one) => one.id === id) : list[FIRST.example];
      if (!choice) throw new Error(`${edition} has no ${id}.`);
      await this.choose(choice);
    });
    if (this.loads === 0 && hash) {
      const { notice } = this;
      await this.follow('');
      this.notice = notice;
    }
  }

  openFile(file: File): Promise<void> {
    return this.noting(`${file.name}: `, async () => {
      if (file.size > LIMITS.file) throw new Error('It is larger than 32 MiB.');
      const text = await file.text();
      if (text.includes('\0'))
        throw new Error('It is not UTF-8. Save it as UTF-8; PowerShell\'s ">" writes UTF-16.');
      await this.open(text);
    });
  }

  async choose({ id, case: { input, answer, ...settings } }: Choice): Promise<void> {
    await this.settle(settings);
    Object.assign(this, {
      inputText: textOf(input),
      answerText: textOf(answer),
      past: [],
      notice: '',
    });
    await this.refresh();
    this.chosen = id;
    this.loads++;
  }

  /** The input stays, if the other edition can read it. */
  async switchTo(ruleset: string): Promise<void> {
    const input = this.shown?.input;
    const fits = await ask((judges) => judges.fits(ruleset, input));
    const { fault, parameters } = this.settings;
    await this.settle({ format: 1, ruleset, ...(fits && { fault, parameters }) });
    const [first] = this.menu.examples.slice(FIRST.example);
    await (fits || !first ? this.refresh() : this.choose(first));
  }

  useFault(fault: string): Promise<void> {
    this.settings = { ...this.settings, fault: fault || undefined };
    this.answerText = '';
    return this.refresh();
  }

  /** An answer to the old input says nothing of the new. */
  edit(input: unknown): Promise<void> {
    this.past = [...this.past, this.inputText];
    [this.inputText, this.answerText] = [textOf(input), ''];
    return this.refresh();
  }

  undo(): Promise<void> {
    this.inputText = this.past.at(-1) ?? this.inputText;
    this.past = this.past.slice(0, -1);
    return this.refresh();
  }

  /** Runs the case again. An answer that a later change has overtaken is dropped. */
  async refresh(): Promise<void> {
    const turn = ++this.turn;
    [this.chosen, this.link] = ['', ''];
    try {
      const one = this.current();
      const resolved = await ask((judges) => judges.resolve(one));
      const grid = resolved.book.startsWith('arena-hero@')
        ? await ask((judges) => judges.grid(one))
        : undefined;
      if (turn === this.turn)
        [this.shown, this.problem] = [{ ...resolved, input: one.input, grid }, ''];
    } catch (error) {
      if (turn === this.turn) this.problem = (error as Error).message;
    }
  }

  share(): Promise<void> {
    return this.noting('', async () => {
      history.replaceState(history.state, '', `#case=${await packed(this.current())}`);
      this.link = location.href;
    });
  }

  private current(): Case {
    if (this.inputText.length + this.answerText.length > LIMITS.case)
      throw new Error('This case is larger than 1 MiB. Use "rulewright replay".');
    const read = (name: string, text: string): unknown => {
      try {
        return JSON.parse(text);
      } catch (cause) {
        throw new Error(`The ${name} is not JSON: ${(cause as Error).message}`, { cause });
      }
    };
    const answer = this.answerText.trim() ? read('answer', this.answerText) : undefined;
    return { ...this.settings, input: read('input', this.inputText), answer };
  }

  private async open(text: string): Promise<void> {
    const { edition } = this;
    const choices = await ask((judges) => judges.casesIn(text, edition));
    if (choices[0]) await this.choose(choices[0]);
    this.opened = choices;
  }

  private async settle(settings: Session['settings']): Promise<void> {
    this.menu = await ask((judges) => judges.menu(settings));
    const known = this.menu.faults.some(({ id }) => id === settings.fault);
    this.settings = { ...settings, fault: known ? settings.fault : undefined };
  }

  private async noting(prefix: string, work: () => Promise<void>): Promise<void> {
    this.notice = '';
    await work().catch((error: Error) => (this.notice = prefix + error.message));
  }
}

export const newSession = (): Session => shallowReactive(new Session());
