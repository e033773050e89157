import { createNeuralModels, type Neural } from '../src/engine/models/neural.ts';
import { findResources } from '../src/engine/resources.ts';
import type { Services } from '../src/engine/workspace/session.ts';

export const servicesWith = (neural: Neural, background = false): Services => ({
  resourcesDirectory: findResources(),
  neural,
  emit() {},
  background,
});

/** Models that read every pair afresh, but embed a text only once while `reusing` holds: for work that is not timed. */
export function reusingEmbeddings(reusing = () => true): Neural {
  const neural = createNeuralModels({ cachePairs: false });
  const known = new Map<string, Float32Array>();
  return {
    ...neural,
    async embed(texts, betweenBatches) {
      if (!reusing()) return neural.embed(texts, betweenBatches);
      const fresh = texts.filter((text) => !known.has(text));
      (await neural.embed(fresh)).forEach((vector, at) => known.set(fresh[at]!, vector));
      return texts.map((text) => known.get(text)!);
    },
  };
}
