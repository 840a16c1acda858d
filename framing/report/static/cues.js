// A handout of one article's cues.

function renderCues(view) {
  const { cues, target_actor: target } = view;
  const numbered = new Set();
  const openMark = (id) => {
    const { operator, message } = cues[id - 1];
    const pin = !numbered.has(id) && html("span", { class: "pin" }, badge(operator, id));
    numbered.add(id);
    return html("span", { class: `mark ${operator}`, title: message }, pin);
  };
  const kind = view.presentation_issue === "none"
    ? [html("strong", {}, "Plain reporting"), ", as far as its cues go."]
    : [html("strong", {}, `Framed mainly by ${OPERATORS[view.presentation_issue].toLowerCase()}`), "."];
  const verdict = html("div", { class: "turn" }, html("p", {}, kind),
    target && html("p", {}, `Stance toward ${target}: `, renderStance(view.stance, view.stance_score)),
    target && renderGauge(view.stance, view.stance_score));
  return [
    html("div", { class: "summary" }, verdict, renderNotes(view.notes)),
    html("div", { class: "cue-sheet" },
      html("section", { class: "sheet", "aria-label": "Article" },
        html("header", {}, html("h2", {}, "The article"), renderLegend(cues, "Cues by operator")), renderText(view.text, openMark, "span")),
      html("div", { class: "stack" }, renderCueList(cues), renderWeightiest(view.stance_evidence))),
    renderFooter(view.signature),
  ];
}

function renderCueList(cues) {
  const rows = cues.map(({ operator, text, message, lean, actor, rule }, index) =>
    html("li", {}, badge(operator, index + 1),
      html("span", {}, html("span", { class: "quoted" }, excerpt(text, 90)),
        html("small", {}, `${OPERATORS[operator]}: ${message.replace(/\.$/, "")}. Leans ${signed(lean)}${actor ? ` for ${actor}` : ""}. `, html("code", {}, rule)))));
  return panel("cues", "Cues", cues.length ? `${cues.length} found` : "None", html("ul", { class: "rows" }, rows));
}

function renderWeightiest(evidence) {
  const rows = evidence.map(({ text, value }) =>
    html("li", {}, html("b", { class: value > 0 ? "good" : "bad" }, signed(value)), html("span", { class: "quoted" }, text)));
  return rows.length > 0 && panel("weightiest", "What weighs most in the stance", "A sentence counts for more near the top", html("ul", { class: "rows" }, rows));
}
