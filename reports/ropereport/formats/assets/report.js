// The search for cases. The address holds the whole view, as in `#cases?column=a2&q=rank`, so that a reload, a shared
// link and the Back button all give it again. Users' text enters the page only as text nodes.
"use strict";
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const PAGE = 25;
const OUTCOMES = ["crash", "timeout", "fail", "error", "waived", "skip", "computed", "refusal"]; // the gravest first
const WORDS = { computed: "computed right", refusal: "rightly refused" };
const FILTERS = {
  outcome: "Outcome", failure: "Kind of failure", rules: "Rule", finding: "Finding", novelty: "New or known",
  column: "Chip", op: "Operator", dtype: "dtype", layout: "Layout", mode: "Mode",
};
const selects = {};
let view = new URLSearchParams();
let matching = [];

const categoryOf = (index) => data.categories[data.category[index]];
const textOf = (name, index) => data[name].values[data[name].codes[index]];
const keyOf = (index) => `${textOf("id", index)} on ${categoryOf(index).column}`;
const choicesOf = (category, name) => [category[name]].flat();
const shellQuoted = (word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'"'"'`)}'`);
const number = (value, digits = 0) => value.toLocaleString("en", { maximumFractionDigits: digits });

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

function svgElement(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

// One case.

function addCopyButton(command) {
  const button = element("button", {}, "Copy");
  button.onclick = () => {
    getSelection().selectAllChildren(command.querySelector("pre"));
    // Unlike the clipboard API, this also works on a CI server's plain http pages.
    button.textContent = document.execCommand("copy") ? "Copied" : "Selected";
    setTimeout(() => (button.textContent = "Copy"), 1500);
  };
  command.append(button);
  return command;
}

function errorMap([rows, columns, cells]) {
  const width = Math.max(0, ...cells.map((digits) => digits.length));
  const squares = cells.flatMap((digits, y) => [...digits].map((digit, x) =>
    svgElement("rect", { x, y, width: 1, height: 1, "fill-opacity": digit > 0 ? (28 + 8 * digit) / 100 : 0 })));
  const size = { width: 13 * width, height: 13 * cells.length, viewBox: `0 0 ${width} ${cells.length}` };
  const caption = `Down: ${rows}. Across: ${columns}. Filled cells hold bad elements.`;
  return element("div", {}, svgElement("svg", { class: "map", ...size }, ...squares), element("div", { className: "hint" }, caption));
}

function worstError(share) {
  if (share === null) return "One that no rounding explains";
  if (share > 1e9) return "More than 1,000,000,000 times the bound";
  if (share > 1) return `${number(share, share < 100 ? 2 : 0)} times the bound`;
  return share >= 0.01 ? `${number(100 * share)}% of the bound` : "Under 1% of the bound";
}

function kernelTime({ us, noise_us: noise, bytes }) {
  return `${number(us, 1)} ± ${number(noise, 1)} µs` + (us > 0 ? `, ${number(bytes / us / 1000, 1)} GB/s` : "");
}

function caseDetails(index) {
  const category = categoryOf(index);
  const details = data.details[index] ?? {};
  const call = textOf("call", index);
  const rules = category.rules.length ? ` (breaks ${category.rules.join(", ")})` : "";
  const rerun = element("pre", {}, category.rerun.join(shellQuoted(textOf("id", index))));
  const facts = {
    Operator: category.op,
    Call: call && element("code", {}, call),
    Expected: category.expected + rules + (category.status && `; got status ${category.status}`),
    Message: details.message && element("pre", {}, details.message),
    Cause: details.cause,
    Where: details.region,
    "Error map": details.map && errorMap(details.map),
    "Worst error": data.share[index] !== 0 && worstError(data.share[index]),
    "Kernel time": data.timing[index] && kernelTime(data.timing[index]),
    "Waived by": details.waiver,
    Evidence: details.evidence,
    Remarks: category.remarks,
    Rerun: addCopyButton(element("div", { className: "command" }, rerun)),
  };
  const shown = Object.entries(facts).filter(([, content]) => content);
  return element("dl", {}, ...shown.flatMap(([name, content]) => [element("dt", {}, name), element("dd", {}, content)]));
}

function caseRow(index) {
  const category = categoryOf(index);
  const words = new Set([WORDS[category.outcome] ?? category.outcome, category.failure, category.novelty]);
  const summary = element("summary", {},
    element("span", { className: `badge ${category.outcome}` }, [...words].filter(Boolean).join(" · ")),
    element("span", {}, category.column),
    element("span", { className: "id" }, textOf("id", index)));
  const row = element("details", { open: view.has("open", keyOf(index)) }, summary);
  if (row.open) row.append(caseDetails(index));
  summary.onclick = () => {
    if (row.childElementCount === 1) row.append(caseDetails(index));
    if (row.open) view.delete("open", keyOf(index));
    else view.append("open", keyOf(index));
    remember();
  };
  return row;
}

// The list of cases.

function searchable(index) {
  const category = categoryOf(index);
  const details = data.details[index] ?? {};
  const texts = [textOf("id", index), textOf("call", index), category.op, category.column, category.status, category.remarks];
  return [...texts, details.message, details.cause, details.waiver].join("\n").toLowerCase();
}

function showRows(count) {
  const list = byId("list");
  list.append(...matching.slice(list.childElementCount, count).map(caseRow));
  byId("more").hidden = list.childElementCount === matching.length;
}

function draw() {
  const chosen = Object.keys(FILTERS).filter((name) => view.has(name));
  const accepted = data.categories.map((category) => chosen.every((name) => choicesOf(category, name).includes(view.get(name))));
  const words = (view.get("q") ?? "").toLowerCase().split(/\s+/).filter(Boolean);
  matching = gravestFirst.filter((index) => accepted[data.category[index]]);
  if (words.length) {
    matching = matching.filter((index) => {
      const text = searchable(index);
      return words.every((word) => text.includes(word));
    });
  }
  byId("search").value = view.get("q") ?? "";
  for (const [name, select] of Object.entries(selects)) {
    select.selectedIndex = Math.max(0, [...select.options].findLastIndex((option) => option.value === view.get(name)));
    select.classList.toggle("active", select.selectedIndex > 0);
  }
  byId("count").textContent = `${number(matching.length)} of ${number(gravestFirst.length)}`;
  byId("list").replaceChildren();
  showRows(Number(view.get("rows")) || PAGE);
}

// The address.

const addressOf = (section, query) => (String(query) ? `#${section}?${query}` : `#${section}`);

function remember(asNewStep = true) {
  history[asNewStep ? "pushState" : "replaceState"](null, "", addressOf("cases", view));
}

function change(name, value, asNewStep = true) {
  for (const stale of [name, "open", "rows"]) view.delete(stale);
  if (value !== null) view.set(name, value);
  remember(asNewStep);
  draw();
}

function followAddress() {
  const [section, query] = location.hash.slice(1).split(/\?(.*)/);
  view = new URLSearchParams(query);
  draw();
  const openCase = section === "cases" && document.querySelector("#list [open]");
  byId(section)?.scrollIntoView();
  if (openCase) openCase.scrollIntoView({ block: "nearest" });
}

// The controls.

function addFilter(name, label) {
  const choices = new Set(data.categories.flatMap((category) => choicesOf(category, name)));
  if (!["dtype", "layout", "mode"].includes(name)) choices.delete("");
  if (!choices.size) return;
  const sorted = [...choices].sort(new Intl.Collator("en", { numeric: true }).compare);
  const options = sorted.map((choice) => new Option((name === "outcome" && WORDS[choice]) || choice || "(empty)", choice));
  const select = element("select", { name, ariaLabel: label }, new Option(label, ""), ...options);
  select.onchange = () => change(name, select.selectedIndex > 0 ? select.value : null);
  selects[name] = select;
  byId("filters").append(select);
}

const gravity = data.categories.map((category) => OUTCOMES.indexOf(category.outcome));
const gravestFirst = [...data.category.keys()].sort((a, b) => gravity[data.category[a]] - gravity[data.category[b]]);
document.documentElement.classList.add("with-scripts");
for (const [name, label] of Object.entries(FILTERS)) addFilter(name, label);
for (const command of document.querySelectorAll(".command")) addCopyButton(command);
for (const link of document.querySelectorAll("a[href^='#']:not([data-query])")) {
  const section = link.hash.slice(1);
  link.onclick = () => { link.hash = addressOf(section, view); }; // going to a section keeps the filters
}
for (const link of document.querySelectorAll("[data-query]")) link.href = addressOf("cases", link.dataset.query);
byId("search").oninput = () => change("q", byId("search").value || null, !view.has("q")); // one step for all the typing
byId("clear").onclick = () => { location.hash = "#cases"; };
byId("more").onclick = () => {
  view.set("rows", byId("list").childElementCount + 4 * PAGE);
  remember(false);
  showRows(Number(view.get("rows")));
};
addEventListener("hashchange", followAddress);
followAddress();
