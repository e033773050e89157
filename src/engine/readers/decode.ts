import { isAscii, isUtf8 } from 'node:buffer';
import chardet from 'chardet';
import iconv from 'iconv-lite';

export const SAMPLE_BYTES = 64 * 1024;

/** Notes are in English, so what is not Unicode is Windows-1252, however much it resembles another alphabet. */
function encodingOf(bytes: Uint8Array): string {
  if (isUtf8(bytes)) return 'UTF-8';
  const guesses = chardet.analyse(bytes.subarray(0, 4 * SAMPLE_BYTES));
  return (
    guesses.find(({ name, confidence }) => /^UTF-(?:8|16)/.test(name) && confidence > 25)?.name ??
    'windows-1252'
  );
}

/** ASCII says nothing about the encoding, so that is settled by the first chunk that holds more. */
export function createDecoder(): (chunk: Uint8Array) => string {
  let decoder: ReturnType<typeof iconv.getDecoder> | undefined;
  return (chunk) => {
    if (!decoder && isAscii(chunk)) return iconv.decode(chunk, 'ascii');
    decoder ??= iconv.getDecoder(encodingOf(chunk));
    return decoder.write(Buffer.from(chunk));
  };
}

/** Without a byte-order mark, and with line ends as they were. */
export function decodeText(bytes: Uint8Array): string {
  const decodeChunk = createDecoder();
  let text = '';
  for (let start = 0; start < bytes.length; start += SAMPLE_BYTES) {
    text += decodeChunk(bytes.subarray(start, start + SAMPLE_BYTES));
  }
  return text;
}
