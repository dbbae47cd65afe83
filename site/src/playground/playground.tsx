import type { ArenaParameters, Input } from '@rulewright/spec-arena-hero';
import { defineComponent, onMounted, onUnmounted, type VNode } from 'vue';
import { BoardEditor } from './arena/board-editor.js';
import { button, jsonBox, menu, type Option } from './controls.js';
import { outcomeView } from './outcome.js';
import { newSession, type Session } from './session.js';

/** The milliseconds without a key after which typed JSON is run. */
const PAUSE = 250;

export default defineComponent(() => {
  const session = newSession();
  const follow = (): void => void session.follow(location.hash);
  onMounted(() => {
    follow();
    addEventListener('hashchange', follow);
  });
  onUnmounted(() => removeEventListener('hashchange', follow));

  let timer: ReturnType<typeof setTimeout> | undefined;
  const typed = (box: 'inputText' | 'answerText') => (text: string) => {
    session[box] = text;
    clearTimeout(timer);
    timer = setTimeout(() => void session.refresh(), PAUSE);
  };

  return () => {
    const { shown, problem, notice, settings, answerText, loads } = session;
    const trouble = problem || shown?.objection;
    const who = answerText.trim()
      ? 'This answer'
      : settings.fault
        ? 'This faulty engine'
        : 'The reference engine';
    return (
      <div class="playground">
        <h1>Playground</h1>
        {loads > 0 ? toolbar(session) : !notice && <p>Loading the engines…</p>}
        {notice && (
          <p class="trouble" role="alert">
            {notice}
          </p>
        )}
        {loads > 0 && (
          <div class="panes">
            <section aria-label="The case">
              {shown?.grid && (
                <div class={{ stale: problem }} inert={Boolean(problem)}>
                  <BoardEditor
                    key={loads}
                    input={shown.input as Input}
                    grid={shown.grid}
                    parameters={shown.parameters as ArenaParameters}
                    edit={(input) => void session.edit(input)}
                    undo={session.past.length > 0 ? () => void session.undo() : undefined}
                  />
                </div>
              )}
              {trouble && (
                <p class="trouble" role="alert">
                  {problem || `The rules say nothing of this case. ${trouble}`}
                </p>
              )}
              <details open={!shown?.grid}>
                <summary>The input, as JSON</summary>
                {jsonBox('Input', session.inputText, typed('inputText'))}
              </details>
              <details open={answerText !== ''}>
                <summary>Judge your own engine's answer</summary>
                {jsonBox('Answer', answerText, typed('answerText'))}
              </details>
            </section>
            <section aria-label="The outcome" class={{ outcome: true, stale: problem }}>
              {shown?.outcome && outcomeView(shown.outcome, shown.book, who)}
            </section>
          </div>
        )}
      </div>
    );
  };
});

function toolbar(session: Session): VNode {
  const {
    editions,
    menu: { examples, faults },
    opened,
    chosen,
    settings,
    link,
  } = session;
  const choices = [...opened, ...examples];
  const engines = faults.map(({ id }): Option => [id, `Faulty: ${id}`]);
  const mistake = faults.find(({ id }) => id === settings.fault)?.title;
  const open = async ({ target }: Event): Promise<void> => {
    const picker = target as HTMLInputElement;
    if (picker.files?.[0]) await session.openFile(picker.files[0]);
    picker.value = '';
  };
  const share = async (): Promise<void> => {
    await session.share();
    // The link is on the page too, for where a browser does not allow this.
    await navigator.clipboard?.writeText(session.link).catch(() => undefined);
  };
  const choose = (id: string): unknown =>
    choices.filter((one) => one.id === id).map((one) => session.choose(one));
  return (
    <div>
      <div class="row toolbar">
        {menu(
          'Edition',
          settings.ruleset,
          editions.map((id) => [id, id]),
          (id) => session.switchTo(id),
        )}
        {menu(
          'Example',
          chosen,
          choices.map(({ id, title }) => [id, title]),
          choose,
          'Your own case',
        )}
        {menu('Engine', settings.fault ?? '', [['', 'The reference'], ...engines], (id) =>
          session.useFault(id),
        )}
        <label class="button">
          Open a file
          <input type="file" accept=".json,application/json" onChange={open} />
        </label>
        {button('Share', share)}
      </div>
      {mistake && <p class="dim">This engine is wrong on purpose. {mistake}</p>}
      {link && (
        <label class="field link">
          <span>A link to this case. It holds all of it, and nothing is sent anywhere.</span>
          <input
            readonly
            aria-label="Link"
            value={link}
            onFocus={({ target }) => (target as HTMLInputElement).select()}
          />
        </label>
      )}
    </div>
  );
}
