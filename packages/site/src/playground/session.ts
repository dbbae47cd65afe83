import stringify from 'json-stringify-pretty-compact';
import { type Case, type Choice, LIMITS } from '../case.js';
import type { Menu } from '../judges/index.js';
import type { Resolved } from '../judges/resolve.js';
import { type Draft, keep, kept, MOST_UNDONE, type Work } from './drafts.js';
import { ask } from './judges.js';
import { packed, unpacked } from './link.js';
import { SCRIPTS } from './scene/scripts.js';

/** The milliseconds that loading the engines may take, and those without a key after which typed JSON is run. */
const [LOADING, PAUSE] = [180_000, 300];

const textOf = (value: unknown): string =>
  value === undefined ? '' : stringify(value, { maxLength: 56 });

/** The example that a game opens with. Its very first is apt to be one in which nothing happens. */
const openingOf = ({ game, examples }: Menu): Choice | undefined =>
  examples.find(({ id }) => id === SCRIPTS.get(game)?.opening) ?? examples[1] ?? examples[0];

const draftOf = ({ input, answer, ...settings }: Case): Draft => ({
  settings,
  inputText: textOf(input),
  answerText: textOf(answer),
});

/** @throws if a text is no JSON, or is too long. */
function caseOf({ settings, inputText, answerText }: Draft): Case {
  if (inputText.length + answerText.length > LIMITS.case)
    throw new Error('This case is larger than 1 MiB. Use "rulewright replay".');
  const read = (name: string, text: string): unknown => {
    try {
      return JSON.parse(text);
    } catch (cause) {
      throw new Error(`The ${name} is not JSON: ${(cause as Error).message}`, { cause });
    }
  };
  const answer = answerText.trim() ? read('answer', answerText) : undefined;
  return { ...settings, input: read('input', inputText), answer };
}

/** The state of the playground, and all that can be done to it. Each change is kept, and can be undone. */
export class Session {
  editions: { id: string; game: string }[] = [];
  menu: Menu | undefined;
  work: Work | undefined;
  /** The cases of the file that was opened. */
  opened: Choice[] = [];
  /** The id of the choice that is shown, until it is changed. */
  chosen = '';
  /** The last case that fitted its schema, with what came of it. */
  shown: (Resolved & { case: Case }) | undefined;
  /** What is wrong with the texts. */
  problem = '';
  /** What is wrong with a file or a link. */
  notice = '';
  link = '';
  /** Counts the cases that were loaded, so that a board knows when to centre itself. */
  loads = 0;
  private turn = 0;
  /** Is set while keys follow one another, which are then undone together. */
  private typing: ReturnType<typeof setTimeout> | undefined;
  private readonly page = location.pathname;

  /** Shows what the part of an address after its # names, or else what the tab last showed. */
  async follow(hash: string): Promise<void> {
    await this.noting('', async () => {
      const { all, first } = await ask((judges) => judges.editions(), LOADING);
      this.editions = all;
      const earlier = this.work ?? kept();
      const { ruleset, proposal } = earlier?.draft.settings ?? {};
      this.work = all.some(({ id }) => id === ruleset || id === proposal?.base)
        ? earlier
        : undefined;
      if (this.work && [this.work.hash, ''].includes(hash)) return this.show(true);
      const asked = new URLSearchParams(hash.slice(1));
      const shared = asked.get('case');
      if (shared) return this.open(await unpacked(shared), first);
      const edition = asked.get('edition') ?? first;
      const menu = await ask((judges) => judges.menu({ ruleset: edition }), LOADING);
      const [list, id] = asked.has('fault')
        ? [menu.faults, asked.get('fault')]
        : [menu.examples, asked.get('example')];
      const choice = id ? list.find((one) => one.id === id) : openingOf(menu);
      if (!choice) throw new Error(`${edition} has no ${id ?? 'example'}.`);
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
      await this.open(text, this.menu?.book ?? '');
    });
  }

  async choose({ id, case: one }: Choice): Promise<void> {
    // This throws before any work is replaced, if the site lacks the case's rules.
    await ask((judges) => judges.menu(one), LOADING);
    this.notice = '';
    await this.change(draftOf(one), true);
    this.chosen = id;
  }

  /** The scene stays, if the other edition can read it. Another game opens as it was left. */
  async switchTo(ruleset: string): Promise<void> {
    const { draft, byGame } = this.work as Work;
    const menu = await ask((judges) => judges.menu({ ruleset }), LOADING);
    const { game } = menu;
    const isAkin = game === this.menu?.game;
    const left = isAkin ? draft : byGame[game];
    const first = openingOf(menu);
    if (!left) return first && this.choose(first);
    const { fault, parameters } = left.settings;
    const settings =
      left.settings.ruleset === ruleset
        ? left.settings
        : ({ format: 1, ruleset, fault, parameters } as const);
    await this.change({ ...left, settings }, !isAkin);
  }

