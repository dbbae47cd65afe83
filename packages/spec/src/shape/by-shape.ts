import type { Edition, Schemas } from '../edition.js';
import { answerSchemaOf } from './answer-schema.js';
import { factsByShape } from './compare.js';
import { featuresIn, withOnly } from './features.js';

/** All of an edition that can follow from the schemas of its input and its output. */
export function byShape(
  schemas: Omit<Schemas, 'answer'>,
): Pick<Edition, 'comparedByShape' | 'facts' | 'uses' | 'relevant' | 'schemas'> {
  const { input, output } = schemas;
  return {
    comparedByShape: true,
    facts: (value) => factsByShape(output, value),
    uses: (value) => featuresIn(input, value),
    relevant: (answer, { features }) => withOnly(features, output, answer),
    schemas: { ...schemas, answer: answerSchemaOf(output) },
  };
}
