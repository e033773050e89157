import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import type { Tensor } from '@huggingface/transformers';
import { ChartproofError } from '../../contract/errors.ts';
import { batchByLength, type Encoding, truncate } from './batching.ts';

/** Far more than the token limits let through; it only spares the tokenizer an endless line. */
const LONGEST_TEXT = 4000;
/** Tokenising these blocks the thread about as long as a batch does. */
const TEXTS_PER_STEP = 500;

export interface RunnerOptions {
  architecture: 'AutoModel' | 'AutoModelForSequenceClassification';
  tokenLimit: number;
  /** A batch blocks the thread while it runs, and a very large one can kill an Electron process. */
  batchTokens: number;
  /** Takes one input's answer, of `length` tokens before padding, from its batch's outputs. */
  read(outputs: Record<string, Tensor>, row: number, length: number): Float32Array;
}

export type Runner = (
  inputs: readonly (readonly [text: string, pair?: string])[],
  betweenBatches?: () => unknown,
) => Promise<Float32Array[]>;

async function loadLibrary() {
  // ONNX Runtime reads this once, as it loads.
  process.env.ORT_DISABLE_TELEMETRY = '1';
  const library = await import('@huggingface/transformers');
  Object.assign(library.env, { allowRemoteModels: false, allowLocalModels: true, useFSCache: false });
  return library;
}

const sessionOptions = () => ({
  intraOpNumThreads: Number(process.env.CHARTPROOF_THREADS) || Math.min(availableParallelism(), 4),
  interOpNumThreads: 1,
  // Spinning threads of one model would starve the other, and drain a laptop's battery.
  extra: { session: { intra_op: { allow_spinning: '0' } } },
});

/** Loads a folder in the layout of transformers.js, with its weights in `onnx/model_quantized.onnx`. */
export async function loadRunner(folder: string, options: RunnerOptions): Promise<Runner> {
  const library = await loadLibrary();
  const path = resolve(folder);
  const [tokenizer, model] = await Promise.all([
    library.AutoTokenizer.from_pretrained(path),
    library[options.architecture].from_pretrained(path, { dtype: 'q8', session_options: sessionOptions() }),
  ]).catch((cause: unknown) => {
    throw new ChartproofError('model-damaged', undefined, { cause });
  });

  function encode(text: string, pair?: string): Encoding {
    const { input_ids: ids, token_type_ids: types } = tokenizer(text.slice(0, LONGEST_TEXT), {
      text_pair: pair?.slice(0, LONGEST_TEXT),
      return_tensor: false,
      return_token_type_ids: true,
    }) as { input_ids: number[]; token_type_ids?: number[] };
    return truncate({ ids, types: types ?? ids.map(() => 0) }, tokenizer.sep_token_id, options.tokenLimit);
  }

  function padded(rows: number[][], padding: number): Tensor {
    const width = Math.max(...rows.map((row) => row.length));
    const data = new BigInt64Array(rows.length * width).fill(BigInt(padding));
    rows.forEach((row, at) => data.set(row.map(BigInt), at * width));
    return new library.Tensor('int64', data, [rows.length, width]);
  }

  return async (inputs, betweenBatches) => {
    const encodings: Encoding[] = [];
    for (const [text, pair] of inputs)
      if (encodings.push(encode(text, pair)) % TEXTS_PER_STEP === 0) await betweenBatches?.();
    const answers = new Array<Float32Array>(inputs.length);
    for (const positions of batchByLength(encodings, options.batchTokens)) {
      await betweenBatches?.();
      const ids = positions.map((position) => encodings[position]!.ids);
      const types = positions.map((position) => encodings[position]!.types);
      const mask = ids.map((row) => row.map(() => 1));
      const outputs = (await model({
        input_ids: padded(ids, tokenizer.pad_token_id),
        token_type_ids: padded(types, 0),
        attention_mask: padded(mask, 0),
      })) as Record<string, Tensor>;
      positions.forEach(
        (position, row) => (answers[position] = options.read(outputs, row, ids[row]!.length)),
      );
    }
    return answers;
  };
}
