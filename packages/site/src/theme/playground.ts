import { useData, withBase } from 'vitepress';
import { defineComponent, h, onMounted, onUnmounted, ref } from 'vue';
import type { ThemeSettings } from '../plan.js';
import type { mount } from '../playground/main.js';

/** The place of the playground, whose own script is loaded only here. */
export const Playground = defineComponent(() => {
  const { theme } = useData<ThemeSettings>();
  const element = ref<HTMLElement>();
  let unmount: (() => void) | undefined;
  onMounted(async () => {
    const { href: url } = new URL(withBase(`/${theme.value.playground}/page.js`), location.href);
    const page = (await import(/* @vite-ignore */ url)) as { mount: typeof mount };
    if (element.value) unmount = page.mount(element.value);
  });
  onUnmounted(() => unmount?.());
  return () => h('div', { ref: element, class: 'playground' });
});
