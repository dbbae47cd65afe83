import description from '../schemas/description.schema.json' with { type: 'json' };

/** The JSON Schema of a {@link Description}. */
export const descriptionSchema: object = description;
