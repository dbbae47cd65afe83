import { type Case, LIMITS } from '../case.js';

/** A case as text for the part of an address after its #, which never reaches a server. */
export async function packed(value: Case): Promise<string> {
  const stream = new Blob([JSON.stringify(value)])
    .stream()
    .pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/**
 * The JSON text in a link.
 * @throws if the link was cut short, or holds more than a case may.
 */
export async function unpacked(text: string): Promise<string> {
  let size = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller): void {
      size += chunk.length;
      if (size > LIMITS.case) throw new RangeError();
      controller.enqueue(chunk);
    },
  });
  try {
    const bytes = Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (char) =>
      char.charCodeAt(0),
    );
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'));
    return await new Response(stream.pipeThrough(bounded)).text();
  } catch (cause) {
    const message =
      size > LIMITS.case
        ? 'This link holds more than 1 MiB.'
        : 'This link is damaged. Perhaps only a part of it was copied.';
    throw new Error(message, { cause });
  }
}
