import { parse } from '@babel/parser';
import { type Node, traverseFast } from '@babel/types';

/** What a rulebook needs to know of a module. */
export interface Outline {
  /** The names of the modules that it imports. */
  imports: string[];
  /** For each object with a literal `id`: the line, from 0, on which its declaration begins. */
  declarations: Map<string, number>;
}

/** Reads a TypeScript or JavaScript module. */
export function outlineOf(text: string): Outline {
  const { program } = parse(text, {
    sourceType: 'unambiguous',
    plugins: ['typescript', 'decorators'],
    createImportExpressions: true,
    errorRecovery: true,
  });
  const outline: Outline = { imports: [], declarations: new Map() };
  for (const statement of program.body) {
    const declared: [id: string, node: Node][] = [];
    traverseFast(statement, (node) => {
      const [imported, id] = [importOf(node), idOf(node)];
      if (imported !== undefined) outline.imports.push(imported);
      if (id !== undefined) declared.push([id, node]);
    });
    for (const [id, node] of declared) {
      const { leadingComments, loc } = declared.length === 1 ? statement : node;
      outline.declarations.set(id, ((leadingComments?.at(-1)?.loc ?? loc)?.start.line ?? 1) - 1);
    }
  }
  return outline;
}

function literalOf(node: Node | null | undefined): string | undefined {
  if (node?.type === 'StringLiteral') return node.value;
  const plain = node?.type === 'TemplateLiteral' && node.expressions.length === 0;
  return plain ? node.quasis[0]?.value.raw : undefined;
}

const nameOf = (node: Node): string | undefined =>
  node.type === 'Identifier' ? node.name : literalOf(node);

function importOf(node: Node): string | undefined {
  if ('source' in node) return literalOf(node.source);
  const requires = node.type === 'CallExpression' && nameOf(node.callee) === 'require';
  return requires ? literalOf(node.arguments[0]) : undefined;
}

function idOf(node: Node): string | undefined {
  if (node.type !== 'ObjectExpression') return undefined;
  const id = node.properties.find(
    (one) => one.type === 'ObjectProperty' && nameOf(one.key) === 'id',
  );
  return id?.type === 'ObjectProperty' ? literalOf(id.value) : undefined;
}
