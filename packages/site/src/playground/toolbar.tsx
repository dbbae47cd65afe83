import { groupBy } from '@rulewright/spec';
import { defineComponent, ref, type VNode } from 'vue';
import type { Menu } from '../judges/index.js';
import { button, menu as choice, type Option } from './controls.js';
import type { Work } from './drafts.js';
import type { Session } from './session.js';

/** The faulty engines that are offered for the scene in hand. */
const MOST_RELATED = 20;
const TOPIC = 'topic:';

/** The menus and the buttons over the two panes. */
export const Toolbar = defineComponent(
  (props: { session: Session }) => {
    /** The topic whose faulty engines are on show. */
    const topic = ref('');

    const engineMenus = (session: Session): (VNode | false)[] => {
      const { faults } = session.menu as Menu;
      const { fault = '' } = (session.work as Work).draft.settings;
      const decisive = session.shown?.outcome?.decisive.map(({ id }) => id) ?? [];
      const related = [
        ...faults.filter(({ id }) => id === fault),
        ...faults.filter(({ id, rule }) => id !== fault && decisive.includes(rule)),
      ];
      const topics = groupBy(faults, ({ group }) => group);
      const options: Option[] = [
        ['', 'A right one'],
        ...related
          .slice(0, MOST_RELATED)
          .map(({ id, title }): Option => [id, title, 'Wrong about this scene']),
        ...[...topics].map(([name, { length }]): Option => [
          TOPIC + name,
          `${name} (${length})…`,
          'Other bugs',
        ]),
      ];
      const pick = (id: string): unknown => {
        topic.value = id.startsWith(TOPIC) ? id.slice(TOPIC.length) : '';
        return topic.value || session.set({ fault: id || undefined, against: undefined });
      };
      const bugs = topics.get(topic.value) ?? [];
      const show = (id: string): unknown =>
        bugs.filter((one) => one.id === id).map((one) => session.choose(one));
      return [
        choice('Engine', bugs.length > 0 ? TOPIC + topic.value : fault, options, pick),
        bugs.length > 0 &&
          choice(
            'Bug',
            fault,
            bugs.map(({ id, title }) => [id, title]),
            show,
            'Pick one, to see its scene',
          ),
      ];
    };

    return () => {
      const { session } = props;
      const { editions, opened, chosen, link } = session;
      const { examples, faults, game } = session.menu as Menu;
      const { draft, past, future } = session.work as Work;
      const { ruleset, against, fault, roll = 0 } = draft.settings;
      const choices = [...opened, ...examples];
      const akin = editions.filter((one) => one.game === game && one.id !== ruleset);
      const mistake = faults.find(({ id }) => id === fault)?.title;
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
      const compare = (id: string): unknown =>
        session.set({ against: id ? { ruleset: id } : undefined, fault: undefined });
      return (
        <div>
          <div class="row toolbar">
            {choice(
              'Edition',
              ruleset,
              editions.map(({ id }) => [id, id]),
              (id) => session.switchTo(id),
            )}
            {choice(
              'Example',
              chosen,
              choices.map(({ id, title, group }) => [id, title, group]),
              choose,
              'Your own case',
            )}
            {engineMenus(session)}
            {(akin.length > 0 || against) &&
              choice(
                'Compare with',
                against?.ruleset ?? '',
                [['', 'Nothing'], ...akin.map(({ id }): Option => [id, id])],
                compare,
              )}
          </div>
          <div class="row">
            <button type="button" disabled={past.length === 0} onClick={() => session.undo()}>
              Undo
            </button>
            <button type="button" disabled={future.length === 0} onClick={() => session.redo()}>
              Redo
            </button>
            <label class="button">
              Open a file
              <input type="file" accept=".json,application/json" onChange={open} />
            </label>
            {button('Share', share)}
            {session.shown?.outcome?.luck &&
              button('Roll again', () => session.set({ roll: roll + 1 }))}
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
    };
  },
  { props: ['session'] },
);
