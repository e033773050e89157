import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { LRUCache } from 'lru-cache';
import { ChartproofError } from '../../contract/errors.ts';
import type { NeuralModels, TextPair } from '../../core/pipeline/types.ts';
import { findResources } from '../resources.ts';
import { lazily } from '../scheduling.ts';
import { matchesOwnChecksums } from './checksums.ts';
import { EMBEDDER, findModels, unsoundFiles } from './embedder-files.ts';
import { loadRunner, type Runner } from './runner.ts';

export interface NeuralOptions {
  resourcesDirectory?: string;
  modelsDirectory?: string;
  /** Another cross-encoder than the shipped one. */
  crossEncoderDirectory?: string;
  /** False scores every pair afresh, as a benchmark must. */
  cachePairs?: boolean;
}

export interface Neural extends NeuralModels {
  embed(texts: readonly string[], betweenBatches?: () => unknown): Promise<Float32Array[]>;
  /** Drops the cached pairs, which hold patient text. */
  forget(): void;
}

async function loadEmbedder(modelsDirectory: string): Promise<Runner> {
  const folder = join(modelsDirectory, EMBEDDER.folder);
  if (!existsSync(folder)) throw new ChartproofError('models-missing');
  if ((await unsoundFiles(modelsDirectory)).length > 0) throw new ChartproofError('model-damaged');
  return loadRunner(folder, {
    architecture: 'AutoModel',
    tokenLimit: 128,
    batchTokens: 1024,
    read({ last_hidden_state: states }, row, length) {
      const [, width, size] = states!.dims as [number, number, number];
      const data = states!.data as Float32Array;
      const sum = new Float32Array(size);
      for (let token = 0; token < length; token++) {
        const offset = (row * width + token) * size;
        for (let at = 0; at < size; at++) sum[at]! += data[offset + at]!;
      }
      const norm = Math.sqrt(sum.reduce((total, value) => total + value * value, 0));
      return sum.map((value) => value / norm);
    },
  });
}

async function loadCrossEncoder(folder: string): Promise<Runner> {
  if (!(await matchesOwnChecksums(folder))) {
    throw new ChartproofError(
      'model-damaged',
      `The model in ${folder} is missing or damaged. Install Chartproof again.`,
    );
  }
  return loadRunner(folder, {
    architecture: 'AutoModelForSequenceClassification',
    tokenLimit: 192,
    // A search's few dozen pairs differ much in length, so larger batches are mostly more padding.
    batchTokens: 320,
    read({ logits }, row) {
      const size = logits!.dims[1]!;
      return (logits!.data as Float32Array).slice(row * size, (row + 1) * size);
    },
  });
}

/** Each model loads on first use. */
export function createNeuralModels(options: NeuralOptions = {}): Neural {
  const resources = options.resourcesDirectory ?? findResources();
  const embedder = lazily(() => loadEmbedder(options.modelsDirectory ?? findModels(resources)));
  const crossEncoder = lazily(() =>
    loadCrossEncoder(options.crossEncoderDirectory ?? join(resources, 'models', 'cross-encoder')),
  );
  const cache = options.cachePairs === false ? null : new LRUCache<string, Float32Array>({ max: 20_000 });

  return {
    async embed(texts, betweenBatches) {
      if (texts.length === 0) return [];
      const run = await embedder();
      return run(
        texts.map((text) => [text]),
        betweenBatches,
      );
    },

    async crossEncode(pairs) {
      const keys = pairs.map(({ premise, hypothesis }) => JSON.stringify([premise, hypothesis]));
      const logits = new Map<string, Float32Array>();
      const unknown = new Map<string, TextPair>();
      keys.forEach((key, at) => {
        const cached = cache?.get(key);
        if (cached) logits.set(key, cached);
        else unknown.set(key, pairs[at]!);
      });
      if (unknown.size > 0) {
        const run = await crossEncoder();
        const fresh = await run(
          [...unknown.values()].map(({ premise, hypothesis }) => [premise, hypothesis]),
        );
        [...unknown.keys()].forEach((key, at) => {
          logits.set(key, fresh[at]!);
          cache?.set(key, fresh[at]);
        });
      }
      return keys.map((key) => logits.get(key)!);
    },

    forget: () => cache?.clear(),
  };
}
