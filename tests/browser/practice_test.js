// Drives the page that marks itself in Chromium. BAYESBOARD names the program, and CHROMIUM any other browser.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const phone = { width: 360, height: 740 };
const laptop = { width: 1366, height: 768 };
const folder = mkdtempSync(join(tmpdir(), "bayesboard-"));
const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath, args: ["--disable-background-networking", "--disable-component-update"] });
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

const worksheet = (call) => execFileSync(process.env.BAYESBOARD, ["worksheet", ...call], { encoding: "utf8", stdio: "pipe" });
const blanksOf = (call) =>
  JSON.parse(worksheet([...call, "--answers", "--format", "json"])).worksheets[0].questions.flatMap((each) => each.blanks);

/** Runs `use` on the page, which must neither fail nor load anything. */
async function onPage(call, viewport, use) {
  const path = join(folder, "page.html");
  worksheet([...call, "--format", "practice", "--output", path]);
  const context = await browser.newContext({ viewport, offline: true });
  const page = await context.newPage();
  const faults = [];
  page.setDefaultTimeout(10_000);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.url().endsWith("page.html") || faults.push(request.url()));
  await page.goto(pathToFileURL(path).href);
  await use(page);
  assert.deepEqual(faults, []);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), "The page scrolls sideways.");
  await context.close();
}

/** Types into a blank, and returns what the page made of it. */
async function answer(page, number, typed) {
  const field = page.locator(`#task-${number}`);
  const form = page.locator(".task", { has: field });
  if (await form.locator("select").count()) {
    await field.selectOption({ label: typed });
    await form.locator(".check").press("Enter");
  } else {
    await field.fill(typed);
    await field.press("Enter");
  }
  return form.evaluate(({ dataset }) => `${dataset.result} ${dataset.mistakes}`);
}

const written = (blank) => (typeof blank.answer === "string" ? blank.answer : blank.answer.toPrecision(5));
const answerOf = (blanks, number) => blanks[number - 1].answer;

// Each topic, with a blank, a wrong answer to it, and the name of that mistake.
const topics = [
  [["example:play-tennis"], 13, (blanks) => answerOf(blanks, 11), "not-normalised"],
  [["example:smokers", "--page", "probability"], 4, (blanks) => answerOf(blanks, 5), "turned-round"],
  [["example:illness", "--page", "probability"], 4, (blanks) => answerOf(blanks, 1), "not-normalised"],
  [["example:play-tennis", "--page", "what-if"], 1, (blanks) => 1 / answerOf(blanks, 1), "upside-down"],
  [["example:play-tennis", "--page", "evaluate"], 2, (blanks) => answerOf(blanks, 3), "recall-for-precision"],
  [["example:burglary"], 1, () => 20, "all-entries"],
  [["example:sprinkler", "--method", "weighting"], 4, (blanks) => 1 - answerOf(blanks, 4), "wrong-column"],
];

for (const [place, [source, slip, wrong, mistake]] of topics.entries()) {
  test(`a student finishes ${source.join(" ")}`, async () => {
    const call = [...source, "--variants", "2"];
    const blanks = blanksOf(call);
    await onPage(call, place % 2 ? laptop : phone, async (page) => {
      assert.ok(await page.locator(".working").isHidden());
      assert.match(await answer(page, slip, wrong(blanks).toPrecision(5)), new RegExp(`^wrong .*${mistake}`));
      for (const blank of blanks) assert.equal(await answer(page, blank.number, written(blank)), "right ", blank.prompt);
      await page.reload();
      assert.match(await page.locator("#progress").innerText(), new RegExp(`${blanks.length - 1} of ${blanks.length}\\.$`));
      while (await page.locator(".working").isVisible()) await page.locator(".working").press("Enter");
      assert.ok((await page.locator(".step:visible").count()) > 1);
    });
  });
}

test("the page marks the cases as the program does", async () => {
  for (const { source, page: topic, cases } of JSON.parse(readFileSync(new URL("../data/marking-cases.json", import.meta.url)))) {
    await onPage([source, "--page", topic, "--vary", "nothing"], laptop, async (page) => {
      for (const { blank, typed, result, mistakes = "", earlier = {} } of cases) {
        await page.locator(".restart").dispatchEvent("click");
        for (const [number, own] of Object.entries(earlier)) assert.equal(await answer(page, number, own), "right ");
        assert.equal(await answer(page, blank, typed), `${result} ${mistakes}`, `${source}, blank ${blank}: ${typed}`);
      }
    });
  }
});

test("keys alone take a hint that lights rows, and go on to another exercise", async () => {
  await onPage(["example:flu", "--variants", "2", "--language", "zh_CN"], phone, async (page) => {
    await page.getByRole("textbox", { name: /^1\./ }).focus();
    for (const key of ["Tab", "Tab", "Enter", "Enter"]) await page.keyboard.press(key);
    assert.equal(await page.locator(".problem :is(.shaded, .boxed)").count(), 5);
    assert.equal(await page.locator(".feedback tbody tr:visible").count(), 5);
    await page.keyboard.press("Enter");
    assert.equal(await page.evaluate(() => document.activeElement.id), "task-2");
    const table = await page.locator(".problem").innerText();
    await page.locator(".another").press("Enter");
    assert.notEqual(await page.locator(".problem").innerText(), table);
    assert.equal(await page.locator("html").getAttribute("lang"), "zh-Hans");
  });
});

test("labels stay text", async () => {
  const [first, second] = ["</script><img src=x>", "$& %1 <b>"];
  const path = join(folder, "labels.csv");
  writeFileSync(path, `A,Class\nx,${first}\nx,${first}\ny,${first}\ny,${second}\nx,${second}\n`);
  await onPage([path, "--vary", "case", "--variants", "1"], laptop, async (page) => {
    assert.match(await answer(page, 1, "2/5"), /other-class/);
    assert.ok((await page.locator(".feedback").first().innerText()).includes(second));
    assert.equal(await page.locator("img, .feedback b").count(), 0);
  });
});
