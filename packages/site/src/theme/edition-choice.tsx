import { useData, useRouter, withBase } from 'vitepress';
import { defineComponent, type VNode } from 'vue';
import type { ThemeSettings } from '../plan.js';

/** On a page of a rulebook: a menu that leads to the same place in another edition of its game. */
export const EditionChoice = defineComponent(() => {
  const { page, theme } = useData<ThemeSettings>();
  const router = useRouter();
  return (): VNode | undefined => {
    const [folder, edition = '', name = ''] = page.value.relativePath
      .replace(/\.md$/, '')
      .split('/');
    const ids = Object.values(theme.value.editions).find((some) => some.includes(edition)) ?? [];
    if (folder !== 'rules' || ids.length < 2) return undefined;
    const go = ({ target }: Event): void => {
      const chosen = (target as HTMLSelectElement).value;
      const kept = theme.value.pages[chosen]?.includes(name);
      const place = (kept ? `${name}.html` : '') + (name === 'changes' ? '' : location.hash);
      void router.go(withBase(`/rules/${chosen}/${place}`));
    };
    return (
      <label class="edition-choice">
        Edition
        <select onChange={go}>
          {ids.toReversed().map((id) => (
            <option key={id} value={id} selected={id === edition}>
              {id}
            </option>
          ))}
        </select>
      </label>
    );
  };
});
