// What a selected edit shows: its rule, its reason, and its scale or its trees.

const ROLE_NAMES = {
  passive_auxiliary: "auxiliary", preposition: "phrase", adverbial_noun: "phrase", other: "part", conjunct: "joined",
  complement_clause: "clause", open_clause: "clause", adverbial_clause: "clause", expletive: "filler",
  noun_clause: "clause", governor: "noun described",
};
const DOER_ROLES = ["subject", "agent"];

function renderScale(scale) {
  const word = ({ word, use }) =>
    html("li", { class: use }, word, use && html("small", {}, use === "before" ? "was" : "now"));
  const slots = Object.entries(scale).map(([name, words]) =>
    html("div", { class: `slot ${name}` }, html("h4", {}, name),
      html("ul", {}, words.length ? words.map(word) : html("li", { class: "empty" }, "no word"))));
  return html("div", { class: "scale", role: "group", "aria-label": "Lexicon scale" }, slots);
}

// Each phrase takes two columns of a grid, so that an arc can run from the middle of one to the middle of another.
function renderTree(nodes, caption) {
  const head = nodes.findIndex(({ role }) => role === "verb" || role === "head");
  const parts = nodes.flatMap(({ text, role }, index) => {
    const kind = index === head ? "head" : DOER_ROLES.includes(role) ? "doer" : "";
    const phrase = html("div", { class: `phrase ${kind}` },
      html("span", { title: text }, shorten(text, 34)), html("small", {}, ROLE_NAMES[role] ?? role.replaceAll("_", " ")));
    phrase.style.gridColumn = `${2 * index + 1} / span 2`;
    if (index === head) return [phrase];
    const pointsLeft = (index < head) !== (role === "governor");
    const arc = html("div", { class: `arc ${pointsLeft ? "left" : "right"}` });
    arc.style.gridColumn = `${2 * Math.min(index, head) + 2} / ${2 * Math.max(index, head) + 2}`;
    arc.style.setProperty("--reach", Math.min(Math.abs(index - head), 5));
    return [phrase, arc];
  });
  return html("figure", { class: "tree" }, html("figcaption", {}, caption), html("div", {}, parts));
}

function renderChange(edit) {
  if (edit.kind === "move") return html("p", { class: "change" }, excerpt(edit.before, 220));
  const after = edit.after.trim() ? html("ins", {}, edit.after) : html("em", {}, "removed");
  return html("p", { class: "change" }, html("del", {}, edit.before), " → ", after);
}

function renderEvidence(edit) {
  if (edit.scale) return renderScale(edit.scale);
  if (edit.cut_from) return html("div", {}, html("p", { class: "change" }, html("ins", {}, edit.after)),
    html("p", { class: "cut-from" }, html("small", {}, "Cut from: "), html("span", { class: "quoted" }, shorten(edit.cut_from, 420))));
  if (!edit.trees) return renderChange(edit);
  const trees = [renderTree(edit.trees.before, "Before"), renderTree(edit.trees.after, "After")];
  return html("div", { class: "trees", role: "group", "aria-label": "Dependency trees" }, trees);
}

// `linked` counts the edits of its group. `on` has step(by), close() and, where edits can be rejected, toggle().
function renderInspector(edit, linked, on) {
  const button = (key, label, text, onclick) =>
    html("button", { type: "button", "data-key": key, "aria-label": label, onclick }, text);
  const verb = edit.rejected ? "Restore" : "Reject";
  const buttons = html("div", { class: "buttons" },
    on.toggle && button("toggle", null, linked > 1 ? `${verb} ${linked} linked edits` : `${verb} edit`, on.toggle),
    button("previous", "Previous edit", "←", () => on.step(-1)),
    button("next", "Next edit", "→", () => on.step(1)),
    button("close", "Close", "✕", on.close));
  const heading = html("h3", {}, badge(edit.operator, edit.id), OPERATORS[edit.operator],
    html("code", {}, edit.rule), edit.rejected && html("span", { class: "tag" }, "rejected"));
  const reason = html("div", {}, html("p", { class: "reason" }, sentenceCase(edit.reason)), edit.scale && renderChange(edit));
  return [html("header", {}, heading, buttons), html("div", { class: "body" }, reason, renderEvidence(edit))];
}
