/** A stable counting sort of `order` by `keys[index]`, whole numbers from `min` to `max`. It takes linear time. */
export function sortByKey(order: Int32Array, keys: Int32Array, min: number, max: number): Int32Array {
  const next = new Int32Array(max - min + 2);
  for (let at = 0; at < order.length; at++) next[keys[order[at]] - min + 1]++;
  for (let key = 1; key < next.length; key++) next[key] += next[key - 1];
  const sorted = new Int32Array(order.length);
  for (let at = 0; at < order.length; at++) sorted[next[keys[order[at]] - min]++] = order[at];
  return sorted;
}

/** 0, 1, 2 and so on. */
export function sequence(length: number): Int32Array {
  const indexes = new Int32Array(length);
  for (let index = 0; index < length; index++) indexes[index] = index;
  return indexes;
}

/** `values` in the given order. */
export function gather(values: Int32Array, order: Int32Array): Int32Array {
  const gathered = new Int32Array(order.length);
  for (let at = 0; at < order.length; at++) gathered[at] = values[order[at]];
  return gathered;
}
