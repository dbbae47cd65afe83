// The playground's page. It is a script of its own, beside that of its worker.
import type { ArenaParameters, Input } from '@rulewright/spec-arena-hero';
import { createApp, shallowReactive, type VNode } from 'vue';
import { BoardEditor } from './arena/board-editor.js';
import { JsonEditor } from './json-editor.js';
import { outcomeView } from './outcome.js';
import { SceneEditor } from './scene/scene-editor.js';
import { Session } from './session.js';
import { Toolbar } from './toolbar.js';

const alert = (text: string | undefined): VNode | false =>
  Boolean(text) && (
    <p class="trouble" role="alert">
      {text}
    </p>
  );

function editor(session: Session): VNode | undefined {
  const { shown, menu, loads } = session;
  if (!shown || !menu) return undefined;
  const { grid, parameters, case: one } = shown;
  const edit = (input: unknown): void => void session.edit(input);
  return menu.game === 'arena-hero' && grid ? (
    <BoardEditor
      key={loads}
      input={one.input as Input}
      grid={grid}
      parameters={parameters as ArenaParameters}
      edit={edit}
    />
  ) : (
    <SceneEditor
      key={loads}
      game={menu.game}
      input={one.input}
      schema={menu.schemas.input}
      grid={grid}
      edit={edit}
    />
  );
}

function page(session: Session): VNode {
  const { shown, problem, notice, menu, work, loads } = session;
  const objection = shown?.objection && `The rules say nothing of this case. ${shown.objection}`;
  if (loads === 0 || !menu || !work)
    return (
      <div>
        <h1>Playground</h1>
        {alert(notice) || <p>Loading the engines…</p>}
      </div>
    );
  const { inputText, answerText } = work.draft;
  return (
    <div>
      <h1>Playground</h1>
      <Toolbar session={session} />
      {alert(notice)}
      <div class="panes">
        <section aria-label="The case">
          <div class={{ stale: problem }} inert={Boolean(problem)}>
            {editor(session)}
          </div>
          <details open={!shown}>
            <summary>The input, as JSON</summary>
            <JsonEditor
              key={menu.book}
              label="Input"
              text={inputText}
              schema={menu.schemas.input}
              type={(text) => session.type('inputText', text)}
            />
          </details>
          <details open={answerText !== ''}>
            <summary>Judge your own engine's answer</summary>
            <JsonEditor
              key={menu.book}
              label="Answer"
              text={answerText}
              schema={menu.schemas.output}
              type={(text) => session.type('answerText', text)}
            />
          </details>
        </section>
        <section aria-label="The outcome" class="outcome">
          {alert(problem || objection)}
          {!problem && shown?.slips.map(alert)}
          <div class={{ stale: problem }}>
            {shown?.outcome && outcomeView(shown.outcome, shown.case, menu.book)}
          </div>
        </section>
      </div>
    </div>
  );
}

/** Shows the playground in an element, and gives the function that takes it away. */
export function mount(element: HTMLElement): () => void {
  const session = shallowReactive(new Session()) as Session;
  const app = createApp(() => page(session));
  const { pathname } = location;
  const follow = (): unknown => location.pathname === pathname && session.follow(location.hash);
  app.mount(element);
  follow();
  addEventListener('hashchange', follow);
  return () => {
    removeEventListener('hashchange', follow);
    app.unmount();
  };
}
