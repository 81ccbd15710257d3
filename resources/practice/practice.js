// The script of the page that marks itself. It reads what is typed and compares it with numbers that the program
// worked out. tests/data/marking-cases.json holds it to the same rule as model/explain/marking.

/**
 * @typedef {{value: number, slack: number, digits: number}} Typed A number as written. A calculation has no slack.
 * @typedef {Typed & {decimals: Typed[], quotient: number[], usesEpsilon: boolean}} Reading
 * @typedef {{name: string, says: string, exact: number, values: number[], quotient: number[]}} Mistake
 * @typedef {{exact: number, printed: number, task: number}} Operand
 * @typedef {{value: number, right: number[], mistakes: Mistake[], operands: Operand[], ways: number[][],
 *   epsilon: number, isProbability: boolean, allowance: number}} Key
 * @typedef {{hints: string[], solved: string, objections: string[], points: number,
 *   cells: [number, string, boolean][], number?: Key}} Task
 * @typedef {{result: string, says: string, mistakes?: string[], value?: number}} Marking
 * @typedef {{typed?: string, marking?: Marking, hints?: number, missed?: boolean, isDone?: boolean}} Attempt
 */

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
const all = (selector, within = document) => /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/** @type {{name: string, sheets: Task[][], sentences: Record<string, string>}} */
const { name, sheets, sentences } = JSON.parse(all("#data")[0].textContent ?? "");

/**
 * @param {string} pattern
 * @param {...(string | number)} fillings
 */
const say = (pattern, ...fillings) => pattern.replace(/%([12])/g, (_, place) => String(fillings[place - 1]));

// Reading

/** @type {[RegExp, string][]} */
const spellings = [
  [/[=≈~\s]+$/, ""], [/^.*[=≈~]/, ""], [/epsilon|eps/g, "ε"], [/\*\*/g, "^"], [/exp/g, "E"], [/[x×·∙⋅]/g, "*"],
  [/[÷⁄∕]/g, "/"], [/[−–]/g, "-"], [/∶|\bto\b/g, ":"], [/[[{]/g, "("], [/[\]}]/g, ")"], [/。/g, "."], [/π/g, "pi"],
  [/√/g, "sqrt"], [/(\d) (?=\d{3}(?![\d/]))/g, "$1"],
];
const functions = Object.entries({ sqrt: Math.sqrt, E: Math.exp, ln: Math.log, log: Math.log10 });

/**
 * @param {string} digits
 * @param {number} value
 * @returns {Typed}
 */
function typedAs(digits, value) {
  const significant = (digits.includes(".") ? digits.replace(".", "") : digits.replace(/0+$/, "")).replace(/^0+/, "");
  const claimsToBeExact = significant === "" || (digits === "1" && value === 1);
  return { value, digits: significant.length, slack: claimsToBeExact ? 0.005 : Math.abs(value) / Number(significant) / 2 };
}

/**
 * @param {string} text
 * @param {number} epsilon
 * @param {boolean} raisesEuler
 * @returns {Reading}
 */
