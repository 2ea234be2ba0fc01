// Checking the shape of a document, and saying where it goes wrong.

/**
 * @typedef {{ path: (string | number)[], complaint: string }} Flaw
 * @typedef {(value: any) => Flaw | null} Check
 */

/** @type {(wanted: string, test: (value: any) => boolean) => Check} */
export const is = (wanted, test) => (value) =>
  test(value)
    ? null
    : { path: [], complaint: value === undefined ? "is missing" : `should be ${wanted}` };

export const text = is("text", (value) => typeof value === "string");
export const whole = is("a whole number", Number.isInteger);
export const flag = is("true or false", (value) => typeof value === "boolean");
const object = is("an object", (value) => value?.constructor === Object);

/** @type {(least: number, most: number) => Check} */
export const within = (least, most) => (value) =>
  whole(value) ?? is(`from ${least} to ${most}`, (n) => n >= least && n <= most)(value);

/** @type {(...allowed: unknown[]) => Check} */
export const oneOf = (...allowed) =>
  is(allowed.map((each) => JSON.stringify(each)).join(" or "), (value) => allowed.includes(value));

/** @type {(other: unknown, check: Check) => Check} */
export const or = (other, check) => (value) => (value === other ? null : check(value));

/** @type {(check: Check) => Check} */
export const optional = (check) => or(undefined, check);

/** @param {[step: string | number, flaw: Flaw | null][]} results */
function firstFlaw(results) {
  const [step = "", flaw] = results.find(([, found]) => found) ?? [];
  return flaw ? { ...flaw, path: [step, ...flaw.path] } : null;
}

/** @type {(check: Check, least?: number, most?: number) => Check} */
export function listOf(check, least = 0, most = Infinity) {
  const size = least === most ? least : `${least} to ${most}`;
  const list = is(
    most === Infinity ? "a list" : `a list of ${size}`,
    (value) => Array.isArray(value) && value.length >= least && value.length <= most,
  );
  return (/** @type {unknown[]} */ items) =>
    list(items) ?? firstFlaw(items.map((item, place) => [place, check(item)]));
}

/** @type {(fields: Record<string, Check>) => Check} */
export const shaped = (fields) => (value) =>
  object(value) ??
  firstFlaw(
    Object.keys({ ...fields, ...value }).map((name) => [
      name,
      Object.hasOwn(fields, name)
        ? fields[name](value[name])
        : { path: [], complaint: "does not belong there" },
    ]),
  );

/**
 * `hands`, 2, `points` reads "hand 3, points".
 * @param {Flaw} flaw
 */
export function described({ path, complaint }) {
  const place = path
    .map((step) => (typeof step === "number" ? ` ${step + 1}` : `, ${step}`))
    .join("")
    .replace(/s (?=\d)/g, " ")
    .replace("history ", "turn ");
  return `${place.slice(2)} ${complaint}`;
}
