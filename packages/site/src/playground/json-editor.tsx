import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { linter } from '@codemirror/lint';
import { tags } from '@lezer/highlight';
import { isRecord, listOf, mapSchema, recordOf, valuesIn } from '@rulewright/spec';
import { basicSetup, EditorView } from 'codemirror';
import { jsonSchema } from 'codemirror-json-schema';
import { defineComponent, onMounted, onUnmounted, ref, watch } from 'vue';

interface Props {
  label: string;
  text: string;
  schema: object;
  type(text: string): void;
}

/** The page's own colours, which turn dark with it. */
const COLOURS = HighlightStyle.define([
  { tag: tags.propertyName, color: 'var(--accent)' },
  { tag: tags.string, color: 'var(--vp-c-green-1)' },
  { tag: [tags.number, tags.bool], color: 'var(--vp-c-yellow-1)' },
]);

/** An error in a whole object marks only its first line. */
const FIRST_LINES = linter(null, {
  markerFilter: (all, { doc }) =>
    all.map((one) => ({ ...one, to: Math.min(one.to, doc.lineAt(one.from).to) })),
});

/** A schema that also refuses the fields and the words that it does not know, which the rules would pass over. */
function strict(schema: object): object {
  return mapSchema(schema, (part) => {
    const forms = listOf(part.anyOf).map(recordOf);
    const known = forms.filter((form) => form.type !== 'string' || valuesIn(form).length > 0);
    if (forms.length === 2 && known.length === 1 && known[0]?.type !== 'null')
      return { ...known[0], description: part.description };
    const isClosed = isRecord(part.properties) && !isRecord(part.additionalProperties);
    return isClosed ? { ...part, additionalProperties: false } : part;
  });
}

/** An editor with completion and errors from a JSON Schema. */
export const JsonEditor = defineComponent(
  (props: Props) => {
    const parent = ref<HTMLElement>();
    let view: EditorView | undefined;
    onMounted(() => {
      const typed = EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged && state.doc.toString() !== props.text) props.type(state.doc.toString());
      });
      view = new EditorView({
        parent: parent.value,
        doc: props.text,
        extensions: [
          basicSetup,
          syntaxHighlighting(COLOURS),
          jsonSchema(strict(props.schema)),
          EditorView.contentAttributes.of({ 'aria-label': props.label }),
          EditorView.lineWrapping,
          FIRST_LINES,
          typed,
        ],
      });
    });
    watch(
      () => props.text,
      (insert) => {
        if (view && insert !== view.state.doc.toString())
          view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } });
      },
    );
    onUnmounted(() => view?.destroy());
    return () => <div class="json" ref={parent} />;
  },
  { props: ['label', 'text', 'schema', 'type'] },
);