  /** Changes who answers, how chances fall, or what the outcome is compared with. */
  set(settings: Pick<Case, 'fault' | 'against' | 'roll'>): Promise<void> {
    const { draft } = this.work as Work;
    return this.change({
      ...draft,
      answerText: '',
      settings: { ...draft.settings, saved: undefined, ...settings },
    });
  }

  /** An answer to the old input says nothing of the new. */
  edit(input: unknown): Promise<void> {
    const { settings } = (this.work as Work).draft;
    return this.change({
      settings: { ...settings, saved: undefined },
      inputText: textOf(input),
      answerText: '',
    });
  }

  type(box: 'inputText' | 'answerText', text: string): void {
    const { draft } = this.work as Work;
    const isOutdated = box === 'inputText' && draft.settings.saved;
    const outdated = isOutdated && {
      answerText: '',
      settings: { ...draft.settings, saved: undefined },
    };
    this.put({ ...draft, ...outdated, [box]: text }, this.typing === undefined);
    this.typing = setTimeout(() => {
      this.typing = undefined;
      void this.show();
    }, PAUSE);
  }

  undo(): Promise<void> {
    const { draft, past, future } = this.work as Work;
    return this.travel({
      draft: past.at(-1) ?? draft,
      past: past.slice(0, -1),
      future: [...future, draft],
    });
  }

  redo(): Promise<void> {
    const { draft, past, future } = this.work as Work;
    return this.travel({
      draft: future.at(-1) ?? draft,
      past: [...past, draft],
      future: future.slice(0, -1),
    });
  }

  share(): Promise<void> {
    return this.noting('', async () => {
      await this.address(caseOf((this.work as Work).draft));
      this.link = location.href;
    });
  }

  private travel(steps: Pick<Work, 'draft' | 'past' | 'future'>): Promise<void> {
    const isOther = steps.draft.settings.ruleset !== this.work?.draft.settings.ruleset;
    this.save(steps);
    return this.show(isOther);
  }

  private change(draft: Draft, isNew = false): Promise<void> {
    this.put(draft, true);
    return this.show(isNew);
  }

  /** @param isStep - whether the draft before it is kept for an Undo */
  private put(draft: Draft, isStep: boolean): void {
    const { draft: old, past = [], byGame = {} } = this.work ?? {};
    const steps = old && isStep ? [...past, old].slice(-MOST_UNDONE) : past;
    const game = this.editions.find(
      ({ id }) => id === (old?.settings.proposal?.base ?? old?.settings.ruleset),
    )?.game;
    this.save({
      draft,
      past: steps,
      future: [],
      byGame: { ...byGame, ...(old && game && { [game]: old }) },
    });
  }

  private save(changed: Partial<Work>): void {
    if (changed.draft) {
      clearTimeout(this.typing);
      [this.typing, this.chosen, this.link] = [undefined, '', ''];
      this.turn++;
    }
    this.work = { ...this.work, ...changed, format: 1, hash: location.hash } as Work;
    keep(this.work);
  }

  /** Runs the draft. An answer that a later change has overtaken is dropped. */
  private async show(isNew = false): Promise<void> {
    const turn = ++this.turn;
    const { draft } = this.work as Work;
    const menu = await ask((judges) => judges.menu(draft.settings), LOADING);
    const fault = menu.faults.find(({ id }) => id === draft.settings.fault)?.id;
    let shown = menu.game === this.menu?.game && !isNew ? this.shown : undefined;
    let problem = '';
    try {
      const one = { ...caseOf(draft), fault };
      shown = { ...(await ask((judges) => judges.resolve(one))), case: one };
      if (turn === this.turn) await this.address(one);
    } catch (error) {
      problem = (error as Error).message;
    }
    if (turn !== this.turn) return;
    Object.assign(this, { menu, shown, problem });
    if (isNew || this.loads === 0) this.loads++;
  }

  /** Puts a case into the address, so that a reload, a bookmark and Back all lead to it. */
  private async address(one: Case): Promise<void> {
    const hash = `#case=${await packed(one)}`;
    if (location.pathname !== this.page) return;
    history.replaceState(history.state, '', hash);
    this.save({});
  }

  private async open(text: string, edition: string): Promise<void> {
    const choices = await ask((judges) => judges.casesIn(text, edition));
    if (choices[0]) await this.choose(choices[0]);
    this.opened = choices;
  }

  private async noting(prefix: string, work: () => Promise<void>): Promise<void> {
    this.notice = '';
    await work().catch((error: Error) => (this.notice = prefix + error.message));
  }
}
