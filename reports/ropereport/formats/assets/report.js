// The case browser of the report. Each field is its distinct values and every case's place among them, so a filter
// tests each value once. Users' text enters the page only as text nodes.
"use strict";
const byId = (id) => document.getElementById(id);
const fields = JSON.parse(byId("data").textContent);
const value = (name, index) => fields[name].values[fields[name].codes[index]];
const PAGE = 25;
const OUTCOMES = ["crash", "timeout", "fail", "error", "waived", "skip", "computed", "refusal"];
const WORDS = { computed: "pass: computed", refusal: "pass: refused" };
const FILTERS = {
  outcome: "Outcome", failure: "Kind of failure", rules: "Rule", finding: "Finding", novelty: "New or known",
  column: "Chip", op: "Operator", dtype: "dtype", layout: "Layout", mode: "Mode",
};
const SEARCHED = ["id", "call", "message", "cause", "status", "remarks"];
const selects = {};
let matching = [];

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

const choicesIn = (name, text) => (name === "rules" ? text.split(" ") : [text]);
const shellQuoted = (word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'"'"'`)}'`);

function rerunCommand(index) {
  const [chip, id] = ["chip", "id"].map((name) => shellQuoted(value(name, index)));
  const text = element("pre", {}, `${value("rerun", index)} --chip ${chip} --id ${id}`);
  const button = element("button", {}, "Copy");
  button.onclick = () => {
    getSelection().selectAllChildren(text);
    // Unlike the clipboard API, this also works on a CI server's plain http pages.
    button.textContent = document.execCommand("copy") ? "Copied" : "Selected";
  };
  return element("div", { className: "command" }, text, button);
}

function errorMap({ rows, columns, cells }) {
  const shade = (digit) => (digit > 0 ? `background: color-mix(in srgb, var(--bad) ${28 + 8 * digit}%, transparent)` : "");
  const row = (digits) => element("tr", {}, ...[...digits].map((digit) => element("td", { style: shade(digit) })));
  const caption = element("div", { className: "hint" }, `Down: ${rows}. Across: ${columns}. Filled cells hold bad elements.`);
  return element("div", {}, element("table", { className: "map" }, ...cells.map(row)), caption);
}

function caseDetails(index) {
  const get = (name) => value(name, index);
  const facts = {
    Call: get("call") && element("code", {}, get("call")),
    Expected: get("expected") + (get("rules") && ` (breaks ${get("rules")})`) + (get("status") && `; got status ${get("status")}`),
    Message: get("message") && element("pre", {}, get("message")),
    Cause: get("cause"),
    Where: get("region"),
    "Error map": get("map") && errorMap(JSON.parse(get("map"))),
    "Worst error": get("share") && `${get("share")} times the bound`,
    Stock: get("stock") && `A known deviation of stock CANN, which --waivers ${get("stock")} waives.`,
    Remarks: get("remarks"),
    Rerun: rerunCommand(index),
  };
  const shown = Object.entries(facts).filter(([, content]) => content);
  return element("dl", {}, ...shown.flatMap(([name, content]) => [element("dt", {}, name), element("dd", {}, content)]));
}

function caseRow(index) {
  const outcome = value("outcome", index);
  const words = new Set([WORDS[outcome] ?? outcome, value("failure", index), value("novelty", index)]);
  const row = element("details", {}, element("summary", {},
    element("span", { className: `badge ${outcome}` }, [...words].filter(Boolean).join(" · ")),
    element("span", {}, value("column", index)),
    element("span", { className: "id" }, value("id", index))));
  row.addEventListener("click", () => row.append(caseDetails(index)), { once: true });
  return row;
}

// A test of cases, made from a test of one field's text.
function fieldTest(name, accepts) {
  const accepted = fields[name].values.map(accepts), codes = fields[name].codes;
  return (index) => accepted[codes[index]];
}

function showMore() {
  const shown = byId("list").childElementCount;
  byId("list").append(...matching.slice(shown, shown + (shown ? 4 * PAGE : PAGE)).map(caseRow));
  byId("more").hidden = byId("list").childElementCount === matching.length;
}

function applyFilters() {
  const tests = [];
  for (const [name, select] of Object.entries(selects)) {
    const chosen = select.value;
    select.classList.toggle("active", select.selectedIndex > 0);
    if (select.selectedIndex > 0) tests.push(fieldTest(name, (text) => choicesIn(name, text).includes(chosen)));
  }
  for (const word of byId("search").value.toLowerCase().split(/\s+/).filter(Boolean)) {
    const anywhere = SEARCHED.map((name) => fieldTest(name, (text) => text.toLowerCase().includes(word)));
    tests.push((index) => anywhere.some((test) => test(index)));
  }
  matching = gravestFirst.filter((index) => tests.every((test) => test(index)));
  byId("count").textContent = `${matching.length.toLocaleString("en")} of ${gravestFirst.length.toLocaleString("en")}`;
  byId("list").replaceChildren();
  showMore();
}

function setFilters(chosen) {
  byId("search").value = "";
  for (const [name, select] of Object.entries(selects)) {
    select.selectedIndex = Math.max(0, [...select.options].findLastIndex((option) => option.value === chosen[name]));
  }
  applyFilters();
}

function addFilter(name, label) {
  const choices = new Set(fields[name].values.flatMap((text) => choicesIn(name, text)));
  if (!["dtype", "layout", "mode"].includes(name)) choices.delete("");
  if (!choices.size) return;
  const sorted = [...choices].sort(new Intl.Collator("en", { numeric: true }).compare);
  const options = sorted.map((choice) => new Option((name === "outcome" && WORDS[choice]) || choice || "(empty)", choice));
  selects[name] = element("select", { name, ariaLabel: label, onchange: applyFilters }, new Option(label, ""), ...options);
  byId("filters").append(selects[name]);
}

function unfold(button) {
  const open = button.ariaExpanded !== "true";
  button.ariaExpanded = open;
  for (let row = button.closest("tr").nextElementSibling; row?.matches(".depth-4"); row = row.nextElementSibling) {
    row.hidden = !open;
  }
}

const gravity = fields.outcome.values.map((outcome) => OUTCOMES.indexOf(outcome));
const gravestFirst = [...fields.id.codes.keys()].sort((a, b) => gravity[fields.outcome.codes[a]] - gravity[fields.outcome.codes[b]]);
for (const [name, label] of Object.entries(FILTERS)) addFilter(name, label);
byId("filters").append(element("button", { id: "clear", onclick: () => setFilters({}) }, "Clear"));
byId("search").oninput = applyFilters;
byId("more").onclick = showMore;
for (const link of document.querySelectorAll("[data-filter]")) link.onclick = () => setFilters(JSON.parse(link.dataset.filter));
for (const button of document.querySelectorAll(".depth-2 button")) button.onclick = () => unfold(button);
for (const example of document.querySelectorAll("[data-case]")) example.replaceChildren(caseDetails(example.dataset.case));
applyFilters();