function calculate(text, epsilon, raisesEuler) {
  /** @type {Reading} */
  const reading = { value: NaN, slack: 0, digits: 0, decimals: [], quotient: [], usesEpsilon: false };
  let rest = text;
  const take = (/** @type {string} */ token) => {
    rest = rest.trimStart();
    const isThere = rest.startsWith(token);
    rest = isThere ? rest.slice(token.length) : rest;
    return isThere;
  };
  const fail = () => {
    rest = "";
    return NaN;
  };
  const divide = (/** @type {number} */ above, /** @type {number} */ below) => {
    reading.quotient = [above, below];
    return above / below;
  };
  /** @returns {number} */
  function operand() {
    const known = functions.find(([word]) => take(word));
    if (known) return known[1](rest.trimStart().startsWith("(") ? operand() : power());
    if (take("(")) {
      const inner = ratio();
      return take(")") ? inner : fail();
    }
    if (take("pi")) return Math.PI;
    if (raisesEuler && /^e\s*\^/.test(rest) && take("e")) return Math.E;
    if (take("e") || take("ε")) {
      reading.usesEpsilon = true;
      return epsilon;
    }
    const match = /^(\d+\.?\d*|\.\d+)(e[-+]?\d+)?/.exec(rest);
    if (!match) return fail();
    take(match[0]);
    if (match[1].includes(".")) reading.decimals.push(typedAs(match[1], Number(match[0])));
    return Number(match[0]);
  }
  /** @returns {number} */
  function power() {
    if (take("-")) return -power();
    if (take("+")) return power();
    const base = operand() / (take("%") ? 100 : 1);
    return take("^") && !Number.isNaN(base) ? base ** power() : base;
  }
  function product() {
    for (let value = power(); ; ) {
      if (take("/")) value = divide(value, power());
      else if (take("*") || /^[(\p{L}]/u.test(rest)) [value, reading.quotient] = [value * power(), []];
      else return value;
    }
  }
  function sum() {
    for (let value = product(); ; reading.quotient = []) {
      if (take("+")) value += product();
      else if (take("-")) value -= product();
      else return value;
    }
  }
  function ratio() {
    const value = sum();
    return take(":") ? divide(value, sum()) : value;
  }
  const value = ratio() + (rest.trim() === "" ? 0 : NaN);
  const rounded = /^-?\s*([\d.]+)(e[-+]?\d+)?\s*(\*\s*10\s*\^\s*\(?[-+]?\d+\)?)?\s*%?\s*([*/]?\s*[εe](\^\d+)?|:\s*1)?$/.exec(text);
  return { ...reading, ...(rounded ? typedAs(rounded[1], value) : { value }) };
}

/**
 * "9,900" and "e^2" can each be read in two ways.
 * @param {string} typed
 * @param {number} epsilon
 */
function readingsOf(typed, epsilon) {
  const plain = typed.slice(0, 500).replace(/([⁻⁰¹²³⁴-⁹]+)/g, "^$1").normalize("NFKC").toLowerCase();
  const text = spellings.reduce((each, [pattern, spelt]) => each.replace(pattern, spelt), plain).trim();
  const ungrouped = text.replace(/(^|[^\d.,])[1-9]\d{0,2}(,\d{3})+(?![\d,])/g, (number) => number.replace(/,/g, ""));
  return [ungrouped, text]
    .flatMap((form) => [false, true].map((euler) => calculate(form.replace(/,/g, "."), epsilon, euler)))
    .filter((reading) => Number.isFinite(reading.value));
}

// Comparing

/** @type {(a: number, b: number) => boolean} */
const areEqual = (a, b) => Math.abs(a - b) <= 1e-10 * Math.min(Math.abs(a), Math.abs(b));
/** @type {(typed: Typed, number: number) => boolean} */
const fits = (typed, number) => areEqual(typed.value, number) || Math.abs(typed.value - number) <= typed.slack * (1 + 1e-9);

/**
 * What the key's slopes make of the student's own numbers, those of earlier answers or those typed here, and how far
 * out that may be.
 * @param {Key} key
 * @param {Reading} reading
 * @param {Attempt[]} attempts
 */
function carriedAnswers(key, reading, attempts) {
  const own = key.operands.map(({ task }) => (attempts[task]?.isDone ? attempts[task].marking?.value : undefined));
  const unused = reading.slack === 0 ? reading.decimals.filter(({ digits }) => digits >= 2) : [];
  const typed = key.operands.map(({ exact, printed }, place) => {
    const found = unused.findIndex((decimal) => fits(decimal, exact) || fits(decimal, own[place] ?? printed));
    return found < 0 ? exact : unused.splice(found, 1)[0].value;
  });
  const choices = [typed, ...["exact", "printed"].map((kind) =>
    key.operands.map((operand, place) => own[place] ?? (kind === "exact" ? operand.exact : operand.printed)))];
  return choices.flatMap((numbers) => key.ways.map((slopes) => {
    const shifts = numbers.map((number, place) => Math.log(number / key.operands[place].exact) || 0);
    const estimate = key.value * Math.exp(shifts.reduce((total, shift, place) => total + shift * slopes[place], 0));
    const reach = shifts.reduce((total, shift, place) => total + Math.abs(shift) * Math.sqrt(Math.abs(slopes[place] * (1 - slopes[place]))), 0);
    return { estimate, error: (reach * reach + 1e-7) * Math.abs(estimate) };
  }));
}

/**
 * @param {Mistake[]} mistakes
 * @param {Reading} reading
 * @returns {Marking}
 */
function diagnosis(mistakes, reading) {
  const asTyped = mistakes.filter(({ quotient }) => quotient[1] !== 0 && quotient.every((count, place) => count === reading.quotient[place]));
  const told = (asTyped.length > 0 ? asTyped : mistakes)
    .filter((mistake, place, list) => list.findIndex((each) => each.name === mistake.name) === place).slice(0, 3);
  const text = told.map((mistake, place) => (place === 0 ? mistake.says : say(sentences.orElse, mistake.says))).join(" ");
  return { result: "wrong", says: told.length > 1 ? say(sentences.several, text) : text, mistakes: told.map((each) => each.name) };
}

/**
 * @param {Key} key
 * @param {Reading} reading
 * @param {Attempt[]} attempts
 * @returns {Marking}
 */
function markReading(key, reading, attempts) {
  const { value, slack, digits } = reading;
  if (reading.usesEpsilon && key.epsilon === 0) return { result: "wrong", says: sentences.noEpsilon };
  if (areEqual(value, key.value)) return { result: "right", says: sentences.right, value };
  const isCoarse = slack > 0 && digits < 2;
  const isRounding = fits(reading, key.value);
  const carried = carriedAnswers(key, reading, attempts);
  const follows = key.right.some((right) => fits(reading, right)) ||
    carried.some(({ estimate, error }) => Math.abs(value - estimate) <= slack + error);
  const fewest = Math.min(slack > 0 ? digits : 15, ...reading.decimals.map((decimal) => decimal.digits));
  const drift = Math.min(0.25, Math.sqrt(key.operands.length) * 5 * 10 ** -Math.max(fewest, 2));
  const isNear = [...key.right, ...carried.map(({ estimate }) => estimate)]
    .some((right) => Math.abs(value - right) <= slack + drift * Math.abs(right));
  const mistakes = key.mistakes.filter(({ exact, values }) =>
    values.some((wrong) => (isCoarse ? areEqual(value, wrong) : fits(reading, wrong))) &&
    !(isRounding && (digits >= 3 || Math.abs(exact - key.value) <= Math.abs(key.value) / 1000)));
  const moreDigits = { result: "imprecise", says: sentences.moreDigits };
  if (mistakes.length > 0) return value !== 0 && (follows || (slack > 0 && isNear)) ? moreDigits : diagnosis(mistakes, reading);
  if (follows) return isCoarse ? moreDigits : { result: "right", says: isRounding ? sentences.right : sentences.carried, value };
  if (!isCoarse && Math.abs(value - key.value) <= key.allowance * key.value) return { result: "right", says: sentences.allowed, value };
  if (isNear) return moreDigits;
  const isClose = !isCoarse && Math.abs(value - key.value) <= 3 * slack;
  return { result: "wrong", says: key.isProbability && value > 1 ? sentences.aboveOne : isClose ? sentences.close : sentences.wrong };
}

/**
 * @param {Task} task
 * @param {string} typed
 * @param {Attempt[]} attempts
 * @returns {Marking}
 */
function mark({ number: key, objections }, typed, attempts) {
  if (!key) {
    const objection = objections[Number(typed)];
    if (typed === "") return { result: "unreadable", says: sentences.choose };
    return objection ? { result: "wrong", says: objection } : { result: "right", says: sentences.right };
  }
  const merit = (/** @type {Marking} */ marking) =>
    2 * ["unreadable", "wrong", "imprecise", "right"].indexOf(marking.result) + (marking.mistakes ? 1 : 0);
  return readingsOf(typed, key.epsilon || 1).map((reading) => markReading(key, reading, attempts)).reduce(
    (best, each) => (merit(each) > merit(best) ? each : best),
    { result: "unreadable", says: key.epsilon ? sentences.unreadableWithEpsilon : sentences.unreadable });
}

// The page

/** @type {{sheet: number, attempts: Attempt[][]}} */
const progress = { sheet: 0, attempts: sheets.map(() => []) };

/** @param {() => void} useStorage */
function ifAllowed(useStorage) {
  try {
    useStorage();
  } catch {
    // A browser may refuse storage to a file. The page then works until it is closed.
  }
}

const save = () => ifAllowed(() => localStorage.setItem(`bayesboard-${name}`, JSON.stringify(progress)));

/**
 * Lights the cells in the problem, and returns a copy of their rows for a screen too narrow to show both.
 * @param {HTMLElement} section
 * @param {Task["cells"]} cells
 */
function light(section, cells) {
  all(".problem .shaded, .problem .boxed", section).forEach((cell) => cell.classList.remove("shaded", "boxed"));
  return all(".problem .table", section).flatMap((table) => {
    const headings = all("th", table).map((heading) => heading.textContent);
    for (const [number, column, isCounted] of cells) {
      const row = all("tbody tr", table).find((each) => each.children[0].textContent === String(number));
      row?.children[headings.indexOf(column)]?.classList.add(isCounted ? "boxed" : "shaded");
    }
    const copy = /** @type {HTMLElement} */ (table.cloneNode(true));
    all("tbody tr", copy).filter((row) => !row.querySelector(".shaded, .boxed")).forEach((row) => row.remove());
    return copy.querySelector("tbody tr") ? [copy] : [];
  });
}

function showProgress() {
  const tasks = sheets[progress.sheet];
  const attempts = progress.attempts[progress.sheet];
  const done = attempts.filter((attempt) => attempt.isDone).length;
  const pointsOf = (/** @type {Task[]} */ some) => some.reduce((total, task) => total + task.points, 0);
  const earned = pointsOf(tasks.filter((_, place) => !attempts[place].missed && !attempts[place].hints));
  all("#progress")[0].textContent =
    done < tasks.length ? say(sentences.progress, done, tasks.length) : say(sentences.finished, earned, pointsOf(tasks));
  for (const section of all("main section")) {
    all(".working", section)[0].hidden = !section.querySelector("[data-result]") || !section.querySelector(".step[hidden]");
  }
}

/**
 * @param {HTMLElement} form
 * @param {number} place
 */
function connectTask(form, place) {
  const task = sheets[progress.sheet][place];
  const attempts = progress.attempts[progress.sheet];
  const attempt = (attempts[place] ??= {});
  const field = /** @type {HTMLInputElement} */ (all("input, select", form)[0]);
  const section = /** @type {HTMLElement} */ (form.closest("section"));
  const show = (/** @type {Task["cells"]} */ cells) => {
    field.value = attempt.typed ?? "";
    field.toggleAttribute(task.number ? "readonly" : "disabled", attempt.isDone === true);
    form.toggleAttribute("data-done", attempt.isDone === true);
    if (attempt.marking) Object.assign(form.dataset, { result: attempt.marking.result, mistakes: attempt.marking.mistakes ?? "" });
    all(".hint", form)[0].textContent = (attempt.hints ?? 0) < task.hints.length ? sentences.hint : sentences.giveUp;
    all(".feedback", form)[0].replaceChildren(attempt.marking?.says ?? "", ...light(section, cells));
  };
  const record = (/** @type {Attempt} */ change, /** @type {Task["cells"]} */ cells = []) => {
    Object.assign(attempt, change, { typed: field.value });
    show(cells);
    showProgress();
    save();
    const open = all(".task:not([data-done]) :is(input, select)");
    const next = open.find((each) => form.compareDocumentPosition(each) & Node.DOCUMENT_POSITION_FOLLOWING) ?? open[0];
    if (attempt.isDone) (next ?? all("nav button:not([hidden])")[0]).focus();
  };
  field.addEventListener("input", () => {
    attempt.typed = field.value;
    save();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const marking = mark(task, field.value, attempts);
    if (!attempt.isDone) record({ marking, isDone: marking.result === "right", missed: attempt.missed || marking.result === "wrong" });
  });
  all(".hint", form)[0].addEventListener("click", () => {
    const taken = attempt.hints ?? 0;
    const isDone = taken >= task.hints.length;
    record({ hints: taken + 1, isDone, marking: { result: "hinted", says: task.hints[taken] ?? task.solved } }, taken > 0 && !isDone ? task.cells : []);
  });
  show([]);
}

function showSheet() {
  const template = /** @type {HTMLTemplateElement} */ (all("template")[progress.sheet]);
  all("main")[0].replaceChildren(template.content.cloneNode(true));
  all("#position")[0].textContent = sheets.length > 1 ? say(sentences.position, progress.sheet + 1, sheets.length) : "";
  all(".task").forEach(connectTask);
  for (const section of all("main section")) {
    const [button] = all(".working", section);
    button.addEventListener("click", () => {
      const [step] = all(".step[hidden]", section);
      step.hidden = false;
      button.textContent = sentences.nextStep;
      showProgress();
      step.focus();
    });
  }
  showProgress();
}

/** @param {() => void} change */
const thenShowSheet = (change) => () => {
  change();
  showSheet();
  save();
  all("h1")[0].focus();
};

all(".another")[0].hidden = sheets.length === 1;
all(".another")[0].addEventListener("click", thenShowSheet(() => (progress.sheet = (progress.sheet + 1) % sheets.length)));
all(".restart")[0].addEventListener("click", thenShowSheet(() => (progress.attempts[progress.sheet] = [])));
ifAllowed(() => Object.assign(progress, JSON.parse(localStorage.getItem(`bayesboard-${name}`) ?? "{}")));
showSheet();
