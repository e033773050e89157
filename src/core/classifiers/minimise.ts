/** Returns the loss at `point`, and writes its gradient into `gradient`. */
export type Objective = (point: Float64Array, gradient: Float64Array) => number;

/** Features overlap heavily, so a long memory saves passes over the data, which are nearly all of the cost. */
const MEMORY = 50;
const MOST_ITERATIONS = 300;

export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i]! * b[i]!;
  return sum;
}

function addScaled(target: Float64Array, source: Float64Array, scale: number): void {
  for (let i = 0; i < target.length; i++) target[i]! += scale * source[i]!;
}

interface Step {
  moved: Float64Array;
  turned: Float64Array;
  curvature: number;
}

function direction(gradient: Float64Array, steps: readonly Step[]): Float64Array {
  const result = gradient.map((value) => -value);
  const shares = steps.toReversed().map(({ moved, turned, curvature }) => {
    const share = dot(moved, result) / curvature;
    addScaled(result, turned, -share);
    return share;
  });
  const last = steps.at(-1);
  const scale = last
    ? last.curvature / dot(last.turned, last.turned)
    : 1 / Math.sqrt(dot(gradient, gradient));
  for (let i = 0; i < result.length; i++) result[i]! *= scale;
  for (const { moved, turned, curvature } of steps) {
    addScaled(result, moved, shares.pop()! - dot(turned, result) / curvature);
  }
  return result;
}

/** L-BFGS with a backtracking line search, for smooth convex objectives. */
export function minimise(objective: Objective, start: Float64Array): Float64Array {
  let point = start;
  let gradient = new Float64Array(point.length);
  let loss = objective(point, gradient);
  const steps: Step[] = [];
  for (let iteration = 0; iteration < MOST_ITERATIONS && dot(gradient, gradient) > 1e-10; iteration++) {
    const towards = direction(gradient, steps);
    const slope = dot(gradient, towards);
    const next = new Float64Array(point.length);
    const nextGradient = new Float64Array(point.length);
    let nextLoss = Infinity;
    for (let length = 1; length > 1e-9; length /= 2) {
      next.set(point);
      addScaled(next, towards, length);
      nextLoss = objective(next, nextGradient);
      if (nextLoss <= loss + 1e-4 * length * slope) break;
    }
    if (!(nextLoss < loss)) break;

    const moved = next.map((value, i) => value - point[i]!);
    const turned = nextGradient.map((value, i) => value - gradient[i]!);
    const curvature = dot(moved, turned);
    if (curvature > 1e-12 && steps.push({ moved, turned, curvature }) > MEMORY) steps.shift();
    const gain = (loss - nextLoss) / Math.max(1, loss);
    [point, gradient, loss] = [next, nextGradient, nextLoss];
    if (gain < 1e-8) break;
  }
  return point;
}
