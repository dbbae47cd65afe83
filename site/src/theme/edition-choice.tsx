import { useData, useRouter, withBase } from 'vitepress';
import { defineComponent, type VNode } from 'vue';

/** The pages that every edition has. From another, a change of edition leads to the rules. */
const SHARED = ['parameters', 'open-points', 'schemas'];

/** On a page of a rulebook: a menu that leads to the same place in another edition of its game. */
export const EditionChoice = defineComponent(() => {
  const { page, theme } = useData<{ editions: Record<string, string[]> }>();
  const router = useRouter();
  return (): VNode | undefined => {
    const [folder, edition = '', name = ''] = page.value.relativePath
      .replace(/\.md$/, '')
      .split('/');
    const ids = Object.values(theme.value.editions).find((some) => some.includes(edition)) ?? [];
    if (folder !== 'rules' || ids.length < 2) return undefined;
    const go = ({ target }: Event): void => {
      const chosen = (target as HTMLSelectElement).value;
      const kept = SHARED.includes(name) || (name === 'changes' && chosen !== ids[0]);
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
